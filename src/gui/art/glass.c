#include "gui/art/glass.h"

#include <math.h>

#define N_TEETH 18

typedef struct
{
  cairo_t *cr;
  const BcPalette *palette;
  BcBox face;
  BcPoint centre; /* of the signs, which sit low to leave room for the figure's feet */
  double unit;    /* the cell's shorter side */
} Pane;

static void
trace_face (const Pane *pane, double down)
{
  BcBox box = pane->face;

  box.y += down;
  bc_brush_rounded (pane->cr, box, 0.12 * pane->unit);
}

static void
draw_slab (const Pane *pane, BcColor color, double alpha)
{
  const BcBox *face = &pane->face;
  double slant = 0.4 * MIN (face->width, face->height);

  trace_face (pane, 0.05 * pane->unit);
  bc_brush_fill (pane->cr, pane->palette->glass_side, pane->palette->plain ? 1 : 0.55);
  trace_face (pane, 0);
  bc_brush_fill (pane->cr, color, pane->palette->plain ? 1 : alpha);

  if (pane->palette->plain)
    return;

  /* Two glints across the top left corner. */
  for (int i = 0; i < 2; i++)
    {
      double from = slant * (0.55 + 0.6 * i);
      double to = from + slant * (0.4 - 0.27 * i);
      const BcPoint glint[] = {
        { face->x + from, face->y },
        { face->x + to, face->y },
        { face->x, face->y + to },
        { face->x, face->y + from },
      };

      bc_brush_polygon (pane->cr, glint, G_N_ELEMENTS (glint));
    }
  bc_brush_fill (pane->cr, 0xFFFFFF, pane->palette->night ? 0.16 : 0.6);
}

/* A point on the way round the face, @reach of the way from its middle to its edge. */
static BcPoint
around (const Pane *pane, double turn, double reach)
{
  double x = cos (2 * G_PI * turn);
  double y = sin (2 * G_PI * turn);
  double scale = reach / MAX (fabs (x), fabs (y)) / 2;

  return (BcPoint){ pane->face.x + pane->face.width * (0.5 + x * scale),
                    pane->face.y + pane->face.height * (0.5 + y * scale) };
}

/* Only teeth of glass are left in the frame. */
static void
draw_hole (const Pane *pane)
{
  BcPoint teeth[N_TEETH];

  for (guint i = 0; i < N_TEETH; i++)
    teeth[i] = around (pane, (i + 0.6 * bc_brush_scatter (i, 2)) / N_TEETH,
                       i % 2 ? 0.93 : 0.58 + 0.16 * bc_brush_scatter (i, 1));

  trace_face (pane, 0);
  bc_brush_fill (pane->cr, pane->palette->mist, 0.55);

  trace_face (pane, 0);
  bc_brush_polygon (pane->cr, teeth, N_TEETH);
  cairo_set_fill_rule (pane->cr, CAIRO_FILL_RULE_EVEN_ODD);
  bc_brush_fill (pane->cr, pane->palette->broke, 1);
  cairo_set_fill_rule (pane->cr, CAIRO_FILL_RULE_WINDING);

  bc_brush_polygon (pane->cr, teeth, N_TEETH);
  bc_brush_stroke (pane->cr, pane->palette->broke_ink, 0.55, MAX (1, 0.015 * pane->unit));
}

/* One split from top to bottom, with two branches. */
static void
draw_crack (const Pane *pane)
{
  static const BcPoint strokes[][2] = {
    { { 0.42, 0 }, { 0.52, 0.26 } },    { { 0.52, 0.26 }, { 0.36, 0.48 } },
    { { 0.36, 0.48 }, { 0.56, 0.7 } },  { { 0.56, 0.7 }, { 0.46, 1 } },
    { { 0.36, 0.48 }, { 0.14, 0.56 } }, { { 0.56, 0.7 }, { 0.8, 0.66 } },
  };
  const BcBox *face = &pane->face;

  for (gsize i = 0; i < G_N_ELEMENTS (strokes); i++)
    bc_brush_line (
        pane->cr, face->x + strokes[i][0].x * face->width, face->y + strokes[i][0].y * face->height,
        face->x + strokes[i][1].x * face->width, face->y + strokes[i][1].y * face->height);
  bc_brush_stroke (pane->cr, pane->palette->broke_ink, 0.8, MAX (1.2, 0.024 * pane->unit));
}

