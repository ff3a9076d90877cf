/* Shells find the icon through the desktop entry, but plain X11 window managers need it on the
 * window. Naming it would load an SVG library, for 8 MB and a tenth of the start-up time.
 *
 * Retired by the GTK that drops X11.
 */

#pragma once

#include <gtk/gtk.h>

/* Call it once @window is realized. */
void bc_window_icon_set (GtkWindow *window);
