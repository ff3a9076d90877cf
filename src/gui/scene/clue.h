/* Drawing the clues. Each kind has a shape of its own, and each state a shade, so none relies on
 * hue. */

#pragma once

#include "core/game/pane-state.h"
#include "gui/scene/clue-layout.h"

typedef struct
{
  BcClue clue;
  BcVerdict verdict;
  BcLight light;
  gboolean is_sample; /* it has no count, so that nobody solves it by mistake */
} BcClueLook;

/* @widget lends its font to a board's number. */
void bc_clue_draw (GtkSnapshot *snapshot, GtkWidget *widget, const BcCluePlace *place,
                   const BcClueLook *look);
