/* All that lies behind the bridge and does not scroll with it: the sky, the gorge and its river. */

#pragma once

#include "gui/scene/geometry.h"
#include "gui/scene/scenery.h"

/* It fills the whole frame. */
void bc_gorge_draw (cairo_t *cr, const BcScenery *scenery, const BcFrame *frame);
