/* Two questions about style that older toolkits answer in another way. */

#pragma once

#include <adwaita.h>

/* FALSE if the player turned animations off, or asked for less motion. Retired by GTK 4.22. */
gboolean bc_style_allows_motion (GtkWidget *widget);

/* Retired by GTK 4.10. */
GdkRGBA bc_style_get_text_color (GtkWidget *widget);

/* Newer GTKs measure text without hinting, and their cairo renderer draws it with. A row of pixels
 * outside the measure is then left behind, or wiped out. So with that renderer, this turns hinting
 * off. GTK 4.22 still needs it. */
void bc_style_keep_text_in_bounds (void);
