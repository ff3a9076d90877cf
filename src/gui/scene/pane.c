#include "gui/scene/pane.h"

#include <math.h>

#define N_TEETH 18

typedef struct
{
  cairo_t *cr;
  const BcPalette *palette;
  BcBox face;
  BcPoint centre; /* of the signs, which sit low to leave room for the figure's feet */
  double unit;    /* the box's shorter side */
} Canvas;

static void
trace_face (const Canvas *canvas, double down)
{
  BcBox box = canvas->face;

  box.y += down;
  bc_brush_rounded (canvas->cr, box, 0.12 * canvas->unit);
}

static void
draw_slab (const Canvas *canvas, BcColor color, double alpha)
{
  const BcBox *face = &canvas->face;
  double slant = 0.4 * MIN (face->width, face->height);

  trace_face (canvas, 0.05 * canvas->unit);
  bc_brush_fill (canvas->cr, canvas->palette->pane_side, canvas->palette->plain ? 1 : 0.55);
  trace_face (canvas, 0);
  bc_brush_fill (canvas->cr, color, canvas->palette->plain ? 1 : alpha);

  if (canvas->palette->plain)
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

      bc_brush_polygon (canvas->cr, glint, G_N_ELEMENTS (glint));
    }
  bc_brush_fill (canvas->cr, 0xFFFFFF, canvas->palette->night ? 0.16 : 0.6);
}

/* A point on the way round the face, @reach of the way from its middle to its edge. */
static BcPoint
around (const Canvas *canvas, double turn, double reach)
{
  double x = cos (2 * G_PI * turn);
  double y = sin (2 * G_PI * turn);
  double scale = reach / MAX (fabs (x), fabs (y)) / 2;

  return (BcPoint){ canvas->face.x + canvas->face.width * (0.5 + x * scale),
                    canvas->face.y + canvas->face.height * (0.5 + y * scale) };
}

/* Only teeth of glass are left in the frame. */
static void
draw_hole (const Canvas *canvas)
{
  BcPoint teeth[N_TEETH];

  for (guint i = 0; i < N_TEETH; i++)
    teeth[i] = around (canvas, (i + 0.6 * bc_brush_scatter (i, 2)) / N_TEETH,
                       i % 2 ? 0.93 : 0.58 + 0.16 * bc_brush_scatter (i, 1));

  trace_face (canvas, 0);
  bc_brush_fill (canvas->cr, canvas->palette->mist, 0.55);

  trace_face (canvas, 0);
  bc_brush_polygon (canvas->cr, teeth, N_TEETH);
  cairo_set_fill_rule (canvas->cr, CAIRO_FILL_RULE_EVEN_ODD);
  bc_brush_fill (canvas->cr, canvas->palette->broke, 1);
  cairo_set_fill_rule (canvas->cr, CAIRO_FILL_RULE_WINDING);

  bc_brush_polygon (canvas->cr, teeth, N_TEETH);
  bc_brush_stroke (canvas->cr, canvas->palette->broke_ink, 0.55, MAX (1, 0.015 * canvas->unit));
}

/* One split from top to bottom, with two branches. */
static void
draw_crack (const Canvas *canvas)
{
  static const BcPoint strokes[][2] = {
    { { 0.42, 0 }, { 0.52, 0.26 } },    { { 0.52, 0.26 }, { 0.36, 0.48 } },
    { { 0.36, 0.48 }, { 0.56, 0.7 } },  { { 0.56, 0.7 }, { 0.46, 1 } },
    { { 0.36, 0.48 }, { 0.14, 0.56 } }, { { 0.56, 0.7 }, { 0.8, 0.66 } },
  };
  const BcBox *face = &canvas->face;

  for (gsize i = 0; i < G_N_ELEMENTS (strokes); i++)
    bc_brush_line (canvas->cr, face->x + strokes[i][0].x * face->width,
                   face->y + strokes[i][0].y * face->height,
                   face->x + strokes[i][1].x * face->width,
                   face->y + strokes[i][1].y * face->height);
  bc_brush_stroke (canvas->cr, canvas->palette->broke_ink, 0.8, MAX (1.2, 0.024 * canvas->unit));
}

