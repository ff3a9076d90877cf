#include "gui/scene/queue.h"

#include "gui/scene/figure.h"

#include <math.h>

/* A figure takes up this many of its heights, across and down. */
#define BREADTH 1.14
#define DEPTH 1.24

/* Fills rows from the front of the bank, and each from the gorge outward. Returns how many fit. */
static guint
fill_bank (const BcGeometry *geometry, double size, guint n_waiting, BcPoint *places)
{
  BcPoint lead = bc_geometry_get_footing (geometry, -1, BC_BANK_ROW);
  double front = geometry->bottom + geometry->girder;
  guint n_placed = 0;

  for (int row = 0; front - row * DEPTH * size > geometry->top - 0.2 * geometry->row; row++)
    {
      double y = front - row * DEPTH * size;
      double right = bc_geometry_project (geometry, 0, y).x - 0.1 * geometry->row;

      if (y > lead.y - DEPTH * geometry->figure && y - DEPTH * size < lead.y)
        right = MIN (right, lead.x - BREADTH * geometry->figure / 2);

      for (int n = 0; n < 2 && n_placed < n_waiting && right > (n + 1) * BREADTH * size; n++)
        places[n_placed++] = (BcPoint){ right - (n + 0.5) * BREADTH * size, y };
    }

  return n_placed;
}

double
bc_queue_arrange (const BcGeometry *geometry, guint n_waiting, BcPoint places[BC_MAX_PLAYERS])
{
  double size = floor (0.74 * geometry->figure);

  while (fill_bank (geometry, size, n_waiting, places) < n_waiting && size > 1)
    size--;

  return size;
}

void
bc_queue_draw (GtkSnapshot *snapshot, GtkWidget *widget, const BcGeometry *geometry,
               const BcGame *game)
{
  BcPoint places[BC_MAX_PLAYERS] = { 0 };
  double size = bc_queue_arrange (geometry, game->setup.players - 1, places);

  for (guint turn = 1; turn < game->setup.players; turn++)
    bc_figure_draw_at (snapshot, widget, &(BcPose){ bc_game_get_player (game, turn) },
                       places[turn - 1], size, TRUE);
}
