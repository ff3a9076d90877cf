/* The one window. Its actions send commands to the session, and one refresh makes it match. */

#pragma once

#include "gui/session.h"

#include <adwaita.h>

#define BC_TYPE_WINDOW (bc_window_get_type ())
G_DECLARE_FINAL_TYPE (BcWindow, bc_window, BC, WINDOW, AdwApplicationWindow)

/* It stays blank until the session first moves, which bc_session_resume() makes it do. */
BcWindow *bc_window_new (GtkApplication *application, BcSession *session);

/* Goes to @setup's game, or to Start if that is NULL. A game in progress goes on if it is on the
 * same bridge, and otherwise is given up only if the player agrees. */
void bc_window_offer (BcWindow *self, const BcSetup *setup);
