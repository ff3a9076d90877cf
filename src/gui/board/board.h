/* The bridge as a grid of cells, with the figure on it. It scrolls to keep the figure in view. */

#pragma once

#include "core/game.h"

#include <gtk/gtk.h>

#define BC_TYPE_BOARD (bc_board_get_type ())
G_DECLARE_FINAL_TYPE (BcBoard, bc_board, BC, BOARD, GtkWidget)

/* The cells change at once; only the figure takes time to catch up. */
void bc_board_show_game (BcBoard *self, const BcGame *game, gboolean aid);

/* A bridge that nobody is on yet. It is only a picture, and has no cells. */
void bc_board_show_empty (BcBoard *self, guint length);
