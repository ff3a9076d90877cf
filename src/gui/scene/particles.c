/* Each effect is drawn in rows, around where it starts, for a time that runs from 0 to 1. */

#include "gui/scene/particles.h"

#include <math.h>

#define N_SPARKLES 6
#define N_SHARDS 22
#define N_CONFETTI 44
#define N_SPARKS 16
#define N_ROCKETS 7

/* The part of a celebration that one firework lasts. */
#define ROCKET_LIFE 0.3

static cairo_t *
begin (GtkSnapshot *snapshot, BcPoint origin, double row, BcBox reach)
{
  cairo_t *cr =
      bc_brush_begin (snapshot, (BcBox){ origin.x + reach.x * row, origin.y + reach.y * row,
                                         reach.width * row, reach.height * row });

  cairo_translate (cr, origin.x, origin.y);
  cairo_scale (cr, row, row);
  return cr;
}

static BcColor
get_party_color (guint index)
{
  return bc_palette_get_player (index % (BC_MAX_PLAYERS - 1) + 1);
}

/* A flake that tumbles, and so looks flat at times. */
static void
trace_flake (cairo_t *cr, BcPoint at, double size, double angle, guint n_corners)
{
  BcPoint corners[4];

  for (guint i = 0; i < n_corners; i++)
    {
      double turn = angle + 2 * G_PI * i / n_corners;

      corners[i] = (BcPoint){ at.x + size * cos (turn),
                              at.y + size * sin (turn) * (0.65 + 0.35 * cos (1.7 * angle)) };
    }
  bc_brush_polygon (cr, corners, n_corners);
}

static void
draw_sparkles (GtkSnapshot *snapshot, BcPoint origin, double row, double t)
{
  g_autoptr (cairo_t) cr = begin (snapshot, origin, row, (BcBox){ -0.9, -0.9, 1.8, 1.5 });
  double spread = 0.35 + 0.4 * adw_easing_ease (ADW_EASE_OUT_CUBIC, t);

  for (guint i = 0; i < N_SPARKLES; i++)
    {
      double turn = 2 * G_PI * i / N_SPARKLES;

      bc_brush_star (cr, (BcPoint){ spread * cos (turn), 0.8 * spread * sin (turn) - 0.15 },
                     0.12 * (1 - t * t));
    }
  bc_brush_fill (cr, bc_palette_get ()->gold, 1);
}

/* They burst up from the pane, which is @width wide, and shrink as they fall @drop. */
static void
draw_shards (GtkSnapshot *snapshot, BcPoint origin, double row, double width, double drop, double t)
{
  const BcPalette *palette = bc_palette_get ();
  double half = width / 2 + 0.9;
  g_autoptr (cairo_t) cr =
      begin (snapshot, origin, row, (BcBox){ -half, -1.2, 2 * half, drop + 2 });

  for (guint i = 0; i < N_SHARDS; i++)
    {
      double leap = 0.4 + 2.4 * bc_brush_scatter (i, 2);
      double fall = drop * (0.7 + 0.3 * bc_brush_scatter (i, 3));
      BcPoint at = { (bc_brush_scatter (i, 0) - 0.5) * (0.8 * width + 1.4 * sqrt (t)),
                     0.7 * (bc_brush_scatter (i, 1) - 0.5) - leap * t + (leap + fall) * t * t };
      double size = (0.06 + 0.1 * bc_brush_scatter (i * i, 1)) * (1 - 0.55 * t);
      double alpha = MIN (1, 4 * (1 - t));

      trace_flake (cr, at, size, i + (i % 2 ? 9 : -7) * t, 3);
      bc_brush_fill (cr, palette->pane, 0.85 * alpha);
      trace_flake (cr, at, size, i + (i % 2 ? 9 : -7) * t, 3);
      bc_brush_stroke (cr, palette->pane_rim, alpha, 0.018);
    }
}

