/* The little traveller, and what flies about when they fall or arrive. */

#pragma once

#include "gui/scene/geometry.h"
#include "gui/scene/motion.h"

/* @player counts from 1, and is worn as a number if @numbered. @widget lends its font to that. */
void bc_figure_draw (GtkSnapshot *snapshot, GtkWidget *widget, const BcGeometry *geometry,
                     const BcPose *pose, guint player, gboolean numbered);

/* The shards of a fall, or the confetti of an arrival, if @pose has any in the air. */
void bc_figure_draw_particles (GtkSnapshot *snapshot, const BcGeometry *geometry,
                               const BcPose *pose);
