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
  guint earlier_falls; /* shown on the final map */
} BcPaneState;

/* With no @game, a pane that nobody has stepped on. */
BcPaneState bc_pane_state_get (const BcGame *game, guint step, BcPane pane, gboolean aid);
