/* The gorge is a row of cliffs that jut in from the left and the right by turns. Each is the same
 * shape, scaled toward the horizon and faded into the haze. */

#include "gui/scene/gorge.h"

#include "gui/scene/parts.h"
#include "gui/scene/sky.h"

#include <math.h>

#define N_CLIFFS 10
#define FURTHEST_SCALE 0.09
#define SCALE_STEP 1.29

#define CRAFT_PERCENT 48 /* of the way from the horizon */
#define N_OUTCROPS 5
#define N_BENDS 60
#define N_RIPPLES 40
#define N_PLANTS 70

/* Sizes are those at scale 1, which is the bottom of the frame. */
typedef struct
{
  cairo_t *cr;
  const BcScenery *scenery;
  const BcFrame *frame;
  const BcGeometry *bridge;
  BcPoint vanishing_point;
  double breadth;
  double rim;   /* below the horizon */
  double river; /* below the horizon */
} Gorge;

/* The point that is @out from the middle and @down from the rim to the floor. */
static BcPoint
place (const Gorge *gorge, double scale, double out, double down)
{
  return (BcPoint){ gorge->vanishing_point.x + out * gorge->breadth * scale,
                    gorge->vanishing_point.y + adw_lerp (gorge->rim, gorge->river, down) * scale };
}

static BcColor
fade (const Gorge *gorge, BcColor color, double scale)
{
  return bc_color_mix (gorge->scenery->haze, color, MIN (1, 0.08 + 1.15 * scale));
}

/* The peaks are lower toward the middle, where the river comes from. */
static void
draw_skyline (const Gorge *gorge)
{
  double width = gorge->frame->width;
  double horizon = gorge->vanishing_point.y;

  for (guint i = 0; 0.62 * i * horizon < width + horizon; i++)
    {
      double x = (0.62 * i + 0.4 * bc_brush_scatter (i, 0) - 0.4) * horizon;
      double out = MIN (1, 0.2 + 3 * fabs (x - gorge->vanishing_point.x) / width);

      bc_parts_draw_peak (gorge->cr, gorge->scenery, (BcPoint){ x, horizon + 2 },
                          horizon * out * (0.22 + 0.16 * bc_brush_scatter (i, 2)),
                          gorge->scenery->parts->has_outcrops ? 0.62 : 0.92);
    }
}

/* How far out from the middle the river runs. */
static double
get_bend (double scale)
{
  return 0.11 * sin (5.2 * log (scale) + 3.3);
}

static void
trace_river (const Gorge *gorge, double half)
{
  for (int i = -N_BENDS; i <= N_BENDS; i++)
    {
      double scale = 0.02 + 1.2 * pow ((double) i / N_BENDS, 2);
      BcPoint at = place (gorge, scale, get_bend (scale) + (i < 0 ? -half : half), 1);

      cairo_line_to (gorge->cr, at.x, at.y);
    }
}

static void
draw_floor (const Gorge *gorge)
{
  const BcScenery *scenery = gorge->scenery;
  cairo_t *cr = gorge->cr;
  double horizon = floor (gorge->vanishing_point.y);
  double near = horizon + 0.9 * gorge->river;

  cairo_rectangle (cr, 0, horizon, gorge->frame->width, gorge->frame->height - horizon);
  bc_brush_fill_fade (cr, scenery->haze, horizon, scenery->valley, near);

  trace_river (gorge, 0.125);
  bc_brush_fill (cr, scenery->horizon, 0.4);
  trace_river (gorge, 0.105);
  bc_brush_fill_fade (cr, bc_color_mix (scenery->haze, scenery->water, 0.3), horizon,
                      scenery->water, horizon + 0.6 * gorge->river);

  for (guint i = 0; i < N_RIPPLES; i++)
    {
      double scale = 0.25 + 0.75 * bc_brush_scatter (i, 0);
      BcPoint at =
          place (gorge, scale, get_bend (scale) + 0.14 * (bc_brush_scatter (i, 1) - 0.5), 1);
      double half = gorge->breadth * scale * (0.005 + 0.01 * bc_brush_scatter (i, 2));

      if (!bc_geometry_is_among_clues (gorge->bridge, at.y, 0))
        bc_brush_line (cr, at.x - half, at.y, at.x + half, at.y);
    }
  bc_brush_stroke (cr, scenery->foam, 0.35, MAX (1, 0.0014 * gorge->breadth));
}

/* The plants are tiny, which tells how far down the floor is. */
static void
draw_plants (const Gorge *gorge)
{
  for (guint i = 0; i < N_PLANTS; i++)
    {
      double scale = 0.3 + 0.7 * i / N_PLANTS;
      double out = (i % 2 ? -1 : 1) * (0.15 + 0.2 * bc_brush_scatter (i * i, 2));
      double size = gorge->river * scale * (0.045 + 0.025 * bc_brush_scatter (i, 1));
      BcPoint at = place (gorge, scale, get_bend (scale) + out, 1);

      if (!bc_geometry_is_among_clues (gorge->bridge, at.y - size / 2, size / 2))
        bc_parts_trace (gorge->cr, gorge->scenery->parts->plant, at, size);
    }
  bc_brush_fill (gorge->cr, gorge->scenery->tree, 0.7);
}

/* It drifts down the river until it is clear of a puzzle. The tallest is a balloon. */
static void
draw_craft (const Gorge *gorge, double size)
{
  for (int percent = CRAFT_PERCENT; percent < 100; percent++)
    {
      BcPoint at = place (gorge, percent / 100.0, get_bend (percent / 100.0), 1);

      if (!bc_geometry_is_among_clues (gorge->bridge, at.y - size, 1.5 * size))
        {
          bc_parts_draw_craft (gorge->cr, gorge->scenery, at, size);
          return;
        }
    }
}

