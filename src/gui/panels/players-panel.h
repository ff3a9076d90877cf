/* How many will play, for a way that takes several. */

#pragma once

#include "gui/panels/panel.h"

#define BC_TYPE_PLAYERS_PANEL (bc_players_panel_get_type ())
G_DECLARE_FINAL_TYPE (BcPlayersPanel, bc_players_panel, BC, PLAYERS_PANEL, BcPanel)
