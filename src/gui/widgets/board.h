/* The scene, with the deck in it. Where the bridge is too long for the stage, it
 * shows close up and scrolls while the player is crossing, and shows whole at any other time.
 *
 * It draws what the playback shows. Between games, it is a picture of the kind of game that is
 * planned.
 */

#pragma once

#include "gui/scene/brush.h"
#include "gui/scene/playback.h"

#define BC_TYPE_BOARD (bc_board_get_type ())
G_DECLARE_FINAL_TYPE (BcBoard, bc_board, BC, BOARD, GtkWidget)

GtkWidget *bc_board_new (BcSession *session, BcPlayback *playback);

/* The part of the board that no control covers. Set it before allocating the board. */
void bc_board_set_stage (BcBoard *self, BcBox stage);

/* Where the panes, or the signs over them, would start, from the top, with that stage. */
double bc_board_get_deck_top (BcBoard *self, BcBox stage);
