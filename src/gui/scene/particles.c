/* Each effect is drawn in rows, around where it starts, for a time that runs from 0 to 1. */

#include "gui/scene/particles.h"

#include <math.h>

#define N_SPARKLES 6
#define N_SHARDS 22
#define N_CONFETTI 44
#define N_SPARKS 16
#define N_ROCKETS 6
#define N_COLORS (BC_MAX_PLAYERS - 1)

/* The part of a volley that passes before the next. */
#define VOLLEY_GAP 0.4

/* A flawless crossing has fireworks, two at a time, and then confetti. In parts of the whole: */
#define ROCKET_LIFE 0.17
#define FINALE_AT 0.52

/* Effects grow no further than this, in pixels to a row. All that they cover is repainted on each
 * frame, which is slow without a GPU. */
#define MAX_ROW 76

typedef struct
{
  BcPoint origin;
  double row;
  double t;
  double width, drop; /* of the pane that broke, and of the fall */
  guint n_volleys;    /* of confetti */
  BcColor color;      /* of a firework */
} Effect;

static const Effect *
begin (cairo_t *cr, const Effect *effect)
{
  cairo_translate (cr, effect->origin.x, effect->origin.y);
  cairo_scale (cr, effect->row, effect->row);
  return effect;
}

static BcColor
get_party_color (guint index)
{
  return bc_palette_get_player (index % N_COLORS + 1);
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
draw_sparkles (cairo_t *cr, gconstpointer data)
{
  double t = begin (cr, data)->t;
  double spread = 0.35 + 0.4 * adw_easing_ease (ADW_EASE_OUT_CUBIC, t);

  for (guint i = 0; i < N_SPARKLES; i++)
    {
      double turn = 2 * G_PI * i / N_SPARKLES;

      bc_brush_star (cr, (BcPoint){ spread * cos (turn), 0.8 * spread * sin (turn) - 0.15 },
                     0.12 * (1 - t * t));
    }
  bc_brush_fill (cr, bc_palette_get ()->gold, 1);
}

/* They burst up from the pane, and shrink as they fall. */
static void
draw_shards (cairo_t *cr, gconstpointer data)
{
  const BcPalette *palette = bc_palette_get ();
  const Effect *effect = begin (cr, data);
  double t = effect->t;

  for (guint i = 0; i < N_SHARDS; i++)
    {
      double leap = 0.4 + 2.4 * bc_brush_scatter (i, 2);
      double fall = effect->drop * (0.7 + 0.3 * bc_brush_scatter (i, 3));
      BcPoint at = { (bc_brush_scatter (i, 0) - 0.5) * (0.8 * effect->width + 1.4 * sqrt (t)),
                     0.7 * (bc_brush_scatter (i, 1) - 0.5) - leap * t + (leap + fall) * t * t };
      double size = (0.06 + 0.1 * bc_brush_scatter (i * i, 1)) * (1 - 0.55 * t);
      double alpha = MIN (1, 4 * (1 - t));

      trace_flake (cr, at, size, i + (i % 2 ? 9 : -7) * t, 3);
      bc_brush_fill (cr, palette->pane, 0.85 * alpha);
      trace_flake (cr, at, size, i + (i % 2 ? 9 : -7) * t, 3);
      bc_brush_stroke (cr, palette->pane_rim, alpha, 0.018);
    }
}

/* One volley, shot up and back over the bridge. There is none unless @t is between 0 and 1.
 * All the flakes of a colour take one fill. */
static void
draw_volley (cairo_t *cr, guint volley, double t)
{
  double spread = 1 - pow (1 - t, 4);

  for (guint color = 0; color < N_COLORS && t > 0 && t < 1; color++)
    {
      for (guint i = volley * N_CONFETTI + color; i < (volley + 1) * N_CONFETTI; i += N_COLORS)
        {
          BcPoint at = { (4.2 * bc_brush_scatter (i, 0) - 3.1) * spread + 0.06 * sin (i + 14 * t),
                         -0.5 - (0.3 + 2.2 * bc_brush_scatter (i, 1)) * spread + 1.9 * t * t };

          trace_flake (cr, at, 0.075, i + 16 * t, 4);
        }
      bc_brush_fill (cr, get_party_color (color), MIN (1, 5 * (1 - t)));
    }
}

static void
draw_confetti (cairo_t *cr, gconstpointer data)
{
  const Effect *effect = begin (cr, data);
  double span = 1 + VOLLEY_GAP * (effect->n_volleys - 1);

  for (guint volley = 0; volley < effect->n_volleys; volley++)
    draw_volley (cr, volley, effect->t * span - VOLLEY_GAP * volley);
}

/* A kite that points outward, from @tail to @tip. */
static void
trace_spark (cairo_t *cr, double turn, double tail, double tip)
{
  double widest = adw_lerp (tail, tip, 0.8);
  const BcPoint kite[] = { { tail, 0 }, { widest, -0.05 }, { tip, 0 }, { widest, 0.05 } };

  cairo_save (cr);
  cairo_rotate (cr, turn);
  bc_brush_polygon (cr, kite, G_N_ELEMENTS (kite));
  cairo_restore (cr);
}

static void
draw_firework (cairo_t *cr, gconstpointer data)
{
  const Effect *effect = begin (cr, data);
  double t = effect->t;
  BcColor heart = bc_palette_get ()->night ? 0xFFFFFF : 0xD5443A;
  double outer = adw_easing_ease (ADW_EASE_OUT_CUBIC, t);

  cairo_translate (cr, 0, 0.2 * t * t);

  for (guint ring = 0; ring < 2; ring++)
    {
      double tip = outer * (ring == 0 ? 1 : 0.6);

      for (guint i = 0; i < N_SPARKS; i++)
        trace_spark (cr, 2 * G_PI * (i + 0.5 * ring) / N_SPARKS, tip * (0.4 + 0.5 * t), tip);
      bc_brush_fill (cr, ring == 0 ? effect->color : heart, MIN (1, 3 * (1 - t)));
    }
}

static void
draw_fireworks (GtkSnapshot *snapshot, const BcGeometry *geometry, const Effect *celebration)
{
  for (guint i = 0; i < N_ROCKETS; i++)
    {
      double turn = (double) i / (N_ROCKETS - 1);
      Effect rocket = {
        .origin =
            bc_geometry_project (geometry, geometry->length * (0.85 - 0.75 * turn), geometry->top),
        .row = celebration->row,
        .t = celebration->t / ROCKET_LIFE - 0.5 * i,
        .color = get_party_color (2 * i),
      };

      rocket.origin.y -= geometry->headroom * (0.25 + 0.45 * bc_brush_scatter (i, 2));
      if (rocket.t > 0 && rocket.t < 1)
        bc_brush_draw_tight (snapshot, draw_firework, &rocket);
    }
}

void
bc_particles_draw (GtkSnapshot *snapshot, const BcGeometry *geometry, const BcMotion *motion,
                   double time_ms)
{
  static const BcBrushFunc effects[] = {
    [BC_ENDING_STAND] = draw_sparkles,
    [BC_ENDING_FALL] = draw_shards,
    [BC_ENDING_CHEER] = draw_confetti,
    [BC_ENDING_RETURN] = NULL,
  };
  double start_ms = bc_motion_get_climax_ms (motion);
  double end_ms = bc_motion_get_duration_ms (motion);
  BcPose pose = bc_motion_get_last_pose (motion);
  Effect effect = {
    .origin = bc_geometry_get_footing (geometry, pose.column, pose.row),
    .row = MIN (geometry->row, MAX_ROW),
    .n_volleys = motion->merit > BC_MERIT_CROSSED ? 2 : 1,
  };

  if (time_ms < start_ms || time_ms >= end_ms || effects[motion->ending] == NULL)
    return;

  effect.t = (time_ms - start_ms) / (end_ms - start_ms);
  effect.width = geometry->pitch / effect.row;
  effect.drop = (geometry->depth - effect.origin.y) / effect.row + 0.6;

  if (motion->ending == BC_ENDING_CHEER && motion->merit == BC_MERIT_FLAWLESS)
    {
      draw_fireworks (snapshot, geometry, &effect);
      effect.t = (effect.t - FINALE_AT) / (1 - FINALE_AT);
    }

  bc_brush_draw_tight (snapshot, effects[motion->ending], &effect);
}
