/* Without a GPU, loading software GL costs more than the whole game, and cairo draws it faster.
 *
 * Retired by no version yet: GTK 4.24 still loads GL to find out that it is software.
 */

#pragma once

#include <gtk/gtk.h>

/* Looks for a device that can render under @root, which is "/" except in tests. */
gboolean bc_renderer_has_gpu (const char *root);

/* Picks cairo if there is no GPU and the player has not set GSK_RENDERER. Call it before GTK
 * starts, and before any thread does. */
void bc_renderer_choose (const char *root);

/* Whether the processor draws @widget, and so has to be spared. */
gboolean bc_renderer_is_cairo (GtkWidget *widget);
