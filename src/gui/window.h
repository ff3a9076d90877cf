/* The one window. It has the actions that everything else activates, and it shows the page and the
 * panel that the session calls for. */

#pragma once

#include "gui/scene/playback.h"

#include <adwaita.h>

#define BC_TYPE_WINDOW (bc_window_get_type ())
G_DECLARE_FINAL_TYPE (BcWindow, bc_window, BC, WINDOW, AdwApplicationWindow)

/* It has no panel until the session's game is first set, which bc_session_resume() does. */
BcWindow *bc_window_new (GtkApplication *application, BcSession *session, BcHistoryStore *history);

/* Closes whatever is open over the game, then goes to @setup's game. A game in progress goes on if
 * it is the one asked for, and otherwise is given up only if the player agrees. */
void bc_window_offer (BcWindow *self, const BcSetup *setup);

/* Shows a toast that stays long enough to be found by a player who was not looking for it. */
void bc_window_warn (BcWindow *self, const char *text);

BcPlayback *bc_window_get_playback (BcWindow *self);
