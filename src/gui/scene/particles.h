/* What flies about at the end of a motion: sparkles, shards, confetti and fireworks. */

#pragma once

#include "gui/scene/geometry.h"
#include "gui/scene/motion.h"

void bc_particles_draw (GtkSnapshot *snapshot, const BcGeometry *geometry, const BcMotion *motion,
                        double time_ms);
