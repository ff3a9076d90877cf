#include "gui/scene/sky.h"

#include <math.h>

#define PIXELS_PER_STAR 24

static void
draw_sun (cairo_t *cr, const BcScenery *scenery, const BcGeometry *bridge, BcPoint at,
          double radius)
{
  if (bc_geometry_is_among_clues (bridge, at.y, 1.6 * radius))
    return;

  for (int ring = 2; ring >= 0; ring--)
    {
      double reach = radius * (1 + 0.55 * ring);

      bc_brush_oval (cr, at.x, at.y, reach, reach);
      bc_brush_fill (cr, scenery->sun, ring == 0 ? 1 : bc_palette_get ()->night ? 0.06 : 0.28);
    }

  if (!bc_palette_get ()->night)
    return;

  bc_brush_oval (cr, at.x - 0.3 * radius, at.y - 0.25 * radius, 0.22 * radius, 0.22 * radius);
  bc_brush_oval (cr, at.x + 0.35 * radius, at.y + 0.1 * radius, 0.13 * radius, 0.13 * radius);
  bc_brush_oval (cr, at.x - 0.05 * radius, at.y + 0.5 * radius, 0.16 * radius, 0.16 * radius);
  bc_brush_fill (cr, scenery->horizon, 0.14);
}

static void
draw_cloud (cairo_t *cr, const BcScenery *scenery, const BcGeometry *bridge, double x, double y,
            double size)
{
  if (bc_geometry_is_among_clues (bridge, y, size))
    return;

  bc_brush_rounded (cr, (BcBox){ x - 2 * size, y, 4 * size, 0.8 * size }, 0.4 * size);
  bc_brush_oval (cr, x - 0.7 * size, y + 0.1 * size, 0.65 * size, 0.65 * size);
  bc_brush_oval (cr, x + 0.35 * size, y - 0.12 * size, 0.9 * size, 0.9 * size);
  bc_brush_fill (cr, scenery->sun, 0.7);
}

/* They keep to the lower part, clear of the window's title. */
static void
draw_stars (cairo_t *cr, const BcScenery *scenery, const BcGeometry *bridge, BcBox sky)
{
  for (guint i = 0; i < sky.width / PIXELS_PER_STAR; i++)
    {
      double radius = 0.6 + 0.8 * bc_brush_scatter (i, 2);
      double y = sky.height * (0.42 + 0.5 * bc_brush_scatter (i * i, 1));

      if (bc_geometry_is_among_clues (bridge, y, radius))
        continue;

      bc_brush_oval (cr, sky.width * bc_brush_scatter (i, 0), y, radius, radius);
      bc_brush_fill (cr, scenery->sun, 0.25 + 0.55 * bc_brush_scatter (i, 3));
    }
}

void
bc_sky_draw (cairo_t *cr, const BcScenery *scenery, const BcGeometry *bridge, BcBox sky,
             double middle)
{
  double size = MIN (0.19 * sky.height, 0.1 * middle);

  cairo_rectangle (cr, 0, 0, sky.width, ceil (sky.height) + 1);
  bc_brush_fill_fade (cr, scenery->sky, 0, scenery->horizon, sky.height);

  if (bc_palette_get ()->night)
    draw_stars (cr, scenery, bridge, sky);

  draw_sun (cr, scenery, bridge, (BcPoint){ 1.1 * middle, sky.height - 1.5 * size }, size);

  if (bc_palette_get ()->night)
    return;

  draw_cloud (cr, scenery, bridge, 0.62 * middle, sky.height - 2.3 * size, 0.8 * size);
  draw_cloud (cr, scenery, bridge, 1.48 * middle, sky.height - 2.6 * size, 0.55 * size);
}
