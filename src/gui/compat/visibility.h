/* Whether a window can be seen. Only from GTK 4.12 does a compositor tell that it is covered, or on
 * another workspace; before that, only that it is minimized. */

#pragma once

#include <gtk/gtk.h>

gboolean bc_visibility_is_hidden (GtkWindow *window);
