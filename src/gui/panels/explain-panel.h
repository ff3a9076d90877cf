/* The bar under a crossed puzzle while it is being explained, one trick at a time. */

#pragma once

#include "gui/panels/panel.h"

#define BC_TYPE_EXPLAIN_PANEL (bc_explain_panel_get_type ())
G_DECLARE_FINAL_TYPE (BcExplainPanel, bc_explain_panel, BC, EXPLAIN_PANEL, BcPanel)
