/* The bar under a puzzle: the pencil's tools, Up, Down, Hint and Run, with a note above them. After
 * a fall, the dialog takes their place, as in the crossing panel. */

#pragma once

#include "gui/panels/panel.h"

#define BC_TYPE_PUZZLE_PANEL (bc_puzzle_panel_get_type ())
G_DECLARE_FINAL_TYPE (BcPuzzlePanel, bc_puzzle_panel, BC, PUZZLE_PANEL, BcPanel)
