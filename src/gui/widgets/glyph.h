/* A small icon in the colour of its text. It is drawn in code, because an icon theme may lack it,
 * and one of our own would load an SVG library.
 *
 * Properties:
 *   shape  "undo", "redo", "clear", "whole", "sun", "flag", "star" or "empty-star"
 *          (set at construction)
 */

#pragma once

#include <gtk/gtk.h>

#define BC_TYPE_GLYPH (bc_glyph_get_type ())
G_DECLARE_FINAL_TYPE (BcGlyph, bc_glyph, BC, GLYPH, GtkWidget)
