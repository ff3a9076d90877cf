/* The land and sky, of which each chapter of the Journey has its own. What the player reads, such
 * as the panes and the clues, is in the palette and is the same in any scenery. */

#pragma once

#include "gui/scene/brush.h"

#define BC_MAX_CORNERS 24
#define BC_CLIFF_CORNERS 8

/* An outline about 1 high, that stands on the origin. It ends at its first corner that is there. */
typedef BcPoint BcShape[BC_MAX_CORNERS];

typedef struct
{
  BcShape peak;          /* of the skyline */
  gboolean has_outcrops; /* peaks stand in the gorge too */
  BcPoint
      cliff[BC_CLIFF_CORNERS]; /* from the rim down to the floor: how far out, and how far down */
  BcShape plant;
  BcShape hull, sail; /* of what drifts on the river */
} BcSceneryParts;

typedef struct
{
  BcColor sky, horizon, sun, haze, valley, water, foam;
  BcColor grass, turf, tree, rock, rock_shade, cap;
  BcColor tower;
  const BcSceneryParts *parts;
} BcScenery;

/* That of @chapter, in the colours that go with the palette now. */
BcScenery bc_scenery_get (guint chapter);
