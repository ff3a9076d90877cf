#include "gui/scene/pane.h"

#include <math.h>

#define N_TEETH 18
#define N_DASHES 8

/* Signs lie on the floor, so they look this much lower than they are wide. */
#define FORESHORTENING 0.84

typedef struct
{
  cairo_t *cr;
  const BcPalette *palette;
  const BcPaneState *state;
  GtkStateFlags flags;
  BcQuad face;
  double width, height;
  double unit; /* the size of the signs */
} Canvas;

/* Adds corners that are given as parts of the face's width and height. */
static void
trace (const Canvas *canvas, const BcPoint *corners, gsize n_corners)
{
  cairo_new_sub_path (canvas->cr);
  for (gsize i = 0; i < n_corners; i++)
    {
      BcPoint at = bc_quad_get_point (&canvas->face, corners[i].x, corners[i].y);

      cairo_line_to (canvas->cr, at.x, at.y);
    }
}

static void
trace_face (const Canvas *canvas)
{
  trace (canvas, (BcPoint[]){ { 0, 0 }, { 1, 0 }, { 1, 1 }, { 0, 1 } }, 4);
  cairo_close_path (canvas->cr);
}

static void
draw_glass (const Canvas *canvas, BcColor color, double alpha)
{
  double across = MIN (1, canvas->height / canvas->width);
  double down = MIN (1, canvas->width / canvas->height);

  trace_face (canvas);
  bc_brush_fill (canvas->cr, color, canvas->palette->high_contrast ? 1 : alpha);

  if (canvas->palette->high_contrast)
    return;

  /* Two glints across the top left corner. */
  for (int i = 0; i < 2; i++)
    {
      double from = 0.22 + 0.24 * i;
      double to = from + 0.16 - 0.11 * i;
      const BcPoint glint[] = {
        { from * across, 0 }, { to * across, 0 }, { 0, to * down }, { 0, from * down }
      };

      trace (canvas, glint, G_N_ELEMENTS (glint));
    }
  bc_brush_fill (canvas->cr, 0xFFFFFF, canvas->palette->night ? 0.16 : 0.55);
}

static void
trace_teeth (const Canvas *canvas)
{
  BcPoint teeth[N_TEETH];

  for (guint i = 0; i < N_TEETH; i++)
    {
      double turn = 2 * G_PI * (i + 0.6 * bc_brush_scatter (i, 2)) / N_TEETH;
      double reach = i % 2 ? 0.95 : 0.62 + 0.16 * bc_brush_scatter (i, 1);
      double scale = reach / MAX (fabs (cos (turn)), fabs (sin (turn))) / 2;

      teeth[i] = (BcPoint){ 0.5 + cos (turn) * scale, 0.5 + sin (turn) * scale };
    }

  trace (canvas, teeth, N_TEETH);
  cairo_close_path (canvas->cr);
}

/* Only teeth of glass are left in the frame. */
static void
draw_hole (const Canvas *canvas)
{
  trace_face (canvas);
  bc_brush_fill (canvas->cr, canvas->palette->hole, 0.55);

  trace_face (canvas);
  trace_teeth (canvas);
  cairo_set_fill_rule (canvas->cr, CAIRO_FILL_RULE_EVEN_ODD);
  bc_brush_fill (canvas->cr, canvas->palette->broke, 1);
  cairo_set_fill_rule (canvas->cr, CAIRO_FILL_RULE_WINDING);

  trace_teeth (canvas);
  bc_brush_stroke (canvas->cr, canvas->palette->broke_ink, 0.55, MAX (1, 0.015 * canvas->unit));
}

/* One split from top to bottom, with two branches. */
static void
draw_crack (const Canvas *canvas)
{
  static const BcPoint split[] = {
    { 0.42, 0 }, { 0.52, 0.26 }, { 0.36, 0.48 }, { 0.56, 0.7 }, { 0.46, 1 }
  };

  trace (canvas, split, G_N_ELEMENTS (split));
  trace (canvas, (BcPoint[]){ split[2], { 0.14, 0.56 } }, 2);
  trace (canvas, (BcPoint[]){ split[3], { 0.8, 0.66 } }, 2);
  bc_brush_stroke (canvas->cr, canvas->palette->broke_ink, 0.8, MAX (1.2, 0.024 * canvas->unit));
}

/* The X hangs over the dark of the hole, so it has an edge of its own. */
static void
draw_x (const Canvas *canvas, double radius)
{
  const BcPalette *palette = canvas->palette;
  double arm = 0.85 * radius;

  for (int is_edge = 1; is_edge >= 0; is_edge--)
    {
      bc_brush_line (canvas->cr, -arm, -arm, arm, arm);
      bc_brush_line (canvas->cr, arm, -arm, -arm, arm);
      bc_brush_stroke (canvas->cr, is_edge ? palette->plate : palette->broke_ink, 1,
                       0.48 * radius + is_edge * MAX (2, 0.3 * radius));
    }
}

