/* Following the player's theme and font. */

#pragma once

#include <gtk/gtk.h>

/* GTK_THEME or a gtk.css can make the windows dark, or light, and libadwaita would not know. This
 * keeps its style manager, and so the scene, in step with the colours that are really in use. */
void bc_theme_init (void);

/* How much larger than usual @widget's text is; at least 1. */
double bc_theme_get_text_scale (GtkWidget *widget);
