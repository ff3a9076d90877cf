/* Gathers what a screen reader should be told, until input/focus-mover.c gives it out.
 *
 * Signals:
 *   news ()  there is something to take
 */

#pragma once

#include "gui/model/session.h"

#include <gtk/gtk.h>

#define BC_TYPE_ANNOUNCER (bc_announcer_get_type ())
G_DECLARE_FINAL_TYPE (BcAnnouncer, bc_announcer, BC, ANNOUNCER, GObject)

/* It follows @session by itself. @window must outlive it. */
BcAnnouncer *bc_announcer_new (GtkWindow *window, BcSession *session);

void bc_announcer_say (BcAnnouncer *self, const char *text);

/* It keeps its news until it is told to begin, or the player does. */
gboolean bc_announcer_is_heard (BcAnnouncer *self);
void bc_announcer_begin (BcAnnouncer *self);

/* All of it in one piece, which may be empty. */
char *bc_announcer_take_news (BcAnnouncer *self, gboolean focus_moves);
