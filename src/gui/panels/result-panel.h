/* How the game ended, and the texts to share. */

#pragma once

#include "gui/panels/panel.h"

#define BC_TYPE_RESULT_PANEL (bc_result_panel_get_type ())
G_DECLARE_FINAL_TYPE (BcResultPanel, bc_result_panel, BC, RESULT_PANEL, BcPanel)
