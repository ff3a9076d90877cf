/* The sky, with its sun and clouds or its moon and stars. */

#pragma once

#include "gui/scene/geometry.h"
#include "gui/scene/scenery.h"

/* @sky ends at the horizon. The sun stands a little to the right of @middle. What would be among
 * the clues of @bridge is left out. */
void bc_sky_draw (cairo_t *cr, const BcScenery *scenery, const BcGeometry *bridge, BcBox sky,
                  double middle);
