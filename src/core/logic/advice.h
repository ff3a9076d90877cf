/* Reasons, for a player who is stuck or has fallen. */

#pragma once

#include "core/game.h"
#include "core/logic/clue.h"

typedef enum
{
  BC_REASON_NONE,
  BC_REASON_JOINT,      /* a neighbour is known */
  BC_REASON_SIGN_FULL,  /* the sign has all of its upper panes */
  BC_REASON_SIGN_SHORT, /* it needs every step that is left */
  BC_REASON_SIGN_AND_JOINTS,
  BC_REASON_TWO_SIGNS,
} BcReason;

typedef struct
{
  BcReason reason;
  BcClueSet used;
  BcClue clue[2]; /* its joint, its sign or its two signs */
  guint step;     /* that they decide */
  BcPane pane;    /* that holds there */
} BcHint;

/* The next thing that can be worked out and is not pencilled in. It takes no mark on trust, and
 * looks at the clues and the steps taken, never at the path. */
BcHint bc_hint_find (const BcGame *game, const BcClues *clues);

/* The one clue that a fall went against, or else as few as lead to its step. With no fall, none. */
BcClueSet bc_advice_explain_fall (const BcGame *game, const BcClues *clues);
