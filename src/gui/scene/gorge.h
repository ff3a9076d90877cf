/* All that lies behind the bridge and does not scroll with it: the sky, the gorge and its river. */

#pragma once

#include "gui/scene/geometry.h"
#include "gui/scene/scenery.h"

/* It fills the whole frame. Among the clues of @bridge there is only land and water. */
void bc_gorge_draw (cairo_t *cr, const BcScenery *scenery, const BcFrame *frame,
                    const BcGeometry *bridge);
