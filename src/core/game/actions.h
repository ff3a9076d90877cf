/* Which of the window's actions are legal. Other programs use them, so their names stay. */

#pragma once

#include "core/game/game.h"

typedef struct
{
  const BcGame *game; /* on show, or NULL */
  gboolean aid;       /* Mark Known Panes is on */
  gboolean has_page;  /* another page is in front of the game's */
  gboolean has_dialog;
} BcSituation;

/* @name is such as "undo". */
gboolean bc_action_is_legal (const char *name, const BcSituation *situation);

/* The event that it sends, or BC_EVENT_CLOCK if it does something else. */
BcEventKind bc_action_get_event (const char *name);
