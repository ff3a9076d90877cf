/* Veils the session's game, which stops its clock, while the player cannot be looking at it:
 * another page is in front, the window is hidden, or it has not been the active one for five
 * seconds. */

#pragma once

#include "gui/model/session.h"

#include <gtk/gtk.h>

typedef struct _BcPresence BcPresence;

/* It belongs to @window, and leaves @session alone once that has closed. */
BcPresence *bc_presence_attach (GtkWindow *window, BcSession *session);

void bc_presence_set_has_page (BcPresence *self, gboolean has_page);