static void
draw_chevron (const Canvas *canvas, BcPane pane)
{
  double half = 0.2 * canvas->unit;
  double rise = (pane == BC_PANE_UPPER ? -0.55 : 0.55) * half;

  bc_brush_line (canvas->cr, -half, -rise, 0, rise);
  cairo_line_to (canvas->cr, half, -rise);
  bc_brush_stroke (canvas->cr, canvas->palette->invite_ink[pane], 1, 0.1 * canvas->unit);
}

/* In the O's ink, since the pane is as sure to hold. */
static void
draw_tick (const Canvas *canvas, double radius)
{
  bc_brush_line (canvas->cr, -radius, 0.1 * radius, -0.3 * radius, 0.9 * radius);
  cairo_line_to (canvas->cr, radius, -0.9 * radius);
  bc_brush_stroke (canvas->cr, canvas->palette->held_ink, 1, 0.42 * radius);
}

/* An O that is only sketched. */
static void
draw_pencil_mark (const Canvas *canvas, double radius)
{
  double dash = 2 * G_PI * radius / N_DASHES;

  cairo_set_dash (canvas->cr, (double[]){ 0.35 * dash, 0.65 * dash }, 2, 0);
  bc_brush_oval (canvas->cr, 0, 0, radius, radius);
  bc_brush_stroke (canvas->cr, canvas->palette->hint, 1, 0.34 * radius);
}

/* A diamond, which no other mark looks like. The first of a trial is solid. */
static void
draw_trial_mark (const Canvas *canvas, double radius)
{
  const BcPoint corners[] = {
    { -radius, 0 }, { 0, -1.3 * radius }, { radius, 0 }, { 0, 1.3 * radius }
  };

  bc_brush_polygon (canvas->cr, corners, G_N_ELEMENTS (corners));
  if (canvas->state->pencilled == BC_PENCILLED_SUPPOSED)
    bc_brush_fill_soft (canvas->cr, canvas->palette->trial, 0.2 * radius);
  else
    bc_brush_stroke (canvas->cr, canvas->palette->trial, 1, 0.26 * radius);
}

/* Under the figure, a sign moves to the front of the pane, clear of its feet. The chevron goes,
 * since what shows of it there looks like an X. */
static void
draw_sign (const Canvas *canvas)
{
  const BcPaneState *state = canvas->state;
  BcPoint at = bc_quad_get_point (&canvas->face, 0.5, state->occupied ? 0.755 : 0.5);
  double radius = MIN (0.21 * canvas->unit, (state->occupied ? 0.18 : 1) * canvas->height);

  cairo_save (canvas->cr);
  cairo_translate (canvas->cr, at.x, at.y);
  cairo_scale (canvas->cr, 1, FORESHORTENING);

  if (state->mark == BC_MARK_BROKE)
    draw_x (canvas, radius);
  else if (state->mark == BC_MARK_HELD)
    {
      bc_brush_oval (canvas->cr, 0, 0, radius, radius);
      bc_brush_stroke (canvas->cr, canvas->palette->held_ink, 1, 0.42 * radius);
    }
  else if (state->known_safe && state->on_show)
    {
      bc_brush_star (canvas->cr, (BcPoint){ 0, 0 }, 0.31 * canvas->unit);
      bc_brush_fill (canvas->cr, canvas->palette->hint, 1);
    }
  else if (state->known_safe)
    draw_tick (canvas, radius);
  else if (state->pencilled == BC_PENCILLED_FIRMLY)
    draw_pencil_mark (canvas, radius);
  else if (state->pencilled)
    draw_trial_mark (canvas, radius);
  else if (state->next && !state->occupied && !state->in_puzzle)
    draw_chevron (canvas, state->pane);

  cairo_restore (canvas->cr);
}

