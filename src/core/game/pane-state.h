/* All that a player may know about a pane. The art and the screen reader get this, never the
 * bridge, so neither can give the path away. */

#pragma once

#include "core/game/game.h"

/* What has drawn the eye to a pane or a clue. */
typedef enum
{
  BC_LIGHT_NONE,
  BC_LIGHT_POINTER, /* or a finger, the focus or a lesson */
  BC_LIGHT_HINT,    /* or a fall */
} BcLight;

typedef struct
{
  guint step;
  BcPane pane;
  BcMark mark;
  gboolean occupied;   /* the player stands on it */
  gboolean next;       /* it can be chosen now */
  gboolean known_safe; /* shown by the aid, in a puzzle, or while the path is on show */
  gboolean on_show;    /* the whole path is, to be remembered */
  gboolean in_puzzle;  /* where a click or the space bar never steps */
  gboolean can_pencil;
  gboolean pencilled;  /* as the one that the player thinks will hold */
  gboolean on_trial;   /* that mark is */
  BcLight light;       /* the deck sets this */
  guint earlier_falls; /* shown on the final map */
} BcPaneState;

BcPaneState bc_pane_state_get (const BcGame *game, guint step, BcPane pane, gboolean aid);
