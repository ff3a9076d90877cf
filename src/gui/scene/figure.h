/* The little traveller. */

#pragma once

#include "gui/scene/geometry.h"
#include "gui/scene/motion.h"

/* If @numbered, it wears its player's number, to which @widget lends its font. */
void bc_figure_draw (GtkSnapshot *snapshot, GtkWidget *widget, const BcGeometry *geometry,
                     const BcPose *pose, gboolean numbered);

/* The same, standing anywhere, and @size high. */
void bc_figure_draw_at (GtkSnapshot *snapshot, GtkWidget *widget, const BcPose *pose, BcPoint feet,
                        double size, gboolean numbered);
