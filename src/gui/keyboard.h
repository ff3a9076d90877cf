/* The game's keys, on any layout. They are caught at the window, so that none is lost while the
 * focus moves from one view to the next. */

#pragma once

#include "gui/reflex.h"
#include "gui/session.h"

/* The keys count while @stage is on the screen with nothing open over it. */
void bc_keyboard_attach (GtkWindow *window, GtkWidget *stage, BcSession *session, BcReflex *reflex);
