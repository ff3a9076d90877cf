/* The game's page: the header bar and the board against the sky, and a panel in the mist below. */

#pragma once

#include "gui/board/board.h"
#include "gui/deck.h"

#define BC_TYPE_STAGE (bc_stage_get_type ())
G_DECLARE_FINAL_TYPE (BcStage, bc_stage, BC, STAGE, GtkWidget)

BcBoard *bc_stage_get_board (BcStage *self);
BcDeck *bc_stage_get_panels (BcStage *self);
