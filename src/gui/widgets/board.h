/* The bridge as a grid of panes, with the figure on it. It scrolls to keep the figure in view.
 *
 * The panes follow the session at once; only the figure takes time to catch up. Between games the
 * board is a picture of the next bridge, with no pane widgets.
 */

#pragma once

#include "gui/model/session.h"

#include <gtk/gtk.h>

#define BC_TYPE_BOARD (bc_board_get_type ())
G_DECLARE_FINAL_TYPE (BcBoard, bc_board, BC, BOARD, GtkWidget)

GtkWidget *bc_board_new (BcSession *session);

/* The room above the panes, in a board that is @height high. */
int bc_board_get_headroom (BcBoard *self, int width, int height);
