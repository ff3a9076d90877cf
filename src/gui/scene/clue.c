#include "gui/scene/clue.h"

#include <math.h>

#define LIT_INK 0x2B2440
#define HEMP 0xE2B877

/* A rope is thin and hangs in front of the scenery, so it can fade less than the other clues. */
#define DIM_ALPHA 0.4
#define DIM_ROPE_ALPHA 0.62

/* How far a light reaches beyond its clue. */
#define HALO 5

typedef struct
{
  cairo_t *cr;
  const BcCluePlace *place;
  const BcClueLook *look;
  BcColor plate, ink, cord;
  double alpha, ink_alpha; /* a dim clue must still be legible */
} Canvas;

/* ---- Plates ---- */

/* Its ends point down at the edges of its steps. */
static void
trace_sign (cairo_t *cr, BcBox box)
{
  double right = box.x + box.width;
  double bottom = box.y + box.height;
  double foot = 0.2 * box.height;
  const BcPoint corners[] = {
    { box.x, box.y },         { right, box.y },         { right, bottom + foot },
    { right - foot, bottom }, { box.x + foot, bottom }, { box.x, bottom + foot },
  };

  bc_brush_polygon (cr, corners, G_N_ELEMENTS (corners));
}

/* It has a saw's teeth on top. */
static void
trace_zigzag (cairo_t *cr, BcBox box)
{
  int n_edges = 2 * (int) ceil (2 * box.width / box.height);

  cairo_move_to (cr, box.x, box.y + box.height);
  for (int i = 0; i <= n_edges; i++)
    cairo_line_to (cr, box.x + box.width * i / n_edges,
                   box.y + (i % 2 ? 0.14 : -0.02) * box.height);
  cairo_line_to (cr, box.x + box.width, box.y + box.height);
  cairo_close_path (cr);
}

/* It is pointed at both ends. */
static void
trace_straight (cairo_t *cr, BcBox box)
{
  double right = box.x + box.width;
  double bottom = box.y + box.height;
  double point = MIN (0.36 * box.height, 0.1 * box.width);
  const BcPoint corners[] = {
    { box.x + point, box.y },  { right - point, box.y },  { right, box.y + box.height / 2 },
    { right - point, bottom }, { box.x + point, bottom }, { box.x, box.y + box.height / 2 },
  };

  bc_brush_polygon (cr, corners, G_N_ELEMENTS (corners));
}

static void
trace_joint (cairo_t *cr, BcBox box)
{
  bc_brush_oval (cr, box.x + box.width / 2, box.y + box.height / 2, box.width / 2, box.height / 2);
}

static void
trace_tag (cairo_t *cr, BcBox box)
{
  bc_brush_rounded (cr, box, 0.15 * MIN (box.width, box.height));
}

/* ---- What is on them. Each reaches about 1 from the origin. ---- */

static void
trace_triangle (cairo_t *cr)
{
  /* The inner one fills it. */
  for (int i = 1; i <= 2; i++)
    bc_brush_polygon (cr,
                      (BcPoint[]){ { -0.4 * i, 0.2 + 0.25 * i },
                                   { 0, 0.2 - 0.45 * i },
                                   { 0.4 * i, 0.2 + 0.25 * i } },
                      3);
}

static void
trace_switches (cairo_t *cr)
{
  bc_brush_line (cr, -1.3, 0.8, -0.5, -0.8);
  cairo_line_to (cr, 0.3, 0.8);
  cairo_line_to (cr, 1.1, -0.8);
}

static void
trace_span (cairo_t *cr)
{
  bc_brush_line (cr, -1.3, 0, 1.1, 0);
  bc_brush_line (cr, -1.3, -0.65, -1.3, 0.65);
  bc_brush_line (cr, 1.1, -0.65, 1.1, 0.65);
}

static void
trace_equals (cairo_t *cr)
{
  bc_brush_line (cr, -1, -0.42, 1, -0.42);
  bc_brush_line (cr, -1, 0.42, 1, 0.42);
}

static void
trace_not_equals (cairo_t *cr)
{
  trace_equals (cr);
  bc_brush_line (cr, 0.55, -1.2, -0.55, 1.2);
}

static const struct
{
  void (*trace_plate) (cairo_t *cr, BcBox box);
  void (*trace_emblem) (cairo_t *cr); /* of a board */
  BcColor tint;
  double tinge;
} pictures[BC_N_CLUE_KINDS] = {
  [BC_CLUE_SIGN] = { trace_sign, trace_triangle },
  [BC_CLUE_ZIGZAG] = { trace_zigzag, trace_switches, 0xB765FF, 0.24 },
  [BC_CLUE_STRAIGHT] = { trace_straight, trace_span, 0x12BFAE, 0.26 },
  [BC_CLUE_JOINT] = { trace_joint },
  [BC_CLUE_ROPE] = { trace_tag },
};

static void
trace_plate (const Canvas *canvas)
{
  const BcClue *clue = &canvas->look->clue;
  BcBox box = bc_clue_is_board (clue) ? canvas->place->box : canvas->place->label;

  pictures[clue->kind].trace_plate (canvas->cr,
                                    (BcBox){ box.x + 1, box.y + 1, box.width - 2, box.height - 2 });
}

/* From the girder, down to its tag and back. */
static void
trace_rope (const Canvas *canvas)
{
  BcBox box = canvas->place->box;
  double left = box.x + 3;
  double right = box.x + box.width - 3;
  double low = canvas->place->label.y + canvas->place->label.height / 2;
  double bend = MIN (low - box.y, 0.2 * box.width);

  cairo_move_to (canvas->cr, left, box.y);
  cairo_arc_negative (canvas->cr, left + bend, low - bend, bend, G_PI, G_PI_2);
  cairo_arc_negative (canvas->cr, right - bend, low - bend, bend, G_PI_2, 0);
  cairo_line_to (canvas->cr, right, box.y);

  /* A knot at each end */
  bc_brush_oval (canvas->cr, left, box.y + 2, 2, 2);
  bc_brush_oval (canvas->cr, right, box.y + 2, 2, 2);
}

