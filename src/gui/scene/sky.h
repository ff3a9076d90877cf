/* The sky, with its sun and clouds or its moon and stars. */

#pragma once

#include "gui/scene/brush.h"
#include "gui/scene/scenery.h"

/* @sky ends at the horizon. The sun stands a little to the right of @middle. */
void bc_sky_draw (cairo_t *cr, const BcScenery *scenery, BcBox sky, double middle);
