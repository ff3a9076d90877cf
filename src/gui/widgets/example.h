/* A still of a small puzzle, with no scenery, for How to Play.
 *
 * Properties, all set at construction:
 *   clues  as in core/logic/notation.h
 *   marks  a letter for each step: U or D for a pencil mark, u or d for one that is also lit, and -
 *          for none
 *   lit    a bit for each clue that is lit
 */

#pragma once

#include <gtk/gtk.h>

#define BC_TYPE_EXAMPLE (bc_example_get_type ())
G_DECLARE_FINAL_TYPE (BcExample, bc_example, BC, EXAMPLE, GtkWidget)
