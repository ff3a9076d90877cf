#include "gui/scene/span.h"

#include <math.h>

#define DARK_INK 0x2B2440

/* How far the beams reach past the panes, in rows. */
#define OVERHANG 0.08

#define ARROW_WIDTH 30

static double
get_tower_height (const BcGeometry *geometry)
{
  double boards = geometry->top - geometry->head;

  return boards
         + MIN (0.86 * (geometry->headroom - boards),
                0.8 * geometry->row + 0.1 * geometry->length * geometry->pitch);
}

/* The foot of a tower, on the near bank if @side is -1 and on the far one if it is 1. */
static BcPoint
get_tower_foot (const BcGeometry *geometry, int side)
{
  BcPoint foot = bc_geometry_project (geometry, side < 0 ? 0 : geometry->length, geometry->top);

  foot.x += side * 0.16 * geometry->row;
  return foot;
}

static void
draw_tower (cairo_t *cr, const BcScenery *scenery, const BcGeometry *geometry, int side)
{
  BcPoint foot = get_tower_foot (geometry, side);
  double height = get_tower_height (geometry) / geometry->row;
  const BcPoint mast[] = { { -0.085, 0 }, { -0.05, -height }, { 0.05, -height }, { 0.085, 0 } };

  cairo_save (cr);
  cairo_translate (cr, foot.x, foot.y);
  cairo_scale (cr, side * geometry->row, geometry->row);

  bc_brush_line (cr, 0, -height, 0.7, -0.1);
  bc_brush_stroke (cr, scenery->tower, 1, 0.03);

  bc_brush_polygon (cr, mast, G_N_ELEMENTS (mast));
  bc_brush_rounded (cr, (BcBox){ -0.12, -0.08, 0.24, 0.12 }, 0.04);
  bc_brush_fill (cr, scenery->tower, 1);

  if (bc_palette_get ()->night && !bc_palette_get ()->high_contrast)
    {
      bc_brush_oval (cr, 0, -height, 0.19, 0.19);
      bc_brush_fill (cr, bc_palette_get ()->gold, 0.2);
    }
  bc_brush_oval (cr, 0, -height, 0.085, 0.085);
  bc_brush_fill (cr, bc_palette_get ()->night ? bc_palette_get ()->gold : scenery->tower, 1);

  cairo_restore (cr);
}

/* No scenery shows through a puzzle. The panes lie on a dark bed, which sets them off from snow as
 * from rock, and the joints on a plain strip between the lanes. */
static void
draw_floor (cairo_t *cr, const BcScenery *scenery, const BcGeometry *geometry)
{
  const BcPalette *palette = bc_palette_get ();
  double left =
      floor (bc_geometry_project (geometry, 0, geometry->top).x - OVERHANG * geometry->row);
  double width = round (2 * (geometry->centre - left));
  double height = geometry->bottom - geometry->top;

  cairo_rectangle (cr, left, geometry->top - 1, width, height + 2);
  bc_brush_fill (cr, bc_color_mix (palette->steel, palette->pane, palette->night ? 0.1 : 0.2), 1);
  cairo_rectangle (cr, left, geometry->top + geometry->row + 1, width,
                   height - 2 * geometry->row - 2);
  bc_brush_fill (cr, bc_color_mix (scenery->haze, palette->plate, 0.35), 1);
}

void
bc_span_draw_back (cairo_t *cr, const BcScenery *scenery, const BcGeometry *geometry)
{
  double row = geometry->row;
  double tower = get_tower_height (geometry);
  double middle = geometry->centre;
  double half = get_tower_foot (geometry, 1).x - middle;
  double peak = geometry->top - tower;
  double sag = 0.7 * (geometry->head - peak); /* clear of any boards */

  for (guint joint = 1; joint < geometry->length; joint++)
    {
      double x = bc_geometry_project (geometry, joint, geometry->top).x;

      bc_brush_line (cr, x, geometry->top, x, peak + sag * (1 - pow ((x - middle) / half, 2)));
    }
  bc_brush_stroke (cr, scenery->tower, 0.75, MAX (1, 0.018 * row));

  /* A parabola, as a cubic curve. */
  cairo_move_to (cr, middle - half, peak);
  cairo_curve_to (cr, middle - half / 3, peak + sag * 4 / 3, middle + half / 3, peak + sag * 4 / 3,
                  middle + half, peak);
  bc_brush_stroke (cr, scenery->tower, 1, 0.045 * row);

  draw_tower (cr, scenery, geometry, -1);
  draw_tower (cr, scenery, geometry, 1);

  if (geometry->board > 0 && !bc_palette_get ()->high_contrast)
    draw_floor (cr, scenery, geometry);
}

