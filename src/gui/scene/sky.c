#include "gui/scene/sky.h"

#include <math.h>

#define N_STARS 28

static void
draw_sun (GtkSnapshot *snapshot, const BcPalette *palette, BcPoint at, double radius)
{
  g_autoptr (cairo_t) cr = bc_brush_begin (
      snapshot, (BcBox){ at.x - 2 * radius, at.y - 2 * radius, 4 * radius, 4 * radius });

  for (int ring = 2; ring >= 0; ring--)
    {
      double reach = radius * (1 + 0.5 * ring);

      bc_brush_oval (cr, at.x, at.y, reach, reach);
      bc_brush_fill (cr, palette->sun, ring == 0 ? 1 : palette->night ? 0.05 : 0.22);
    }

  if (!palette->night)
    return;

  bc_brush_oval (cr, at.x - 0.3 * radius, at.y - 0.25 * radius, 0.22 * radius, 0.22 * radius);
  bc_brush_oval (cr, at.x + 0.35 * radius, at.y + 0.1 * radius, 0.13 * radius, 0.13 * radius);
  bc_brush_oval (cr, at.x - 0.05 * radius, at.y + 0.5 * radius, 0.16 * radius, 0.16 * radius);
  bc_brush_fill (cr, palette->horizon, 0.14);
}

static void
draw_cloud (GtkSnapshot *snapshot, double x, double y, double size)
{
  g_autoptr (cairo_t) cr =
      bc_brush_begin (snapshot, (BcBox){ x - 2 * size, y - 1.1 * size, 4 * size, 2 * size });

  bc_brush_rounded (cr, (BcBox){ x - 2 * size, y, 4 * size, 0.8 * size }, 0.4 * size);
  bc_brush_oval (cr, x - 0.7 * size, y + 0.1 * size, 0.65 * size, 0.65 * size);
  bc_brush_oval (cr, x + 0.35 * size, y - 0.12 * size, 0.9 * size, 0.9 * size);
  bc_brush_fill (cr, 0xFFFFFF, 0.6);
}

static void
draw_stars (GtkSnapshot *snapshot, const BcPalette *palette, BcBox sky)
{
  g_autoptr (cairo_t) cr = bc_brush_begin (snapshot, sky);

  for (guint i = 0; i < N_STARS; i++)
    {
      double radius = 0.6 + 0.8 * bc_brush_scatter (i, 2);

      bc_brush_oval (cr, sky.width * bc_brush_scatter (i, 0),
                     sky.y + sky.height * bc_brush_scatter (i * i, 1), radius, radius);
      bc_brush_fill (cr, palette->sun, 0.25 + 0.55 * bc_brush_scatter (i, 3));
    }
}

/* Peaks along @ridge, lowest in the middle of the window so that the gorge opens there. */
static void
draw_hills (GtkSnapshot *snapshot, BcBox ridge, double bottom, guint seed, BcColor color)
{
  g_autoptr (cairo_t) cr = bc_brush_begin (snapshot, ridge);
  double foot = floor (ridge.y + ridge.height);
  guint n_points = 2 * (guint) ceil (ridge.width / (2.6 * ridge.height));

  cairo_move_to (cr, 0, bottom);
  for (guint i = 0; i <= n_points; i++)
    {
      double across = (double) i / n_points;
      double rise = (i % 2 == seed % 2 ? 0.4 : 0) + 0.3 * bc_brush_scatter (i + seed, 2);

      cairo_line_to (cr, across * ridge.width,
                     ridge.y + ridge.height * (1 - rise - 0.6 * fabs (across - 0.5)));
    }
  cairo_line_to (cr, ridge.width, bottom);
  bc_brush_fill (cr, color, 1);

  bc_brush_block (snapshot, (BcBox){ 0, foot, ridge.width, ceil (bottom) - foot }, color);
}

void
bc_sky_draw (GtkSnapshot *snapshot, BcBox scene)
{
  const BcPalette *palette = bc_palette_get ();
  double bottom = scene.y + scene.height;
  double size = MIN (0.06 * scene.height, 0.05 * scene.width);

  if (palette->plain)
    return;

  bc_brush_fade (snapshot, (BcBox){ 0, 0, scene.width, scene.y + 0.42 * scene.height },
                 bc_color_to_rgba (palette->sky, 1), bc_color_to_rgba (palette->horizon, 1));

  if (palette->night)
    draw_stars (snapshot, palette, (BcBox){ 0, scene.y, scene.width, 0.22 * scene.height });

  draw_sun (snapshot, palette, (BcPoint){ 0.57 * scene.width, scene.y + 0.07 * scene.height },
            size);

  if (!palette->night)
    {
      draw_cloud (snapshot, 0.3 * scene.width, scene.y + 0.08 * scene.height, 0.8 * size);
      draw_cloud (snapshot, 0.8 * scene.width, scene.y + 0.05 * scene.height, 0.55 * size);
    }

  draw_hills (snapshot,
              (BcBox){ 0, scene.y + 0.06 * scene.height, scene.width, 0.34 * scene.height },
              scene.y + 0.6 * scene.height, 3, palette->far_hills);
  draw_hills (snapshot, (BcBox){ 0, scene.y + 0.3 * scene.height, scene.width, 0.3 * scene.height },
              bottom, 8, palette->near_hills);
}
