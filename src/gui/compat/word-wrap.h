/* Wrapping Korean. Pango breaks it after any syllable, where readers expect whole words, and GTK
 * mismeasures it, and Japanese, when they mix two fonts.
 *
 * Retired by no version yet: Pango has nothing like CSS's "word-break: keep-all".
 */

#pragma once

#include <gtk/gtk.h>

/* From now on, no wrapping label in or under @widget breaks inside a Korean word, inside a short
 * note in brackets or a short item between dots, or before a number that ends it. Other text wraps
 * as its script does. */
void bc_word_wrap_apply (GtkWidget *widget);
