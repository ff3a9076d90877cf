#include "gui/scene/bank.h"

#include "gui/scene/parts.h"

#include <math.h>

/* The near bank, which is on the left. The far bank is the same in a mirror. */
typedef struct
{
  cairo_t *cr;
  const BcScenery *scenery;
  double row;
  double edge;         /* of the picture */
  BcPoint back, front; /* the meadow's corners at the gorge */
  double foot;         /* of the cliff, which is below the picture */
} Bank;

/* The wall that faces the gorge is in shade. */
static void
draw_inner_wall (const Bank *bank)
{
  double drop = bank->foot - bank->front.y;
  const BcPoint wall[] = {
    { bank->back.x - 4, bank->back.y },
    { bank->back.x + 0.02 * drop, bank->front.y },
    { bank->back.x + 0.06 * drop, bank->front.y + 0.07 * drop },
    { bank->back.x + 0.07 * drop, bank->front.y + 0.36 * drop },
    { bank->back.x + 0.12 * drop, bank->front.y + 0.43 * drop },
    { bank->back.x + 0.14 * drop, bank->front.y + 0.7 * drop },
    { bank->back.x + 0.2 * drop, bank->foot },
    { bank->front.x - bank->row, bank->foot },
    { bank->front.x - bank->row, bank->front.y },
  };

  bc_brush_polygon (bank->cr, wall, G_N_ELEMENTS (wall));
  bc_brush_fill_strata (bank->cr,
                        bc_color_mix (bank->scenery->rock, bank->scenery->rock_shade, 0.6),
                        bank->back.y, bc_color_mix (bank->scenery->rock_shade, 0, 0.2), bank->foot);
}

static void
draw_front_wall (const Bank *bank)
{
  /* From the meadow down: how far out, and how far down. */
  static const BcPoint profile[] = {
    { -0.02, 0 },   { -0.04, 0.2 }, { 0.01, 0.25 }, { 0, 0.48 },
    { 0.06, 0.54 }, { 0.07, 0.76 }, { 0.12, 0.82 }, { 0.16, 1 },
  };
  cairo_t *cr = bank->cr;
  double drop = bank->foot - bank->front.y;
  BcPoint face[G_N_ELEMENTS (profile)];

  cairo_move_to (cr, bank->edge, bank->front.y);
  for (guint i = 0; i < G_N_ELEMENTS (profile); i++)
    {
      face[i] =
          (BcPoint){ bank->front.x + profile[i].x * drop, bank->front.y + profile[i].y * drop };
      cairo_line_to (cr, face[i].x, face[i].y);
    }
  cairo_line_to (cr, bank->edge, bank->foot);
  bc_brush_fill_strata (cr, bank->scenery->rock, bank->front.y,
                        bc_color_mix (bank->scenery->rock, bank->scenery->rock_shade, 0.85),
                        bank->foot);

  if (bc_palette_get ()->high_contrast)
    return;

  for (guint i = 1; i + 2 < G_N_ELEMENTS (face); i += 2)
    bc_brush_polygon (cr,
                      (BcPoint[]){ face[i],
                                   face[i + 1],
                                   { bank->edge, face[i].y + 0.015 * drop },
                                   { bank->edge, face[i].y } },
                      4);
  bc_brush_fill (cr, bank->scenery->horizon, 0.2);

  for (guint i = 0; bank->front.x - (0.4 + 0.33 * i) * bank->row > bank->edge; i++)
    {
      double x = bank->front.x - (0.4 + 0.33 * i) * bank->row;
      double y = face[2 * (gsize) (i % 3)].y + drop * (0.04 + 0.03 * bc_brush_scatter (i, 1));
      double tip = y + drop * (0.08 + 0.08 * bc_brush_scatter (i, 2));

      bc_brush_polygon (
          cr, (BcPoint[]){ { x, y }, { x + 0.09 * bank->row, y }, { x + 0.03 * bank->row, tip } },
          3);
    }
  bc_brush_fill (cr, bank->scenery->rock_shade, 0.35);
}

