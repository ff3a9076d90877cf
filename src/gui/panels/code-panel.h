/* Where a code, or a whole share text, is typed or pasted. */

#pragma once

#include "gui/panels/panel.h"

#define BC_TYPE_CODE_PANEL (bc_code_panel_get_type ())
G_DECLARE_FINAL_TYPE (BcCodePanel, bc_code_panel, BC, CODE_PANEL, BcPanel)
