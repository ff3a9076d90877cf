/* The finders of the tricks. Each says what its trick makes of a position, and why.
 *
 * A finder is run again with fewer and fewer links and marks, to see which it needs. So its reason
 * must stay true for a player who knows more than the finder was shown.
 */

#pragma once

#include "core/logic/deduction.h"
#include "core/logic/position.h"

struct BcReading
{
  const BcClues *clues;
  BcClueSet usable;
  const BcClue *board, *other; /* the same, if it reads only one */
  BcPosition position;
  BcFacts wanted; /* the steps and places that are worth settling */

  /* What the finder leaves here: the reason, what it tells, and what it has to draw. */
  BcDeduction result;
  guint effort; /* of following what is drawn */
};

/* Whether @told settles something that is wanted, if need be along chains. */
gboolean bc_reading_wants (const BcReading *self, BcFacts told);

/* The first offer that is wanted becomes the result. */
void bc_reading_offer (BcReading *self, BcFacts told, const char *reason);

/* In sign-tricks.c. */
void bc_find_count (BcReading *reading);
void bc_find_pair (BcReading *reading);
void bc_find_no_room (BcReading *reading);

/* In shape-tricks.c. */
void bc_find_follow (BcReading *reading);
void bc_find_budget (BcReading *reading);
void bc_find_odd_or_even (BcReading *reading);
void bc_find_must_turn (BcReading *reading);
void bc_find_must_run (BcReading *reading);

/* In overlap.c. */
void bc_find_overlap (BcReading *reading);

/* In last-resorts.c. */
void bc_find_cases (BcReading *reading);
void bc_find_suppose (BcReading *reading);
