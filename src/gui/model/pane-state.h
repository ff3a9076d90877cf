/* All that a player may know about a pane. The art and the screen reader get this, never the
 * bridge, so neither can give the path away. */

#pragma once

#include "core/game.h"

typedef struct
{
  guint step;
  BcPane pane;
  BcMark mark;
  gboolean occupied;   /* the player stands on it */
  gboolean next;       /* it can be chosen now */
  gboolean known_safe; /* shown by the aid, or while the path is on show */
  gboolean can_pencil;
  gboolean pencilled;  /* as the one that the player thinks will hold */
  gboolean lit;        /* as a step of a clue or a hint; the deck sets this */
  guint earlier_falls; /* shown on the final map */
} BcPaneState;

BcPaneState bc_pane_state_get (const BcGame *game, guint step, BcPane pane, gboolean aid);