/* A hint's light is a broad glow, and the pointer's a fine ring. */
static void
draw_outline (const Canvas *canvas, void (*trace) (const Canvas *), double width)
{
  const BcPalette *palette = bc_palette_get ();
  BcLight light = canvas->look->light;

  if (light != BC_LIGHT_NONE)
    {
      trace (canvas);
      bc_brush_stroke (canvas->cr, light == BC_LIGHT_HINT ? palette->gold : palette->pointer, 1,
                       width + (light == BC_LIGHT_HINT ? 2 * HALO - 2 : 5));
    }

  trace (canvas);
  bc_brush_stroke (canvas->cr, light == BC_LIGHT_HINT ? LIT_INK : palette->ink, canvas->alpha,
                   width);
}

static void
draw_emblem (const Canvas *canvas, void (*trace) (cairo_t *), BcPoint at, double size)
{
  cairo_save (canvas->cr);
  cairo_translate (canvas->cr, at.x, at.y);
  cairo_scale (canvas->cr, size, size);
  trace (canvas->cr);
  cairo_restore (canvas->cr);
  bc_brush_stroke (canvas->cr, canvas->ink, canvas->ink_alpha, MAX (1.5, 0.42 * size));
}

/* One under each place where two steps meet, to count them by. */
static void
draw_notches (const Canvas *canvas)
{
  BcBox box = canvas->place->box;
  guint n_steps = canvas->look->clue.last - canvas->look->clue.first + 1;

  for (guint i = 1; i < n_steps; i++)
    {
      double x = box.x - 1 + (box.width + 2) * i / n_steps;

      bc_brush_line (canvas->cr, x, box.y + box.height - 1, x, box.y + 1.12 * box.height);
    }
  bc_brush_stroke (canvas->cr, bc_palette_get ()->ink, canvas->alpha, 1.5);
}

static void
choose_colors (Canvas *canvas)
{
  const BcPalette *palette = bc_palette_get ();
  const BcClueLook *look = canvas->look;
  gboolean is_dim = look->verdict == BC_VERDICT_SATISFIED && look->light == BC_LIGHT_NONE;

  canvas->plate = bc_color_mix (palette->plate, pictures[look->clue.kind].tint,
                                palette->high_contrast ? 0 : pictures[look->clue.kind].tinge);
  canvas->ink = palette->ink;
  canvas->cord = is_dim ? bc_color_mix (HEMP, palette->plate, 0.6) : HEMP;
  canvas->alpha = !is_dim ? 1 : look->clue.kind == BC_CLUE_ROPE ? DIM_ROPE_ALPHA : DIM_ALPHA;
  canvas->ink_alpha = is_dim ? 0.82 : 1;

  if (look->verdict == BC_VERDICT_BROKEN)
    {
      canvas->plate = canvas->cord = palette->broke_ink;
      canvas->ink = palette->plate;
    }
  else if (look->light == BC_LIGHT_HINT)
    {
      canvas->plate = canvas->cord = palette->gold;
      canvas->ink = LIT_INK;
    }
}

void
bc_clue_draw (GtkSnapshot *snapshot, GtkWidget *widget, const BcCluePlace *place,
              const BcClueLook *look)
{
  const BcClue *clue = &look->clue;
  BcBox box = place->box;
  BcPoint at = { place->label.x + place->label.width / 2,
                 place->label.y + place->label.height / 2 };
  const char count[] = { look->is_sample ? '?' : (char) ('0' + clue->value), '\0' };
  double size = MIN (place->label.height, 0.72 * place->label.width);
  g_autoptr (cairo_t) cr =
      bc_brush_begin (snapshot, (BcBox){ box.x - 2 * HALO, box.y - HALO, box.width + 4 * HALO,
                                         1.2 * box.height + 2 * HALO });
  Canvas canvas = { cr, place, look };

  choose_colors (&canvas);
  if (clue->kind == BC_CLUE_ROPE)
    {
      double thickness = MAX (2.4, 0.13 * place->label.height);

      draw_outline (&canvas, trace_rope, thickness + 2.6);
      trace_rope (&canvas);
      bc_brush_stroke (cr, canvas.cord, 1, thickness);
    }

  draw_outline (&canvas, trace_plate, 2.6);
  trace_plate (&canvas);
  cairo_set_operator (cr, CAIRO_OPERATOR_SOURCE); /* a dim plate must not show its own outline */
  bc_brush_fill (cr, canvas.plate, MIN (1, canvas.alpha + 0.25));
  cairo_set_operator (cr, CAIRO_OPERATOR_OVER);

  if (!bc_clue_is_board (clue))
    {
      draw_emblem (&canvas, clue->value == 0 ? trace_equals : trace_not_equals, at,
                   0.25 * MIN (place->label.width, place->label.height));
      return;
    }

  draw_notches (&canvas);
  at.y += 0.04 * box.height;
  draw_emblem (&canvas, pictures[clue->kind].trace_emblem, (BcPoint){ at.x - 0.36 * size, at.y },
               0.19 * size);
  bc_brush_text (snapshot, widget, count, (BcPoint){ at.x + 0.32 * size, at.y }, 0.76 * size,
                 bc_color_to_rgba (canvas.ink, canvas.ink_alpha));
}
