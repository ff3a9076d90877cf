/* The players who wait on the near bank in Pass and Play. */

#pragma once

#include "core/game/game.h"
#include "gui/scene/geometry.h"

/* Where their feet go, the next player's first. Returns their height, which is as much as lets them
 * stand clear of each other and of the one whose turn begins. */
double bc_queue_arrange (const BcGeometry *geometry, guint n_waiting,
                         BcPoint places[BC_MAX_PLAYERS]);

/* @widget lends its font to their numbers. */
void bc_queue_draw (GtkSnapshot *snapshot, GtkWidget *widget, const BcGeometry *geometry,
                    const BcGame *game);
