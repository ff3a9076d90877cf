/* Small courtesies for labels. */

#pragma once

#include <gtk/gtk.h>

/* Sets a label to @text, which it takes, or hides the label if that is NULL. */
void bc_label_take (GtkLabel *label, char *text);

/* Makes every wrapping label in or under @widget break only between words, and never inside a
 * short note in brackets. Left alone, Pango breaks Korean after any syllable. */
void bc_label_keep_words (GtkWidget *widget);
