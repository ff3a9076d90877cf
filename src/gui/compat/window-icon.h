/* Shells find the icon through the desktop entry, but plain X11 window managers need it on the
 * window. Naming it would load an SVG library, for 8 MB and a tenth of the start-up time.
 *
 * Retired by the GTK that drops X11.
 */

#pragma once

#include <gtk/gtk.h>

/* Runs @startup, GtkApplication's own. Unless a default icon is set, GTK 4.22 reads the whole icon
 * theme there, to give every window the application's SVG. */
void bc_window_icon_run_startup (GApplication *application, void (*startup) (GApplication *));

/* Call it once @window is realized. */
void bc_window_icon_set (GtkWindow *window);
