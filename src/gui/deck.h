/* Shows one of its children at a time.
 *
 * GtkStack would, but on GTK 4.8 it offers its hidden pages to screen readers, and it asks each
 * page for its width at an exact height, which Korean text in a fallback font answers wrongly.
 */

#pragma once

#include <gtk/gtk.h>

#define BC_TYPE_DECK (bc_deck_get_type ())
G_DECLARE_FINAL_TYPE (BcDeck, bc_deck, BC, DECK, GtkWidget)

/* Makes the deck as large as its largest child, whichever is shown. */
void bc_deck_keep_room (BcDeck *self);

/* Adopts @child if it is new. Focus that was in the old child goes nowhere. */
void bc_deck_show (BcDeck *self, GtkWidget *child);
GtkWidget *bc_deck_get_shown (BcDeck *self);

/* The first child of @type, or NULL. */
GtkWidget *bc_deck_find (BcDeck *self, GType type);
