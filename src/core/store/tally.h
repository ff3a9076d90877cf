/* The records of a history's games. Each counts once, and in the order in which they ended. */

#pragma once

#include "core/game/records.h"
#include "core/store/history-reader.h"

typedef struct
{
  BcRecords *records;
  GHashTable *ids;
  gint64 latest; /* when the last game ended, in seconds since 1970 */
} BcTally;

/* Makes an empty tally of a zeroed or a used one. */
void bc_tally_reset (BcTally *self);
void bc_tally_clear (BcTally *self);

gboolean bc_tally_has (const BcTally *self, const BcGame *game);

/* Takes note of @game's id alone. Returns whether that is new. */
gboolean bc_tally_claim (BcTally *self, const BcGame *game);

/* Returns FALSE if all must be read again, because @game belongs before another. */
gboolean bc_tally_add (BcTally *self, BcGame *game);

/* Starts over with all of @reader's games, and writes each once to @copy if there is one. */
void bc_tally_read (BcTally *self, BcHistoryReader *reader, FILE *copy);
