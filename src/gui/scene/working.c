#include "gui/scene/working.h"

#include <math.h>

BcBox
bc_working_place_joint (const BcGeometry *geometry, guint place)
{
  double left = round (bc_geometry_project (geometry, place + 0.5, geometry->top).x);
  double right = round (bc_geometry_project (geometry, place + 1.5, geometry->top).x);

  return (BcBox){ left, geometry->top + geometry->row, right - left,
                  geometry->bottom - geometry->top - 2 * geometry->row };
}

/* = or ≠, at a slant, as a hand writes them. */
static void
trace_relation (cairo_t *cr, BcPoint at, double size, gboolean is_opposite)
{
  bc_brush_line (cr, at.x - size, at.y - 0.3 * size, at.x + size, at.y - 0.55 * size);
  bc_brush_line (cr, at.x - size, at.y + 0.55 * size, at.x + size, at.y + 0.3 * size);
  if (is_opposite)
    bc_brush_line (cr, at.x + 0.5 * size, at.y - 1.2 * size, at.x - 0.5 * size, at.y + 1.2 * size);
}

static void
draw_pencilled_joint (cairo_t *cr, BcBox tile, const BcJointState *state)
{
  const BcPalette *palette = bc_palette_get ();
  gboolean is_firm = state->pencilled == BC_PENCILLED_FIRMLY;
  gboolean is_dim = state->verdict == BC_VERDICT_SATISFIED && state->light == BC_LIGHT_NONE;
  BcColor ink = is_firm ? palette->hint : palette->trial;
  BcColor paper = is_firm ? palette->pencilled : palette->plate;

  if (state->verdict == BC_VERDICT_BROKEN || state->pencilled == BC_PENCILLED_SUPPOSED)
    {
      paper = state->verdict == BC_VERDICT_BROKEN ? palette->broke_ink : ink;
      ink = palette->plate;
    }

  if (state->light == BC_LIGHT_HINT)
    {
      bc_brush_rounded (cr, tile, 3);
      bc_brush_stroke (cr, palette->gold, 1, 9);
    }

  bc_brush_rounded (cr, tile, 3);
  bc_brush_fill (cr, paper, 1);
  trace_relation (cr, (BcPoint){ tile.x + tile.width / 2, tile.y + tile.height / 2 },
                  0.27 * tile.height, state->is_opposite);
  bc_brush_stroke (cr, ink, is_dim ? 0.6 : 1, MAX (1.5, 0.1 * tile.height));

  cairo_set_dash (cr, (double[]){ is_firm ? 3 : 0.1, 3.5 }, 2, 0);
  bc_brush_rounded (cr, tile, 3);
  bc_brush_stroke (cr, ink, is_dim ? 0.4 : 1, 1.5);
  cairo_set_dash (cr, NULL, 0, 0);
}

void
bc_working_draw_joint (GtkSnapshot *snapshot, BcBox box, const BcJointState *state,
                       GtkStateFlags flags)
{
  const BcPalette *palette = bc_palette_get ();
  double half = floor (MIN (box.height / 2 - 1, MAX (7, 0.36 * box.width)));
  BcPoint at = { round (box.x + box.width / 2), round (box.y + box.height / 2) };
  BcBox tile = { at.x - half, at.y - half, 2 * half, 2 * half };
  BcBox ring = { tile.x - 2, tile.y - 2, tile.width + 4, tile.height + 4 };
  g_autoptr (cairo_t) cr = bc_brush_begin (
      snapshot, (BcBox){ tile.x - 6, tile.y - 6, tile.width + 12, tile.height + 12 });

  if (state->pencilled)
    draw_pencilled_joint (cr, tile, state);
  else if (flags & GTK_STATE_FLAG_PRELIGHT)
    {
      bc_brush_rounded (cr, tile, 3);
      bc_brush_fill (cr, palette->pencilled, 1);
    }

  if (!state->pencilled)
    {
      bc_brush_oval (cr, at.x, at.y, MAX (1.5, 0.14 * half), MAX (1.5, 0.14 * half));
      bc_brush_fill (cr, palette->hint, palette->high_contrast ? 1 : 0.6);
    }

  if (state->light == BC_LIGHT_ASKED)
    bc_brush_ring (cr, ring, 4);

  for (int is_edge = 1; is_edge >= 0 && flags & GTK_STATE_FLAG_FOCUS_VISIBLE; is_edge--)
    {
      bc_brush_rounded (cr, ring, 4);
      bc_brush_stroke (cr, is_edge ? palette->ink : palette->gold, 1, is_edge ? 6 : 2);
    }
}

