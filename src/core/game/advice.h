/* Reasons, for a player who is stuck or has fallen. They come from the clues in sight and the steps
 * tried, and never from the path. */

#pragma once

#include "core/game/puzzle.h"
#include "core/logic/deduction.h"

typedef struct
{
  guint32 wrong; /* the firm marks that the clues rule out */

  /* The steps that it is about: a wrong mark if there is one, or else all that its deduction finds.
   * With none, nothing is left to work out. */
  guint32 steps;

  BcDeduction deduction; /* a wrong mark may have none, until other steps are found */
} BcHint;

/* It takes no mark on trust, and pays no heed to trial marks. */
BcHint bc_hint_find (const BcGame *game);

/* Whether the player has done what it leads to, or has rubbed out what it starts from or points at.
 */
gboolean bc_hint_is_spent (const BcHint *hint, const BcGame *game);

/* The one clue that a fall went against, or else as few as lead to its step. With no fall, none. */
BcClueSet bc_advice_explain_fall (const BcGame *game);