void
bc_glass_draw_mark (cairo_t *cr, BcMark mark, BcPoint centre, double radius)
{
  const BcPalette *palette = bc_palette_get ();
  double arm = 0.85 * radius;

  if (mark == BC_MARK_HELD)
    {
      bc_brush_oval (cr, centre.x, centre.y, radius, radius);
      bc_brush_stroke (cr, palette->held_ink, 1, 0.42 * radius);
      return;
    }

  bc_brush_line (cr, centre.x - arm, centre.y - arm, centre.x + arm, centre.y + arm);
  bc_brush_line (cr, centre.x + arm, centre.y - arm, centre.x - arm, centre.y + arm);
  bc_brush_stroke (cr, palette->broke_ink, 1, 0.48 * radius);
}

static void
draw_star (const Pane *pane)
{
  BcPoint points[10];

  for (guint i = 0; i < G_N_ELEMENTS (points); i++)
    {
      double radius = pane->unit * (i % 2 ? 0.11 : 0.25);

      points[i] = (BcPoint){ pane->centre.x + radius * sin (i * G_PI / 5),
                             pane->centre.y - radius * cos (i * G_PI / 5) };
    }

  bc_brush_polygon (pane->cr, points, G_N_ELEMENTS (points));
  bc_brush_fill (pane->cr, pane->palette->hint, 1);
}

static void
draw_chevron (const Pane *pane, BcPane row)
{
  double half = 0.15 * pane->unit;
  double rise = (row == BC_PANE_UPPER ? -0.5 : 0.5) * half;
  double y = pane->face.y + pane->face.height / 2;

  bc_brush_line (pane->cr, pane->centre.x - half, y - rise, pane->centre.x, y + rise);
  cairo_line_to (pane->cr, pane->centre.x + half, y - rise);
  bc_brush_stroke (pane->cr, pane->palette->invite_ink, 1, 0.07 * pane->unit);
}

static void
draw_surface (const Pane *pane, const BcGlass *glass, gboolean hovered)
{
  const BcPalette *palette = pane->palette;
  double line = MAX (palette->plain ? 2 : 1, 0.02 * pane->unit);
  BcColor rim = palette->glass_rim;

  if (glass->mark == BC_MARK_BROKE)
    {
      draw_hole (pane);
      rim = palette->broke_ink;
    }
  else if (glass->mark == BC_MARK_HELD)
    draw_slab (pane, palette->held, 0.95);
  else if (glass->next)
    {
      draw_slab (pane, palette->invite, hovered ? 1 : 0.85);
      rim = palette->invite_ink;
      line *= hovered ? 3 : 1.6;
    }
  else
    draw_slab (pane, palette->glass, 0.62);

  trace_face (pane, 0);
  bc_brush_stroke (pane->cr, rim, 0.9, line);
}

static void
draw_earlier_falls (GtkSnapshot *snapshot, GtkWidget *widget, const Pane *pane,
                    const BcGlass *glass)
{
  double radius = MAX (7, 0.13 * pane->unit);
  BcPoint at = { pane->face.x + pane->face.width - 0.8 * radius, pane->face.y + 0.8 * radius };
  double size = radius * (glass->earlier_falls < 10 ? 1.4 : glass->earlier_falls < 100 ? 1.1 : 0.8);

  if (glass->mark == BC_MARK_NONE)
    draw_crack (pane);

  bc_brush_oval (pane->cr, at.x, at.y, radius, radius);
  bc_brush_fill (pane->cr, pane->palette->broke_ink, 1);
  bc_brush_number (snapshot, widget, glass->earlier_falls, at, size,
                   bc_color_to_rgba (pane->palette->mist, 1));
}

void
bc_glass_draw (GtkSnapshot *snapshot, GtkWidget *widget, BcBox cell, const BcGlass *glass,
               gboolean hovered)
{
  g_autoptr (cairo_t) cr = bc_brush_begin (snapshot, cell);
  double unit = MIN (cell.width, cell.height);
  double gap = round (0.06 * unit) + 0.5;
  const Pane pane = {
    .cr = cr,
    .palette = bc_palette_get (),
    .face = { cell.x + gap, cell.y + gap + 1, cell.width - 2 * gap,
              cell.height - 2 * gap - 2 - round (0.03 * unit) },
    .centre = { cell.x + cell.width / 2,
                cell.y + cell.height * (glass->mark == BC_MARK_HELD ? 0.58 : 0.49) },
    .unit = unit,
  };

  draw_surface (&pane, glass, hovered);

  if (glass->mark != BC_MARK_NONE)
    bc_glass_draw_mark (cr, glass->mark, pane.centre, 0.185 * unit);
  else if (glass->known_safe)
    draw_star (&pane);
  else if (glass->next)
    draw_chevron (&pane, glass->pane);

  if (glass->earlier_falls > 0)
    draw_earlier_falls (snapshot, widget, &pane, glass);
}