static void
draw_meadow (const Bank *bank)
{
  double round = 0.14 * bank->row;
  double depth = bank->front.y - bank->back.y;

  /* The turf shows under the grass as a lip. */
  for (int is_grass = 0; is_grass <= 1; is_grass++)
    {
      double down = is_grass ? 0 : 0.13 * bank->row;
      const BcPoint top[] = {
        { bank->edge - round, bank->back.y + round },
        { bank->back.x - round, bank->back.y + round + down },
        { bank->front.x - round, bank->front.y - round + down },
        { bank->edge - round, bank->front.y - round + down },
      };

      bc_brush_polygon (bank->cr, top, G_N_ELEMENTS (top));
      bc_brush_fill_soft (bank->cr, is_grass ? bank->scenery->grass : bank->scenery->turf, round);
    }

  if (bc_palette_get ()->high_contrast)
    return;

  for (guint i = 0; bank->front.x - (0.1 + 0.2 * i) * bank->row > bank->edge; i++)
    {
      double x = bank->front.x - (0.1 + 0.2 * i) * bank->row;
      double y = bank->back.y + depth * (0.2 + 0.75 * bc_brush_scatter (i * i + 2, 2));

      bc_brush_line (bank->cr, x - 0.02 * bank->row, y, x - 0.05 * bank->row, y - 0.07 * bank->row);
      bc_brush_line (bank->cr, x + 0.02 * bank->row, y, x + 0.04 * bank->row, y - 0.09 * bank->row);
    }
  bc_brush_stroke (bank->cr, bank->scenery->turf, 0.7, 0.025 * bank->row);

  for (guint i = 0; bank->back.x - (1.1 + 0.6 * i) * bank->row > bank->edge; i++)
    bc_parts_draw_plant (
        bank->cr, bank->scenery,
        (BcPoint){ bank->back.x - (1.35 + 0.6 * i) * bank->row,
                   bank->back.y + bank->row * (0.2 + 0.4 * bc_brush_scatter (i, 1)) },
        bank->row * (0.85 + 0.4 * bc_brush_scatter (i, 2)));
}

static void
draw_bank (cairo_t *cr, const BcScenery *scenery, const BcGeometry *geometry, gboolean far)
{
  double room = far ? geometry->width - geometry->centre : geometry->centre;
  const Bank bank = {
    .cr = cr,
    .scenery = scenery,
    .row = geometry->row,
    .edge = geometry->centre - room - 1,
    .back = bc_geometry_project (geometry, 0, geometry->top - 0.32 * geometry->row),
    .front = bc_geometry_project (geometry, 0,
                                  geometry->bottom + geometry->girder + 0.1 * geometry->row),
    .foot = MAX (geometry->height + 1, geometry->bottom + 3 * geometry->row),
  };

  cairo_save (cr);
  if (far)
    {
      cairo_translate (cr, 2 * geometry->centre, 0);
      cairo_scale (cr, -1, 1);
    }

  draw_inner_wall (&bank);
  draw_front_wall (&bank);
  draw_meadow (&bank);
  cairo_restore (cr);
}

void
bc_bank_draw_goal (cairo_t *cr, const BcScenery *scenery, const BcGeometry *geometry)
{
  BcPoint foot = bc_geometry_get_footing (geometry, geometry->length, 0.1);
  double size = 1.25 * geometry->figure;

  cairo_save (cr);
  cairo_translate (cr, foot.x + 0.15 * size, foot.y);
  cairo_scale (cr, size, size);

  bc_brush_oval (cr, 0, 0, 0.14, 0.05);
  bc_brush_fill (cr, scenery->turf, 1);

  cairo_move_to (cr, 0, -1.12);
  cairo_curve_to (cr, 0.2, -1.16, 0.25, -0.98, 0.5, -0.98);
  cairo_curve_to (cr, 0.3, -0.8, 0.2, -0.84, 0, -0.72);
  bc_brush_fill (cr, bc_palette_get ()->gold, 1);

  bc_brush_line (cr, 0, 0, 0, -1.16);
  bc_brush_stroke (cr, bc_palette_get ()->ink, 1, 0.04);
  cairo_restore (cr);
}

void
bc_bank_draw_both (cairo_t *cr, const BcScenery *scenery, const BcGeometry *geometry)
{
  draw_bank (cr, scenery, geometry, FALSE);
  draw_bank (cr, scenery, geometry, TRUE);
}
