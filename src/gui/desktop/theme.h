/* Following the player's theme and font. */

#pragma once

#include <gtk/gtk.h>

/* Loads our style sheet. GTK_THEME or a gtk.css can make the windows dark, or light, without
 * libadwaita knowing, so this also keeps its style manager, and with that the scene, in step with
 * the colours that are really in use. */
void bc_theme_init (void);

/* Call it before naming one of our own icons. The first call makes GTK read the icon theme again.
 */
void bc_theme_add_icons (void);

/* How much larger than usual @widget's text is; at least 1. */
double bc_theme_get_text_scale (GtkWidget *widget);

/* Adds a style class, or removes it. */
void bc_theme_set_class (gpointer widget, const char *name, gboolean on);
