/* Drawing a scenery's parts. Each stands @at a point, and is about @size high. */

#pragma once

#include "gui/scene/scenery.h"

/* Adds to the path. */
void bc_parts_trace (cairo_t *cr, const BcShape shape, BcPoint at, double size);

/* @haze is how far its colours have faded into the distance, from 0 to 1. */
void bc_parts_draw_peak (cairo_t *cr, const BcScenery *scenery, BcPoint at, double size,
                         double haze);

void bc_parts_draw_plant (cairo_t *cr, const BcScenery *scenery, BcPoint at, double size);
void bc_parts_draw_craft (cairo_t *cr, const BcScenery *scenery, BcPoint at, double size);
