#include "gui/scene/span.h"

#include <math.h>

/* A bank is drawn in rows, from the corner where the deck's back edge meets it, with the land at
 * negative x. The far bank is the near one in a mirror. */
typedef struct
{
  double reach; /* from the deck to the edge of the picture */
  double depth; /* from the deck's back edge to the bottom of the picture */
  double tower;
} Bank;

static double
get_tower_height (const BcGeometry *geometry)
{
  return MIN (0.8 * geometry->top, 0.9 * geometry->row + 0.1 * geometry->length * geometry->pitch);
}

static void
draw_cliff (cairo_t *cr, const BcPalette *palette, const Bank *bank)
{
  double drop = bank->depth - 2;
  const BcPoint face[] = {
    { -bank->reach, 2 },       { -0.02, 1.9 },
    { -0.1, 2 + 0.25 * drop }, { -0.3, 2 + 0.36 * drop },
    { -0.26, 2 + 0.6 * drop }, { -0.5, 2 + 0.74 * drop },
    { -0.56, bank->depth },    { -bank->reach, bank->depth },
  };

  bc_brush_polygon (cr, face, G_N_ELEMENTS (face));
  bc_brush_fill (cr, palette->rock, 1);

  for (guint i = 0; 0.75 + 0.8 * i < bank->reach + 0.5; i++)
    {
      double x = -0.75 - 0.8 * i;
      double tip = 2.3 + drop * (0.35 + 0.4 * bc_brush_scatter (i, 2));
      const BcPoint facet[] = {
        { x - 0.2, 2 }, { x + 0.25, 2 }, { x + 0.1, (2 + tip) / 2 }, { x - 0.1, tip }
      };

      bc_brush_polygon (cr, facet, G_N_ELEMENTS (facet));
    }
  bc_brush_fill (cr, palette->rock_shade, 1);
}

static void
draw_pine (cairo_t *cr, const BcPalette *palette, double x, double y, double size)
{
  bc_brush_line (cr, x, y, x, y - 0.2 * size);
  bc_brush_stroke (cr, palette->rock_shade, 1, 0.1 * size);

  for (int tier = 0; tier < 3; tier++)
    {
      double base = y - size * (0.16 + 0.22 * tier);
      double half = size * (0.32 - 0.07 * tier);
      const BcPoint bough[] = { { x - half, base }, { x + half, base }, { x, base - 0.42 * size } };

      bc_brush_polygon (cr, bough, G_N_ELEMENTS (bough));
    }
  bc_brush_fill (cr, palette->tree, 1);
}

static void
draw_meadow (cairo_t *cr, const BcPalette *palette, const Bank *bank)
{
  BcBox top = { -bank->reach - 1, -0.2, bank->reach + 1, 2.36 };
  BcBox lip = { top.x, top.y, top.width + 0.02, top.height + 0.14 };

  bc_brush_rounded (cr, lip, 0.24);
  bc_brush_fill (cr, palette->turf, 1);
  bc_brush_rounded (cr, top, 0.24);
  bc_brush_fill (cr, palette->grass, 1);

  if (palette->plain)
    return;

  for (guint i = 0; 0.3 + 0.3 * i < bank->reach; i++)
    {
      double x = -0.3 - 0.3 * i;
      double y = 0.3 + 1.7 * bc_brush_scatter (i * i + 2, 2);

      bc_brush_line (cr, x - 0.02, y, x - 0.05, y - 0.07);
      bc_brush_line (cr, x + 0.02, y, x + 0.04, y - 0.09);
    }
  bc_brush_stroke (cr, palette->turf, 0.7, 0.025);

  for (guint i = 0; 1.6 + 0.62 * i < bank->reach; i++)
    draw_pine (cr, palette, -1.6 - 0.62 * i, 0.35 * bc_brush_scatter (i, 1) - 0.05,
               0.8 + 0.4 * bc_brush_scatter (i, 2));
}

static void
draw_tower (cairo_t *cr, const BcPalette *palette, const Bank *bank)
{
  const double x = -0.16;
  const BcPoint mast[] = {
    { x - 0.085, 0.04 },
    { x - 0.05, -bank->tower },
    { x + 0.05, -bank->tower },
    { x + 0.085, 0.04 },
  };

  bc_brush_line (cr, x, -bank->tower, x - 0.85, -0.05);
  bc_brush_stroke (cr, palette->tower, 1, 0.035);

  bc_brush_polygon (cr, mast, G_N_ELEMENTS (mast));
  bc_brush_oval (cr, x, -bank->tower, 0.085, 0.085);
  bc_brush_rounded (cr, (BcBox){ x - 0.12, -0.04, 0.24, 0.12 }, 0.04);
  bc_brush_fill (cr, palette->tower, 1);
}