/* One volley, shot up and back over the bridge. */
static void
draw_confetti (cairo_t *cr, guint volley, double t)
{
  double spread = 1 - pow (1 - t, 4);

  for (guint i = volley * N_CONFETTI; i < (volley + 1) * N_CONFETTI && t > 0; i++)
    {
      BcPoint at = { (4.2 * bc_brush_scatter (i, 0) - 3.1) * spread + 0.06 * sin (i + 14 * t),
                     -0.5 - (0.3 + 2.2 * bc_brush_scatter (i, 1)) * spread + 1.9 * t * t };

      trace_flake (cr, at, 0.075, i + 16 * t, 4);
      bc_brush_fill (cr, get_party_color (i), MIN (1, 5 * (1 - t)));
    }
}

static void
draw_firework (GtkSnapshot *snapshot, BcPoint origin, double row, guint index, double t)
{
  g_autoptr (cairo_t) cr = begin (snapshot, origin, row, (BcBox){ -1.1, -1.1, 2.2, 2.4 });
  double outer = adw_easing_ease (ADW_EASE_OUT_CUBIC, t);
  double sag = 0.2 * t * t;

  for (guint ring = 0; ring < 2; ring++)
    {
      for (guint i = 0; i < N_SPARKS; i++)
        {
          double turn = 2 * G_PI * (i + 0.5 * ring) / N_SPARKS;
          double tip = outer * (ring == 0 ? 1 : 0.6);
          double tail = tip * (0.55 + 0.44 * t);

          bc_brush_line (cr, tail * cos (turn), tail * sin (turn) + sag, tip * cos (turn),
                         tip * sin (turn) + sag);
        }
      bc_brush_stroke (cr, ring == 0 ? get_party_color (2 * index) : 0xFFFFFF, MIN (1, 3 * (1 - t)),
                       0.07);
    }
}

/* A better crossing gets more volleys, and a flawless one fireworks all along the bridge. */
static void
draw_celebration (GtkSnapshot *snapshot, const BcGeometry *geometry, BcMerit merit, BcPoint origin,
                  double t)
{
  g_autoptr (cairo_t) cr = begin (snapshot, origin, geometry->row, (BcBox){ -3.3, -3.1, 4.6, 4.4 });
  double life = 1 / (1 + 0.4 * merit);

  for (guint volley = 0; volley <= merit; volley++)
    draw_confetti (cr, volley, MIN (1, t / life - 0.4 * volley));

  for (guint i = 0; i < N_ROCKETS && merit == BC_MERIT_FLAWLESS; i++)
    {
      double age = (t - (1 - ROCKET_LIFE) * i / (N_ROCKETS - 1)) / ROCKET_LIFE;
      BcPoint at = bc_geometry_project (
          geometry, geometry->length * (0.85 - 0.75 * i / (N_ROCKETS - 1)), geometry->top);

      at.y -= geometry->headroom * (0.25 + 0.45 * bc_brush_scatter (i, 2));
      if (age > 0 && age < 1)
        draw_firework (snapshot, at, geometry->row, i, age);
    }
}

void
bc_particles_draw (GtkSnapshot *snapshot, const BcGeometry *geometry, const BcMotion *motion,
                   double time_ms)
{
  double start_ms = bc_motion_get_climax_ms (motion);
  double end_ms = bc_motion_get_duration_ms (motion);
  BcPose pose = bc_motion_get_last_pose (motion);
  BcPoint origin = bc_geometry_get_footing (geometry, pose.column, pose.row);
  double row = geometry->row;
  double t;

  if (time_ms < start_ms || time_ms >= end_ms)
    return;

  t = (time_ms - start_ms) / (end_ms - start_ms);
  if (motion->ending == BC_ENDING_STAND)
    draw_sparkles (snapshot, origin, row, t);
  else if (motion->ending == BC_ENDING_FALL)
    draw_shards (snapshot, origin, row, geometry->pitch / row,
                 (geometry->depth - origin.y) / row + 0.6, t);
  else if (motion->ending == BC_ENDING_CHEER)
    draw_celebration (snapshot, geometry, motion->merit, origin, t);
}