static void
draw_surface (const Canvas *canvas)
{
  const BcPalette *palette = canvas->palette;
  const BcPaneState *state = canvas->state;
  gboolean hovered = (canvas->flags & GTK_STATE_FLAG_PRELIGHT) != 0;
  double line = MAX (palette->high_contrast ? 1.5 : 1, 0.018 * canvas->unit);
  BcColor rim = palette->pane_rim;

  if (state->mark == BC_MARK_BROKE)
    {
      draw_hole (canvas);
      rim = palette->broke_ink;
    }
  else if (state->mark == BC_MARK_HELD)
    {
      draw_glass (canvas, palette->held, 0.96);
      rim = state->occupied ? palette->held_ink : rim;
      line *= state->occupied ? 2 : 1;
    }
  else if (state->pencilled == BC_PENCILLED_FIRMLY)
    {
      draw_glass (canvas, palette->pencilled, 1);
      rim = palette->hint;
    }
  else if (state->next && !state->in_puzzle)
    {
      draw_glass (canvas, palette->invite[state->pane], hovered ? 1 : 0.92);
      rim = palette->invite_ink[state->pane];
      line *= hovered ? 3 : 1.6;
    }
  else
    {
      draw_glass (canvas, palette->pane, state->in_puzzle ? 1 : 0.78);
      line = MAX (line, 1.5);
    }

  if (state->light == BC_LIGHT_HINT)
    {
      trace_face (canvas);
      bc_brush_fill (canvas->cr, palette->gold, palette->night ? 0.12 : 0.5);
      rim = palette->gold;
      line = MAX (2 * line, 4);
    }
  else if (state->light == BC_LIGHT_POINTER)
    {
      rim = palette->night ? palette->ink : palette->pointer;
      line = MAX (line, 1.8);
      trace_face (canvas);
      bc_brush_fill (canvas->cr, rim, 0.22);
    }

  trace_face (canvas);
  bc_brush_stroke (canvas->cr, rim, 0.9, line);
}

/* A dashed frame just inside the rim. */
static void
draw_question (const Canvas *canvas)
{
  BcBox box = bc_quad_get_bounds (&canvas->face);

  bc_brush_ring (canvas->cr, (BcBox){ box.x + 3, box.y + 3, box.width - 6, box.height - 6 }, 3);
}

/* Two lines, so that one of them stands out on any pane. */
static void
draw_focus (const Canvas *canvas)
{
  trace_face (canvas);
  bc_brush_stroke (canvas->cr, canvas->palette->ink, 1, 6);
  trace_face (canvas);
  bc_brush_stroke (canvas->cr, canvas->palette->gold, 1, 2);
}

/* Such as "×2". It is square, so that it is not taken for a player's number. */
static void
draw_tag (const Canvas *canvas, GtkSnapshot *snapshot, GtkWidget *widget)
{
  g_autofree char *text = g_strdup_printf ("×%u", canvas->state->earlier_falls);
  double letters = (double) g_utf8_strlen (text, -1);
  double size = MIN (MAX (10, 0.17 * canvas->unit), 1.3 * canvas->width / letters);
  double width = MIN (0.95 * canvas->width, (0.68 * letters + 0.4) * size);
  BcPoint at = bc_quad_get_point (&canvas->face, 0.5, 0.9 * size / canvas->height);

  bc_brush_rounded (canvas->cr, (BcBox){ at.x - width / 2, at.y - 0.65 * size, width, 1.3 * size },
                    2);
  bc_brush_fill (canvas->cr, canvas->palette->broke_ink, 1);
  bc_brush_text (snapshot, widget, text, at, size, bc_color_to_rgba (canvas->palette->plate, 1));
}

void
bc_pane_draw (GtkSnapshot *snapshot, GtkWidget *widget, const BcQuad *quad,
              const BcPaneState *state, GtkStateFlags flags)
{
  double width = quad->bottom_right.x - quad->bottom_left.x;
  double height = quad->bottom_left.y - quad->top_left.y;
  double across = MAX (1.2, 0.045 * MIN (width, height)) / width;
  double down = (round (0.02 * height) + 1.5) / height;
  g_autoptr (cairo_t) cr = bc_brush_begin (snapshot, bc_quad_get_bounds (quad));
  const Canvas canvas = {
    .cr = cr,
    .palette = bc_palette_get (),
    .state = state,
    .flags = flags,
    .face = { bc_quad_get_point (quad, across, down), bc_quad_get_point (quad, 1 - across, down),
              bc_quad_get_point (quad, 1 - across, 1 - down),
              bc_quad_get_point (quad, across, 1 - down) },
    .width = width,
    .height = height,
    .unit = MIN (1.15 * width + 6, height),
  };

  draw_surface (&canvas);
  if (state->earlier_falls > 0 && state->mark == BC_MARK_NONE)
    draw_crack (&canvas);
  draw_sign (&canvas);
  if (state->light == BC_LIGHT_ASKED)
    draw_question (&canvas);

  if ((flags & GTK_STATE_FLAG_FOCUS_VISIBLE) != 0)
    draw_focus (&canvas);
  if (state->earlier_falls > 0)
    draw_tag (&canvas, snapshot, widget);
}
