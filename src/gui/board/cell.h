/* One pane as a widget: it draws, has a name for screen readers, and can be clicked when next. */

#pragma once

#include "gui/art/glass.h"

#define BC_TYPE_CELL (bc_cell_get_type ())
G_DECLARE_FINAL_TYPE (BcCell, bc_cell, BC, CELL, GtkWidget)

GtkWidget *bc_cell_new (guint step, BcPane pane);

/* Shows what the player has earned of this pane in @game, and no more. */
void bc_cell_show (BcCell *self, const BcGame *game, gboolean aid);

guint bc_cell_get_step (BcCell *self);
const BcGlass *bc_cell_get_glass (BcCell *self);
