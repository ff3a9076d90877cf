/* Tells a screen reader what happens, once, and in step with the focus.
 *
 * All that one key or click causes is gathered, then given out before the next is handled: the
 * focus moves, and the news is said in one piece, so that neither cuts the other short.
 */

#pragma once

#include "gui/model/session.h"

#include <gtk/gtk.h>

#define BC_TYPE_ANNOUNCER (bc_announcer_get_type ())
G_DECLARE_FINAL_TYPE (BcAnnouncer, bc_announcer, BC, ANNOUNCER, GObject)

/* It follows @session by itself. @window must outlive it. */
BcAnnouncer *bc_announcer_new (GtkWindow *window, BcSession *session);

void bc_announcer_say (BcAnnouncer *self, const char *text);
void bc_announcer_move_focus (BcAnnouncer *self, GtkWidget *widget);
