#include "gui/scene/fog.h"

#include <math.h>

#define N_VEILS 4

static void
add_puff (cairo_t *cr, double x, double y, double radius)
{
  bc_brush_oval (cr, x, y, 1.25 * radius, radius);
}

/* Puffs all round @box, which reach no further left than it does. */
static void
trace_veil (cairo_t *cr, BcBox box, double radius, guint veil)
{
  guint n_down = (guint) ceil (box.height / (1.2 * radius));
  double left = box.x + 1.6 * radius;

  cairo_rectangle (cr, left, box.y, box.width, box.height);

  for (guint i = 0; i <= n_down; i++)
    {
      double size = radius * (0.75 + 0.5 * bc_brush_scatter (i + 7 * veil, 0));

      add_puff (cr, box.x + 1.25 * size + 0.5 * radius * bc_brush_scatter (i + 3 * veil, 1),
                box.y + box.height * i / n_down, size);
    }

  for (guint i = 1; 1.5 * i * radius < box.width; i++)
    for (guint side = 0; side < 2; side++)
      add_puff (cr, left + 1.5 * i * radius, box.y + side * box.height,
                radius * (0.7 + 0.55 * bc_brush_scatter (2 * i + side + 5 * veil, 2)));
}

/* Each veil is thin, and lies a little inside the last. So the edge is soft, with no blur. */
void
bc_fog_draw (GtkSnapshot *snapshot, const BcGeometry *geometry)
{
  const BcPalette *palette = bc_palette_get ();
  double radius = MIN (0.42 * geometry->row, 0.9 * geometry->pitch);
  double left = bc_geometry_project (geometry, 0, geometry->top).x;
  BcBox box = { left, geometry->head + 0.4 * radius, geometry->width - left,
                geometry->foot - geometry->head - 0.8 * radius };
  g_autoptr (cairo_t) cr = bc_brush_begin (
      snapshot, (BcBox){ left, box.y - 1.3 * radius, box.width, box.height + 2.6 * radius });

  for (guint veil = 0; veil < N_VEILS; veil++)
    {
      double inset = 0.3 * veil * radius;

      trace_veil (cr,
                  (BcBox){ box.x + 1.5 * inset, box.y + inset, box.width, box.height - 2 * inset },
                  radius, veil);
      bc_brush_fill (cr, palette->fog, 0.36);
    }
}