void
bc_pane_draw_mark (cairo_t *cr, BcMark mark, BcPoint centre, double radius)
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
draw_star (const Canvas *canvas)
{
  BcPoint points[10];

  for (guint i = 0; i < G_N_ELEMENTS (points); i++)
    {
      double radius = canvas->unit * (i % 2 ? 0.11 : 0.25);

      points[i] = (BcPoint){ canvas->centre.x + radius * sin (i * G_PI / 5),
                             canvas->centre.y - radius * cos (i * G_PI / 5) };
    }

  bc_brush_polygon (canvas->cr, points, G_N_ELEMENTS (points));
  bc_brush_fill (canvas->cr, canvas->palette->hint, 1);
}

static void
draw_chevron (const Canvas *canvas, BcPane row)
{
  double half = 0.15 * canvas->unit;
  double rise = (row == BC_PANE_UPPER ? -0.5 : 0.5) * half;
  double y = canvas->face.y + canvas->face.height / 2;

  bc_brush_line (canvas->cr, canvas->centre.x - half, y - rise, canvas->centre.x, y + rise);
  cairo_line_to (canvas->cr, canvas->centre.x + half, y - rise);
  bc_brush_stroke (canvas->cr, canvas->palette->invite_ink, 1, 0.07 * canvas->unit);
}

static void
draw_surface (const Canvas *canvas, const BcPaneState *state, gboolean hovered)
{
  const BcPalette *palette = canvas->palette;
  double line = MAX (palette->plain ? 2 : 1, 0.02 * canvas->unit);
  BcColor rim = palette->pane_rim;

  if (state->mark == BC_MARK_BROKE)
    {
      draw_hole (canvas);
      rim = palette->broke_ink;
    }
  else if (state->mark == BC_MARK_HELD)
    draw_slab (canvas, palette->held, 0.95);
  else if (state->next)
    {
      draw_slab (canvas, palette->invite, hovered ? 1 : 0.85);
      rim = palette->invite_ink;
      line *= hovered ? 3 : 1.6;
    }
  else
    draw_slab (canvas, palette->pane, 0.62);

  trace_face (canvas, 0);
  bc_brush_stroke (canvas->cr, rim, 0.9, line);
}

static void
draw_earlier_falls (GtkSnapshot *snapshot, GtkWidget *widget, const Canvas *canvas,
                    const BcPaneState *state)
{
  double radius = MAX (7, 0.13 * canvas->unit);
  BcPoint at = { canvas->face.x + canvas->face.width - 0.8 * radius,
                 canvas->face.y + 0.8 * radius };
  double size = radius * (state->earlier_falls < 10 ? 1.4 : state->earlier_falls < 100 ? 1.1 : 0.8);

  if (state->mark == BC_MARK_NONE)
    draw_crack (canvas);

  bc_brush_oval (canvas->cr, at.x, at.y, radius, radius);
  bc_brush_fill (canvas->cr, canvas->palette->broke_ink, 1);
  bc_brush_number (snapshot, widget, state->earlier_falls, at, size,
                   bc_color_to_rgba (canvas->palette->mist, 1));
}

void
bc_pane_draw (GtkSnapshot *snapshot, GtkWidget *widget, BcBox box, const BcPaneState *state,
              gboolean hovered)
{
  g_autoptr (cairo_t) cr = bc_brush_begin (snapshot, box);
  double unit = MIN (box.width, box.height);
  double gap = round (0.06 * unit) + 0.5;
  const Canvas canvas = {
    .cr = cr,
    .palette = bc_palette_get (),
    .face = { box.x + gap, box.y + gap + 1, box.width - 2 * gap,
              box.height - 2 * gap - 2 - round (0.03 * unit) },
    .centre = { box.x + box.width / 2,
                box.y + box.height * (state->mark == BC_MARK_HELD ? 0.58 : 0.49) },
    .unit = unit,
  };

  draw_surface (&canvas, state, hovered);

  if (state->mark != BC_MARK_NONE)
    bc_pane_draw_mark (cr, state->mark, canvas.centre, 0.185 * unit);
  else if (state->known_safe)
    draw_star (&canvas);
  else if (state->next)
    draw_chevron (&canvas, state->pane);

  if (state->earlier_falls > 0)
    draw_earlier_falls (snapshot, widget, &canvas, state);
}
