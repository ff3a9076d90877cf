/* The parts of the bridge that no move changes: banks, towers, cables, beams and the goal. */

#pragma once

#include "gui/scene/geometry.h"

/* @widget lends its font to the step numbers. */
void bc_span_draw (GtkSnapshot *snapshot, GtkWidget *widget, const BcGeometry *geometry);
