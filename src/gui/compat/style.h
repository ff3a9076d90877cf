/* Two questions about style that older toolkits answer in another way. */

#pragma once

#include <adwaita.h>

/* FALSE if the player turned animations off, or asked for less motion. Retired by GTK 4.22. */
gboolean bc_style_allows_motion (GtkWidget *widget);

/* Retired by GTK 4.10. */
GdkRGBA bc_style_get_text_color (GtkWidget *widget);

/* On newer GTKs, hinted text reaches a pixel outside its bounds, and the cairo renderer leaves that
 * pixel behind when the text changes. This widens the bounds of the labels in @widget. GTK 4.24
 * still needs it. */
void bc_style_pad_text (GtkWidget *widget);