static void
draw_beam (GtkSnapshot *snapshot, const BcGeometry *geometry, double y, double height)
{
  double left = floor (bc_geometry_project (geometry, 0, y).x - OVERHANG * geometry->row);

  bc_brush_block (snapshot, (BcBox){ left, y, round (2 * (geometry->centre - left)), height },
                  bc_palette_get ()->steel);
}

static BcPoint
get_number_place (const BcGeometry *geometry, guint step)
{
  return (BcPoint){ bc_geometry_project (geometry, step + 0.5, geometry->bottom).x,
                    geometry->bottom + geometry->girder / 2 };
}

void
bc_span_draw_front (GtkSnapshot *snapshot, GtkWidget *widget, const BcGeometry *geometry)
{
  GdkRGBA ink = bc_color_to_rgba (bc_palette_get ()->steel_ink, 1);
  double rail = MAX (2, round (0.035 * geometry->row));
  guint stride = geometry->pitch >= 1.7 * geometry->number_size ? 1 : 5;

  draw_beam (snapshot, geometry, geometry->top - rail, rail);
  draw_beam (snapshot, geometry, geometry->top + geometry->row, 2 * rail);
  draw_beam (snapshot, geometry, geometry->bottom - geometry->row - rail, rail);
  draw_beam (snapshot, geometry, geometry->bottom, geometry->girder);

  for (guint step = 0; step < geometry->length; step++)
    if (step == 0 || (step + 1) % stride == 0)
      bc_brush_number (snapshot, widget, step + 1, get_number_place (geometry, step),
                       geometry->number_size, ink);
}

void
bc_span_draw_furthest (GtkSnapshot *snapshot, GtkWidget *widget, const BcGeometry *geometry,
                       guint step)
{
  BcPoint at = get_number_place (geometry, step);
  double half = 0.9 * geometry->number_size;
  double top = geometry->bottom;
  double tail = top + geometry->girder + 0.75 * half;
  g_autoptr (cairo_t) cr =
      bc_brush_begin (snapshot, (BcBox){ at.x - half - 2, top - 2, 2 * half + 4, tail - top + 4 });
  const BcPoint pennant[] = {
    { at.x - half, top + 1 },     { at.x + half, top + 1 }, { at.x + half, tail },
    { at.x, tail - 0.55 * half }, { at.x - half, tail },
  };

  bc_brush_polygon (cr, pennant, G_N_ELEMENTS (pennant));
  bc_brush_fill_soft (cr, bc_palette_get ()->gold, 1);
  bc_brush_number (snapshot, widget, step + 1, at, geometry->number_size,
                   bc_color_to_rgba (DARK_INK, 1));
}

/* Paints out each step number that an arrow at @x would touch, so that none is left half covered.
 */
static void
hide_numbers (GtkSnapshot *snapshot, const BcGeometry *geometry, double scroll, double x)
{
  double start = bc_geometry_project (geometry, 0, geometry->bottom).x - scroll;
  double reach = ARROW_WIDTH / 2.0 + 0.8 * geometry->number_size;
  double first = MAX (0, round ((x - reach - start) / geometry->pitch));
  double end = MIN (geometry->length, round ((x + reach - start) / geometry->pitch));

  bc_brush_block (snapshot,
                  (BcBox){ start + first * geometry->pitch, geometry->bottom,
                           (end - first) * geometry->pitch, geometry->girder },
                  bc_palette_get ()->steel);
}

void
bc_span_draw_more (GtkSnapshot *snapshot, const BcGeometry *geometry, double scroll, BcPoint at,
                   int side)
{
  BcBox box = { at.x - ARROW_WIDTH / 2.0, at.y - 8, ARROW_WIDTH, 16 };
  g_autoptr (cairo_t) cr = NULL;

  if (at.y < geometry->bottom + geometry->girder)
    hide_numbers (snapshot, geometry, scroll, at.x);

  cr = bc_brush_begin (snapshot, box);
  bc_brush_rounded (cr, box, 8);
  bc_brush_fill (cr, bc_palette_get ()->steel_ink, 1);

  for (int i = -1; i <= 1; i += 2)
    {
      bc_brush_line (cr, at.x + 4 * i - 2 * side, at.y - 4, at.x + 4 * i + 2 * side, at.y);
      cairo_line_to (cr, at.x + 4 * i - 2 * side, at.y + 4);
    }
  bc_brush_stroke (cr, bc_palette_get ()->steel, 1, 2);
}
