/* The two headlands that the bridge joins, with their trees and the flag at the goal. */

#pragma once

#include "gui/scene/geometry.h"
#include "gui/scene/scenery.h"

void bc_bank_draw_both (cairo_t *cr, const BcScenery *scenery, const BcGeometry *geometry);

/* The flag on the far bank. */
void bc_bank_draw_goal (cairo_t *cr, const BcScenery *scenery, const BcGeometry *geometry);
