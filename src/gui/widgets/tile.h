/* A large button on Start, with a title and a line or two of its state. A screen reader gets them
 * all as its name.
 *
 * Properties:
 *   shape  of its glyph (set at construction)
 *   title  which may have a mnemonic (set at construction)
 *   state  (writable)
 */

#pragma once

#include <gtk/gtk.h>

#define BC_TYPE_TILE (bc_tile_get_type ())
G_DECLARE_FINAL_TYPE (BcTile, bc_tile, BC, TILE, GtkButton)
