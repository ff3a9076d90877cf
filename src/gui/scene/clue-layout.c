#include "gui/scene/clue-layout.h"

#include <math.h>

/* Of two clues that share a row, each reaches over its own steps. */
static gboolean
share_rows (const BcClue *a, const BcClue *b)
{
  return bc_clue_is_board (a) ? bc_clue_is_board (b) : a->kind == b->kind;
}

/* A clue takes the other row from the one that it overlaps, and otherwise the row next to the deck.
 * In fog it keeps to the last one's row instead, so that a later clue never finds both rows taken.
 * It depends on earlier clues alone, so none moves when the fog lifts. */
static guint
get_row (const BcClues *clues, guint index)
{
  const BcClue *furthest = NULL;
  guint furthest_row = 0;
  guint row = 0;

  for (const BcClue *clue = clues->clue; clue <= clues->clue + index; clue++)
    if (share_rows (clue, &clues->clue[index]))
      {
        if (furthest != NULL && clue->first <= furthest->last)
          row = 1 - furthest_row;
        else
          row = clues->sight > 0 ? furthest_row : 0;

        if (furthest == NULL || clue->last >= furthest->last)
          {
            furthest = clue;
            furthest_row = row;
          }
      }

  return row;
}

BcClueRows
bc_clue_count_rows (const BcClues *clues)
{
  BcClueRows rows = { 0 };

  if (clues->sight > 0)
    return (BcClueRows){ 2, 2 };

  for (guint i = 0; i < clues->n_clues; i++)
    if (bc_clue_is_board (&clues->clue[i]))
      rows.boards = MAX (rows.boards, get_row (clues, i) + 1);
    else if (clues->clue[i].kind == BC_CLUE_ROPE)
      rows.ropes = MAX (rows.ropes, get_row (clues, i) + 1);

  return rows;
}

static double
get_x (const BcGeometry *geometry, double along)
{
  return round (bc_geometry_project (geometry, along, geometry->top).x);
}

/* The middle of the part of @box that is in sight, but no nearer than @margin to its ends. */
static double
get_seen_middle (BcBox box, double left, double right, double margin)
{
  double middle = (MAX (box.x, left) + MIN (box.x + box.width, right)) / 2;

  margin = MIN (margin, box.width / 2);
  return round (CLAMP (middle, box.x + margin, box.x + box.width - margin));
}

static BcCluePlace
place_board (const BcGeometry *geometry, const BcClue *clue, guint row, double left, double right)
{
  double x = get_x (geometry, clue->first) + 1;
  BcBox box = { x, bc_geometry_get_board_top (geometry, row),
                get_x (geometry, clue->last + 1) - 1 - x, geometry->board };
  double half = floor (MIN (0.7 * box.height, 0.4 * box.width));

  return (BcCluePlace){
    box, { get_seen_middle (box, left, right, half + 4) - half, box.y, 2 * half, box.height }
  };
}

static BcCluePlace
place_joint (const BcGeometry *geometry, const BcClue *clue)
{
  double gap = geometry->bottom - geometry->top - 2 * geometry->row;
  double radius = floor (MIN (gap / 2, MAX (7, 0.42 * geometry->pitch)));
  BcBox box = { get_x (geometry, clue->last) - radius,
                round ((geometry->top + geometry->bottom) / 2) - radius, 2 * radius, 2 * radius };

  return (BcCluePlace){ box, box };
}

/* Whether another rope comes down under the step that @x is in. */
static gboolean
is_rope_end (const BcGeometry *geometry, const BcClues *clues, double x)
{
  double step = floor ((x - get_x (geometry, 0)) / geometry->pitch);

  for (const BcClue *clue = clues->clue; clue < clues->clue + clues->n_clues; clue++)
    if (clue->kind == BC_CLUE_ROPE && (clue->first == step || clue->last == step))
      return TRUE;

  return FALSE;
}

/* Two ropes that end at one step do so side by side. A tag moves out of a rope's way, to the
 * nearest place between two steps. */
static BcCluePlace
place_rope (const BcGeometry *geometry, const BcClues *clues, guint index, double left,
            double right)
{
  const BcClue *clue = &clues->clue[index];
  guint row = get_row (clues, index);
  double inset = row == 0 ? 0.56 : 0.38;
  double x = get_x (geometry, clue->first + inset) - 3;
  double top = geometry->bottom + geometry->girder;
  BcBox box = { x, top, get_x (geometry, clue->last + 1 - inset) + 3 - x,
                (row + 1) * geometry->rope };
  double middle = get_seen_middle (box, left, right, 0.5 * geometry->pitch);
  double height = round (0.8 * geometry->rope);
  double half = round (MIN (0.7 * height, MAX (7, 0.36 * geometry->pitch)));

  if (row == 0 && is_rope_end (geometry, clues, middle))
    middle = get_x (geometry, round ((middle - get_x (geometry, 0)) / geometry->pitch));

  return (BcCluePlace){ box, { middle - half, top + box.height - height, 2 * half, height } };
}

BcCluePlace
bc_clue_place (const BcGeometry *geometry, const BcClues *clues, guint index, double left,
               double right)
{
  const BcClue *clue = &clues->clue[index];

  if (bc_clue_is_board (clue))
    return place_board (geometry, clue, get_row (clues, index), left, right);

  return clue->kind == BC_CLUE_JOINT ? place_joint (geometry, clue)
                                     : place_rope (geometry, clues, index, left, right);
}