static void
draw_bank (GtkSnapshot *snapshot, const BcGeometry *geometry, gboolean far)
{
  const BcPalette *palette = bc_palette_get ();
  double edge = far ? geometry->left + geometry->length * geometry->pitch : geometry->left;
  double width = far ? geometry->width - edge : edge;
  g_autoptr (cairo_t) cr =
      bc_brush_begin (snapshot, (BcBox){ far ? edge - 4 : 0, 0, width + 4, geometry->height });
  const Bank bank = {
    .reach = width / geometry->row + 0.1,
    .depth = (geometry->height - geometry->top) / geometry->row,
    .tower = get_tower_height (geometry) / geometry->row,
  };

  cairo_translate (cr, edge, geometry->top);
  cairo_scale (cr, far ? -geometry->row : geometry->row, geometry->row);
  draw_cliff (cr, palette, &bank);
  draw_meadow (cr, palette, &bank);
  draw_tower (cr, palette, &bank);
}

static void
draw_cables (GtkSnapshot *snapshot, const BcGeometry *geometry)
{
  const BcPalette *palette = bc_palette_get ();
  double tower = get_tower_height (geometry);
  double half = geometry->length * geometry->pitch / 2 + 0.16 * geometry->row;
  double middle = geometry->left + geometry->length * geometry->pitch / 2;
  double peak = geometry->top - tower;
  double sag = 0.75 * tower;
  g_autoptr (cairo_t) cr =
      bc_brush_begin (snapshot, (BcBox){ middle - half - 4, peak - 4, 2 * half + 8, tower + 4 });

  for (guint joint = 1; joint < geometry->length; joint++)
    {
      double x = geometry->left + joint * geometry->pitch;

      bc_brush_line (cr, x, geometry->top, x, peak + sag * (1 - pow ((x - middle) / half, 2)));
    }
  bc_brush_stroke (cr, palette->tower, 0.65, MAX (1, 0.02 * geometry->row));

  /* A parabola, as a cubic curve. */
  cairo_move_to (cr, middle - half, peak);
  cairo_curve_to (cr, middle - half / 3, peak + sag * 4 / 3, middle + half / 3, peak + sag * 4 / 3,
                  middle + half, peak);
  bc_brush_stroke (cr, palette->tower, 1, 0.045 * geometry->row);
}

static void
draw_beams (GtkSnapshot *snapshot, const BcGeometry *geometry)
{
  double half = MAX (1, round (0.025 * geometry->row));

  for (int beam = 0; beam <= BC_N_PANES; beam++)
    bc_brush_block (snapshot,
                    (BcBox){ geometry->left - 3 * half, geometry->top + beam * geometry->row - half,
                             geometry->length * geometry->pitch + 6 * half, 2 * half },
                    bc_palette_get ()->steel);
}

static void
draw_goal (GtkSnapshot *snapshot, const BcGeometry *geometry)
{
  const BcPalette *palette = bc_palette_get ();
  BcPoint foot = bc_geometry_get_goal (geometry);
  double row = geometry->row;
  g_autoptr (cairo_t) cr = bc_brush_begin (
      snapshot, (BcBox){ foot.x - 0.3 * row, foot.y - 1.3 * row, 0.9 * row, 1.4 * row });

  cairo_translate (cr, foot.x, foot.y);
  cairo_scale (cr, row, row);

  bc_brush_oval (cr, 0, 0, 0.14, 0.05);
  bc_brush_fill (cr, palette->turf, 1);

  cairo_move_to (cr, 0, -1.12);
  cairo_curve_to (cr, 0.2, -1.16, 0.25, -0.98, 0.5, -0.98);
  cairo_curve_to (cr, 0.3, -0.8, 0.2, -0.84, 0, -0.72);
  bc_brush_fill (cr, palette->plain ? palette->invite_ink : 0xFFB81F, 1);

  bc_brush_line (cr, 0, 0, 0, -1.16);
  bc_brush_stroke (cr, palette->ink, 1, 0.04);
}

static void
draw_mist (GtkSnapshot *snapshot, const BcGeometry *geometry)
{
  BcColor mist = bc_palette_get ()->mist;
  double top = geometry->top + 2.3 * geometry->row;

  bc_brush_fade (snapshot, (BcBox){ 0, top, geometry->width, geometry->height - top },
                 bc_color_to_rgba (mist, 0), bc_color_to_rgba (mist, 1));
}

void
bc_span_draw (GtkSnapshot *snapshot, GtkWidget *widget, const BcGeometry *geometry)
{
  const BcPalette *palette = bc_palette_get ();
  double size = geometry->number_size;

  draw_cables (snapshot, geometry);
  draw_bank (snapshot, geometry, FALSE);
  draw_bank (snapshot, geometry, TRUE);
  draw_beams (snapshot, geometry);
  draw_goal (snapshot, geometry);
  draw_mist (snapshot, geometry);

  for (guint step = 0; step < geometry->length; step++)
    bc_brush_number (snapshot, widget, step + 1,
                     (BcPoint){ geometry->left + (step + 0.5) * geometry->pitch,
                                geometry->top + 2 * geometry->row + size },
                     size, bc_color_to_rgba (palette->ink, 1));
}
