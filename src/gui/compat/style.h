/* Two questions about style that older toolkits answer in another way. */

#pragma once

#include <adwaita.h>

/* FALSE if the player turned animations off, or asked for less motion. Retired by GTK 4.22. */
gboolean bc_style_allows_motion (GtkWidget *widget);

/* Retired by GTK 4.10. */
GdkRGBA bc_style_get_text_color (GtkWidget *widget);

/* GTK's cairo renderer can draw text a row of pixels away from where it was measured, and a partial
 * repaint then leaves that row behind, or out. So with that renderer, this measures in whole
 * pixels, and on newer GTKs turns hinting off. GTK 4.22 still needs it. Call it once @window is
 * realized. */
void bc_style_keep_text_in_bounds (GtkNative *window);
