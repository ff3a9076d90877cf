/* The length of a new bridge, and the other ways to begin a game. */

#pragma once

#include "gui/panels/panel.h"

#define BC_TYPE_START_PANEL (bc_start_panel_get_type ())
G_DECLARE_FINAL_TYPE (BcStartPanel, bc_start_panel, BC, START_PANEL, BcPanel)
