/* Where the clues go. Boards hang over their steps, joints lie between the lanes, and ropes hang
 * under the girder. */

#pragma once

#include "core/logic/clue.h"
#include "gui/scene/geometry.h"

/* A clue's box, and where in it its value shows. */
typedef struct
{
  BcBox box;
  BcBox label;
} BcCluePlace;

/* How many rows to keep free for @clues. In fog, that is all that any puzzle could need. */
BcClueRows bc_clue_count_rows (const BcClues *clues);

/* The label keeps between @left and @right, as far as its clue does. */
BcCluePlace bc_clue_place (const BcGeometry *geometry, const BcClues *clues, guint index,
                           double left, double right);
