/* Drawing the clues: signs hang over their steps, and joints lie between the two lanes. */

#pragma once

#include "core/logic/clue.h"
#include "gui/scene/geometry.h"

/* Each of these has a shape of its own, so none relies on colour. */
typedef struct
{
  BcClue clue;
  BcVerdict verdict;
  gboolean lit;
  gboolean is_sample; /* it has no count, so that nobody solves it by mistake */
} BcClueLook;

/* How many rows to keep free for the signs of @clues. It is the same for every puzzle, so that the
 * deck lies still from one to the next. */
guint bc_clue_count_rows (const BcClues *clues);

BcBox bc_clue_get_box (const BcGeometry *geometry, const BcClues *clues, guint index);

/* @widget lends its font to a sign's count. */
void bc_clue_draw (GtkSnapshot *snapshot, GtkWidget *widget, BcBox box, const BcClueLook *look);
