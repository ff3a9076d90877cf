/* GTK 4.18 gives a menu's items no accessible names. And when a dialog has just taken the focus
 * away, an Enter can still reach a menu, and GTK 4.18 then logs a critical.
 *
 * Not retired as of GTK 4.22.
 */

#pragma once

#include <gtk/gtk.h>

/* Gives @button a menu that has names, and ignores such a key. */
void bc_menu_set_model (GtkMenuButton *button, GMenuModel *model);
