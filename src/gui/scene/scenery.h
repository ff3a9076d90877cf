/* The colours of the land and sky, and of the bridge's towers. What the player reads, such as the
 * panes and the clues, is in the palette and is the same in any scenery. */

#pragma once

#include "gui/scene/palette.h"

typedef struct
{
  BcColor sky, horizon, sun, haze, valley, water, foam;
  BcColor grass, turf, tree, rock, rock_shade;
  BcColor tower;
} BcScenery;

/* The one that goes with the palette now. */
const BcScenery *bc_scenery_get (void);
