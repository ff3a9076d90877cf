/* A large button, with a title and a line or two of its state. A screen reader gets them all as
 * its name.
 *
 * Properties:
 *   shape  of its glyph (set at construction)
 *   title  which may have a mnemonic (writable)
 */

#pragma once

#include <gtk/gtk.h>

#define BC_TYPE_TILE (bc_tile_get_type ())
G_DECLARE_FINAL_TYPE (BcTile, bc_tile, BC, TILE, GtkButton)

/* Call it after setting the title. @second may be NULL, or empty to keep its room. */
void bc_tile_set_state (BcTile *self, const char *first, const char *second);
