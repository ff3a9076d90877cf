/* The Up and Down buttons, and the fall dialog that takes their place.
 *
 * The dialog is a card in the panel, not a window over it. So it never hides the broken pane or a
 * toast, and no key is lost while it opens or closes.
 */

#pragma once

#include "gui/panels/panel.h"

#define BC_TYPE_CROSSING_PANEL (bc_crossing_panel_get_type ())
G_DECLARE_FINAL_TYPE (BcCrossingPanel, bc_crossing_panel, BC, CROSSING_PANEL, BcPanel)
