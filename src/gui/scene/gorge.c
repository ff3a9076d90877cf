/* The gorge is a row of cliffs that jut in from the left and the right by turns. Each is the same
 * shape, scaled toward the horizon and faded into the haze. */

#include "gui/scene/gorge.h"

#include "gui/scene/sky.h"

#include <math.h>

#define N_CLIFFS 10
#define FURTHEST_SCALE 0.09
#define SCALE_STEP 1.29

#define BOAT_SCALE 0.48
#define N_BENDS 60
#define N_RIPPLES 40
#define N_TREES 130

/* Sizes are those at scale 1, which is the bottom of the frame. */
typedef struct
{
  cairo_t *cr;
  const BcScenery *scenery;
  const BcFrame *frame;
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

static void
draw_ridges (const Gorge *gorge)
{
  double width = gorge->frame->width;
  double horizon = gorge->vanishing_point.y;
  guint n_points = 2 * (guint) ceil (width / (1.5 * horizon));

  cairo_move_to (gorge->cr, 0, horizon + 2);
  for (guint i = 0; i <= n_points; i++)
    {
      double x = width * i / n_points;
      double rise = (i % 2 ? 0.6 : 0.2) + 0.4 * bc_brush_scatter (i, 2);
      double out = MIN (1, 0.1 + 3 * fabs (x - gorge->vanishing_point.x) / width);

      cairo_line_to (gorge->cr, x, horizon * (1 - 0.3 * rise * out));
    }
  cairo_line_to (gorge->cr, width, horizon + 2);
  bc_brush_fill (gorge->cr, gorge->scenery->haze, 1);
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

      bc_brush_line (cr, at.x - half, at.y, at.x + half, at.y);
    }
  bc_brush_stroke (cr, scenery->foam, 0.35, MAX (1, 0.0014 * gorge->breadth));
}

/* The trees are tiny, which tells how far down the floor is. */
static void
draw_forest (const Gorge *gorge)
{
  for (guint i = 0; i < N_TREES; i++)
    {
      double scale = 0.3 + 0.7 * i / N_TREES;
      double out = (i % 2 ? -1 : 1) * (0.15 + 0.2 * bc_brush_scatter (i * i, 2));
      BcPoint at = place (gorge, scale, get_bend (scale) + out, 1);
      double size = gorge->river * scale * (0.03 + 0.016 * bc_brush_scatter (i, 1));

      bc_brush_polygon (gorge->cr,
                        (BcPoint[]){ { at.x - 0.33 * size, at.y },
                                     { at.x + 0.33 * size, at.y },
                                     { at.x, at.y - size } },
                        3);
    }
  bc_brush_fill (gorge->cr, gorge->scenery->tree, 0.5);
}

/* @side is -1 for the left, and 1 for the right. */
static void
draw_cliff (const Gorge *gorge, guint index, double scale, double side)
{
  /* From the rim down to the floor: how far out, and how far down. */
  static const BcPoint profile[] = {
    { 0.62, 0 },    { 0.6, 0.17 },  { 0.53, 0.21 }, { 0.51, 0.45 },
    { 0.44, 0.51 }, { 0.42, 0.76 }, { 0.36, 0.83 }, { 0.27, 1 },
  };
  const BcScenery *scenery = gorge->scenery;
  cairo_t *cr = gorge->cr;
  double edge = side < 0 ? 0 : gorge->frame->width;
  BcPoint face[G_N_ELEMENTS (profile)];
  BcPoint rim;
  BcPoint foot;

  for (guint i = 0; i < G_N_ELEMENTS (profile); i++)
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

static void
draw_boat (const Gorge *gorge, BcPoint at, double size)
{
  static const BcPoint hull[] = { { -0.5, -0.16 }, { 0.55, -0.16 }, { 0.35, 0 }, { -0.38, 0 } };
  static const BcPoint sail[] = { { 0.02, -0.24 }, { 0.02, -1 }, { 0.48, -0.24 } };
  static const BcPoint jib[] = { { -0.06, -0.24 }, { -0.06, -0.8 }, { -0.38, -0.24 } };
  cairo_t *cr = gorge->cr;

  cairo_save (cr);
  cairo_translate (cr, at.x, at.y);
  cairo_scale (cr, size, size);

  bc_brush_line (cr, -0.9, 0.03, 0.5, 0.03);
  bc_brush_stroke (cr, gorge->scenery->foam, 0.5, 0.07);
  bc_brush_polygon (cr, hull, G_N_ELEMENTS (hull));
  bc_brush_fill (cr, gorge->scenery->tower, 1);
  bc_brush_polygon (cr, sail, G_N_ELEMENTS (sail));
  bc_brush_polygon (cr, jib, G_N_ELEMENTS (jib));
  bc_brush_fill (cr, gorge->scenery->foam, 1);

  cairo_restore (cr);
}

/* They fly below the bridge. */
static void
draw_birds (const Gorge *gorge, BcPoint at, double size)
{
  static const BcPoint flock[] = { { 0, 0 }, { 3, -1.4 }, { -2.6, -2 } };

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
bc_gorge_draw (cairo_t *cr, const BcScenery *scenery, const BcFrame *frame)
{
  const BcBox *stage = &frame->stage;
  double horizon = stage->y + 0.13 * stage->height;
  Gorge gorge = {
    .cr = cr,
    .scenery = scenery,
    .frame = frame,
    .vanishing_point = { stage->x + stage->width / 2, horizon },
    .breadth = MAX (stage->width, 0.6 * frame->height),
    .rim = 0.17 * stage->height,
    .river = MIN (1.15 * (frame->height - horizon), 1.75 * stage->height),
  };

  if (bc_palette_get ()->high_contrast)
    {
      cairo_rectangle (cr, 0, 0, frame->width, frame->height);
      bc_brush_fill (cr, scenery->sky, 1);
      return;
    }

  bc_sky_draw (cr, scenery, (BcBox){ 0, 0, frame->width, horizon }, gorge.vanishing_point.x);
  draw_ridges (&gorge);
  draw_floor (&gorge);
  draw_forest (&gorge);
  draw_boat (&gorge, place (&gorge, BOAT_SCALE, get_bend (BOAT_SCALE), 1), 0.04 * stage->height);

  for (guint i = 0; i < N_CLIFFS; i++)
    draw_cliff (&gorge, i, FURTHEST_SCALE * pow (SCALE_STEP, i), i % 2 ? -1 : 1);

  draw_birds (&gorge, place (&gorge, 0.46, -0.42, 1), 0.018 * stage->height);
}
