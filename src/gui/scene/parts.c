#include "gui/scene/parts.h"

static guint
count_corners (const BcShape shape)
{
  guint n_corners = 0;

  while (n_corners < BC_MAX_CORNERS && (shape[n_corners].x != 0 || shape[n_corners].y != 0))
    n_corners++;

  return n_corners;
}

void
bc_parts_trace (cairo_t *cr, const BcShape shape, BcPoint at, double size)
{
  cairo_save (cr);
  cairo_translate (cr, at.x, at.y);
  cairo_scale (cr, size, size);
  bc_brush_polygon (cr, shape, count_corners (shape));
  cairo_restore (cr);
}

static double
get_height (const BcShape shape)
{
  double height = 0;

  for (guint i = 0; i < BC_MAX_CORNERS; i++)
    height = MAX (height, -shape[i].y);

  return height;
}

/* Its cap has a ragged hem, and its right side is in shade. */
void
bc_parts_draw_peak (cairo_t *cr, const BcScenery *scenery, BcPoint at, double size, double haze)
{
  static const BcShape cap = { { -2, -2 },       { -2, -0.7 },     { -0.24, -0.7 },
                               { -0.14, -0.56 }, { -0.02, -0.74 }, { 0.12, -0.62 },
                               { 0.22, -0.74 },  { 2, -0.7 },      { 2, -2 } };
  static const BcShape shade = { { 0.04, -2 }, { 0.02, -0.7 }, { 0.2, -0.4 },
                                 { 0.1, 0.1 }, { 3, 0.1 },     { 3, -2 } };
  double height = size * get_height (scenery->parts->peak);

  cairo_save (cr);
  bc_parts_trace (cr, scenery->parts->peak, at, size);
  cairo_clip_preserve (cr);
  bc_brush_fill (cr, bc_color_mix (scenery->rock, scenery->haze, haze), 1);
  bc_parts_trace (cr, cap, at, height);
  bc_brush_fill (cr, bc_color_mix (scenery->cap, scenery->haze, haze), 1);
  bc_parts_trace (cr, shade, at, height);
  bc_brush_fill (cr, scenery->rock_shade, 0.4 * (1 - haze));
  cairo_restore (cr);
}

void
bc_parts_draw_plant (cairo_t *cr, const BcScenery *scenery, BcPoint at, double size)
{
  bc_brush_oval (cr, at.x, at.y, 0.26 * size, 0.08 * size);
  bc_brush_fill (cr, scenery->turf, 0.6);
  bc_parts_trace (cr, scenery->parts->plant, at, size);
  bc_brush_fill_soft (cr, scenery->tree, 0.02 * size);

  /* Light falls on its left. */
  cairo_save (cr);
  cairo_rectangle (cr, at.x - size, at.y - size, size, size);
  cairo_clip (cr);
  bc_parts_trace (cr, scenery->parts->plant, at, size);
  bc_brush_fill (cr, scenery->grass, 0.25);
  cairo_restore (cr);
}

void
bc_parts_draw_craft (cairo_t *cr, const BcScenery *scenery, BcPoint at, double size)
{
  bc_brush_line (cr, at.x - 0.9 * size, at.y + 0.03 * size, at.x + 0.5 * size, at.y + 0.03 * size);
  bc_brush_stroke (cr, scenery->foam, 0.5, 0.07 * size);
  bc_parts_trace (cr, scenery->parts->hull, at, size);
  bc_brush_fill (cr, scenery->tower, 1);
  bc_parts_trace (cr, scenery->parts->sail, at, size);
  bc_brush_fill (cr, scenery->foam, 1);
}
