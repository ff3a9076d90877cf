/* The picture of the Journey: a road that winds down through each chapter's land, and crosses a
 * river into the next. */

#pragma once

#include "gui/scene/scenery.h"

typedef struct
{
  double width, height;
  double scale;  /* of the text, and with it everything */
  guint per_row; /* levels */
  double band;   /* the height of a chapter */
} BcRoad;

BcRoad bc_road_fit (double width, double text_scale);

/* The middle of @level's stop. One past the last is the goal. */
BcPoint bc_road_locate (const BcRoad *road, guint level);

/* The middle of @chapter's name. */
BcPoint bc_road_locate_name (const BcRoad *road, guint chapter);

/* The road is gold as far as @level. */
void bc_road_draw (GtkSnapshot *snapshot, const BcRoad *road, guint level);
