/* Speaking through the player's screen reader. */

#pragma once

#include <gtk/gtk.h>

/* Has a screen reader say @text, even if it has just said the same. @focus is the widget that has
 * the focus or is about to get it; with NULL, nothing is said. */
void bc_speech_say (GtkWidget *focus, const char *text);