static BcPoint
get_middle (const BcGeometry *geometry, BcSides sides, guint step)
{
  BcQuad quad = bc_geometry_get_pane (geometry, step, sides.uppers >> step & 1);

  return bc_quad_get_point (&quad, 0.5, 0.5);
}

/* Each piece stops short of the marks that it joins. */
void
bc_working_draw_line (GtkSnapshot *snapshot, const BcGeometry *geometry, BcSides sides,
                      guint32 trial)
{
  const BcPalette *palette = bc_palette_get ();
  double unit = MIN (1.15 * geometry->pitch + 6, geometry->row);
  double width = MAX (2, 0.05 * unit);

  for (guint32 left = bc_joints_between (sides).places; left != 0; left &= left - 1)
    {
      guint step = bc_lowest_bit (left);
      gboolean is_firm = (trial >> step & 3) == 0;
      BcPoint from = get_middle (geometry, sides, step);
      BcPoint to = get_middle (geometry, sides, step + 1);
      double gap = MIN (0.44, 0.31 * unit / hypot (to.x - from.x, to.y - from.y));
      g_autoptr (cairo_t) cr =
          bc_brush_begin (snapshot, (BcBox){ from.x, MIN (from.y, to.y) - width, to.x - from.x,
                                             fabs (to.y - from.y) + 2 * width });

      cairo_set_dash (cr, (double[]){ 0.1, 2 * width }, is_firm ? 0 : 2, 0);
      bc_brush_line (cr, adw_lerp (from.x, to.x, gap), adw_lerp (from.y, to.y, gap),
                     adw_lerp (to.x, from.x, gap), adw_lerp (to.y, from.y, gap));
      bc_brush_stroke (cr, is_firm ? palette->hint : palette->trial, 0.75, width);
    }
}

/* Each step is a triangle. A bar joins those of a run, as the line does on the bridge. */
static void
draw_case (cairo_t *cr, const BcGeometry *geometry, BcSides path, double y, double size)
{
  const BcPalette *palette = bc_palette_get ();
  BcJoints joints = bc_joints_between (path);

  for (guint32 left = path.steps; left != 0; left &= left - 1)
    {
      guint step = bc_lowest_bit (left);
      BcPane pane = path.uppers >> step & 1;
      double x = bc_geometry_project (geometry, step + 0.5, y).x;
      double rise = pane == BC_PANE_UPPER ? size : -size;

      if ((joints.places & ~joints.opposite) >> step & 1)
        bc_brush_line (cr, x + 2 * size, y, x + geometry->pitch - 2 * size, y);
      bc_brush_stroke (cr, palette->invite_ink[pane], 0.6, 1.5);

      bc_brush_polygon (cr,
                        (BcPoint[]){ { x - 1.2 * size, y + rise },
                                     { x, y - rise },
                                     { x + 1.2 * size, y + rise } },
                        3);
      bc_brush_fill (cr, palette->invite_ink[pane], 1);
    }
}

void
bc_working_draw_cases (GtkSnapshot *snapshot, const BcGeometry *geometry,
                       const BcDeduction *deduction)
{
  const BcPalette *palette = bc_palette_get ();
  guint32 steps = deduction->cases[0].steps;
  g_autoptr (cairo_t) cr = NULL;
  BcBox sheet;
  double row;

  if (deduction->n_cases == 0)
    return;

  sheet.x = round (bc_geometry_project (geometry, bc_lowest_bit (steps), 0).x);
  sheet.y = geometry->cases + 5;
  sheet.width = round (bc_geometry_project (geometry, g_bit_storage (steps), 0).x) - sheet.x;
  sheet.height = geometry->foot - sheet.y - 1;
  row = (sheet.height - 4) / deduction->n_cases;

  cr = bc_brush_begin (snapshot,
                       (BcBox){ sheet.x - 2, sheet.y - 2, sheet.width + 4, sheet.height + 4 });
  bc_brush_rounded (cr, sheet, 6);
  bc_brush_stroke (cr, palette->gold, 1, 4);
  bc_brush_rounded (cr, sheet, 6);
  bc_brush_fill (cr, palette->plate, 1);

  for (guint i = 0; i < deduction->n_cases; i++)
    {
      double top = sheet.y + 2 + i * row;

      bc_brush_rounded (cr, (BcBox){ sheet.x + 2, top, sheet.width - 4, row }, 4);
      bc_brush_fill (cr, palette->ink, i % 2 == 1 ? 0.08 : 0);
      draw_case (cr, geometry, deduction->cases[i], top + row / 2,
                 MIN (0.3 * row, 0.2 * geometry->pitch));
    }
}
