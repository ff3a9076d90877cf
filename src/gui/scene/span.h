/* The bridge's frame. A falling figure passes between its back and its front. */

#pragma once

#include "gui/scene/geometry.h"
#include "gui/scene/scenery.h"

/* The towers and the cable, and the floor that a puzzle has. */
void bc_span_draw_back (cairo_t *cr, const BcScenery *scenery, const BcGeometry *geometry);

/* The rails, and the girder with the step numbers, to which @widget lends its font. */
void bc_span_draw_front (GtkSnapshot *snapshot, GtkWidget *widget, const BcGeometry *geometry);

/* A gold pennant on the girder at @step, the furthest that the player has reached. It lies under
 * both panes, so it tells nothing of the path. */
void bc_span_draw_furthest (GtkSnapshot *snapshot, GtkWidget *widget, const BcGeometry *geometry,
                            guint step);

/* An arrow that says that there is more bridge: to the left if @side is -1, and the right if 1.
 * It keeps its place @at the window however far the bridge has scrolled. */
void bc_span_draw_more (GtkSnapshot *snapshot, const BcGeometry *geometry, double scroll,
                        BcPoint at, int side);