/* They stand on each bank of the river by turns, low enough to show under a puzzle. */
static void
draw_outcrops (const Gorge *gorge)
{
  for (guint i = 0; i < N_OUTCROPS && gorge->scenery->parts->has_outcrops; i++)
    {
      double scale = 0.5 + 0.085 * i;
      double size = scale * MIN (0.15 * gorge->river, 0.13 * gorge->breadth);
      BcPoint at = place (gorge, scale, get_bend (scale) + (i % 2 ? 0.28 : -0.28), 1);

      bc_parts_draw_peak (gorge->cr, gorge->scenery, at, size, 0.5 * (0.85 - scale));
    }
}

/* @side is -1 for the left, and 1 for the right. */
static void
draw_cliff (const Gorge *gorge, guint index, double scale, double side)
{
  const BcPoint *profile = gorge->scenery->parts->cliff;
  const BcScenery *scenery = gorge->scenery;
  cairo_t *cr = gorge->cr;
  double edge = side < 0 ? 0 : gorge->frame->width;
  BcPoint face[BC_CLIFF_CORNERS];
  BcPoint rim;
  BcPoint foot;

  for (guint i = 0; i < BC_CLIFF_CORNERS; i++)
    face[i] =
        place (gorge, scale, side * (profile[i].x + 0.035 * bc_brush_scatter (index + 3 * i, 2)),
               profile[i].y);
  rim = face[0];
  foot = face[G_N_ELEMENTS (face) - 1];

  cairo_move_to (cr, edge, round (rim.y));
  for (guint i = 0; i < G_N_ELEMENTS (face); i++)
    cairo_line_to (cr, face[i].x, round (face[i].y));
  cairo_line_to (cr, edge, foot.y + 0.45 * fabs (edge - foot.x)); /* toward the viewer */
  bc_brush_fill_strata (cr, fade (gorge, scenery->rock, scale), rim.y,
                        fade (gorge, scenery->rock_shade, scale), foot.y);

  /* Light falls on each ledge. */
  for (guint i = 1; i + 2 < G_N_ELEMENTS (face); i += 2)
    {
      double back = face[i].x + side * 0.5 * gorge->breadth * scale;
      const BcPoint ledge[] = { face[i], face[i + 1], { back, face[i].y } };

      bc_brush_polygon (cr, ledge, G_N_ELEMENTS (ledge));
    }
  bc_brush_fill (cr, scenery->horizon, 0.22);

  bc_brush_polygon (cr,
                    (BcPoint[]){ { edge, rim.y },
                                 rim,
                                 { rim.x + side * 0.05 * gorge->breadth * scale,
                                   rim.y - 0.25 * gorge->rim * scale },
                                 { edge, rim.y - 0.25 * gorge->rim * scale } },
                    4);
  bc_brush_fill_soft (cr, fade (gorge, scenery->grass, scale), 0.005 * gorge->breadth * scale);
}

/* They fly below the bridge. */
static void
draw_birds (const Gorge *gorge, BcPoint at, double size)
{
  static const BcPoint flock[] = { { 0, 0 }, { 3, -1.4 }, { -2.6, -2 } };

  if (bc_geometry_is_among_clues (gorge->bridge, at.y - size, 2 * size))
    return;

  for (gsize i = 0; i < G_N_ELEMENTS (flock); i++)
    {
      cairo_move_to (gorge->cr, at.x + size * (flock[i].x - 1), at.y + size * flock[i].y);
      cairo_rel_curve_to (gorge->cr, 0.3 * size, -0.4 * size, 0.8 * size, -0.2 * size, size,
                          0.3 * size);
      cairo_rel_curve_to (gorge->cr, 0.2 * size, -0.5 * size, 0.7 * size, -0.7 * size, size,
                          -0.3 * size);
    }
  bc_brush_stroke (gorge->cr, gorge->scenery->foam, 0.9, 0.22 * size);
}

void
bc_gorge_draw (cairo_t *cr, const BcScenery *scenery, const BcFrame *frame,
               const BcGeometry *bridge)
{
  const BcBox *stage = &frame->stage;
  double horizon = stage->y + 0.13 * stage->height;
  Gorge gorge = {
    .cr = cr,
    .scenery = scenery,
    .frame = frame,
    .bridge = bridge,
    .vanishing_point = { stage->x + stage->width / 2, horizon },
    .breadth = MAX (stage->width, 0.6 * frame->height),
    .rim = 0.17 * stage->height,
    .river = MIN (1.15 * (frame->height - horizon), 1.75 * stage->height),
  };

  if (bc_palette_get ()->high_contrast || stage->height <= 0)
    {
      cairo_rectangle (cr, 0, 0, frame->width, frame->height);
      bc_brush_fill (cr, scenery->sky, 1);
      return;
    }

  bc_sky_draw (cr, scenery, bridge, (BcBox){ 0, 0, frame->width, horizon },
               gorge.vanishing_point.x);
  draw_skyline (&gorge);
  draw_floor (&gorge);
  draw_plants (&gorge);
  draw_craft (&gorge, 0.04 * stage->height);

  for (guint i = 0; i < N_CLIFFS; i++)
    draw_cliff (&gorge, i, FURTHEST_SCALE * pow (SCALE_STEP, i), i % 2 ? -1 : 1);

  draw_outcrops (&gorge);
  draw_birds (&gorge, place (&gorge, 0.46, -0.42, 1), 0.018 * stage->height);
}
