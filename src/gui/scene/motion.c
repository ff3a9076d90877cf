#include "gui/scene/motion.h"

#include <adwaita.h>
#include <math.h>

#define HOP_MS 170
#define RETURN_MS 320
#define DROP_MS 700
#define CHEER_MS 1200

#define HOP_HEIGHT 0.4
#define BANK_ROW 1.1

BcMotion
bc_motion_plan (const BcPose *from, const BcGame *game)
{
  BcMotion motion = { BC_MOTION_RETURN, *from, { .column = -1, .row = BANK_ROW } };
  guint step;

  if (game == NULL || game->steps == 0)
    return motion;

  step = game->steps - 1;
  motion.landing.column = step;
  motion.landing.row = bc_game_get_trodden_pane (game, step) == BC_PANE_UPPER ? 0 : 1;

  if (game->fell)
    motion.kind = BC_MOTION_FALL;
  else
    motion.kind = game->phase == BC_PHASE_WON ? BC_MOTION_ARRIVE : BC_MOTION_HOP;

  return motion;
}

guint
bc_motion_get_duration_ms (const BcMotion *motion)
{
  static const guint durations[] = {
    [BC_MOTION_HOP] = HOP_MS,
    [BC_MOTION_FALL] = HOP_MS + DROP_MS,
    [BC_MOTION_ARRIVE] = 2 * HOP_MS + CHEER_MS,
    [BC_MOTION_RETURN] = RETURN_MS,
  };

  return durations[motion->kind];
}

static double
progress (double time_ms, double start_ms, double duration_ms)
{
  return CLAMP ((time_ms - start_ms) / duration_ms, 0, 1);
}

static BcPose
hop (const BcPose *from, const BcPose *to, double t)
{
  double along = adw_easing_ease (ADW_EASE_OUT_SINE, t);

  if (t >= 1)
    return *to;

  return (BcPose){
    .column = adw_lerp (from->column, to->column, along),
    .row = adw_lerp (from->row, to->row, along),
    .lift = adw_lerp (from->lift, 0, t) * 0.5 + 4 * HOP_HEIGHT * t * (1 - t),
    .sunk = adw_lerp (from->sunk, 0, along),
  };
}

static BcPose
drop (BcPose pose, double t)
{
  /* It gathers speed until the umbrella opens, half way down. */
  pose.sunk = adw_easing_ease (ADW_EASE_IN_OUT_CUBIC, t);
  pose.burst = t;
  return pose;
}

static BcPose
arrive (const BcPose *last_pane, double time_ms)
{
  const BcPose bank = { .column = last_pane->column + 1, .row = BANK_ROW };
  BcPose pose = hop (last_pane, &bank, progress (time_ms, 0, HOP_MS));
  double t = progress (time_ms, HOP_MS, CHEER_MS);

  pose.lift += HOP_HEIGHT * (1 - t) * fabs (sin (3 * G_PI * t));
  pose.cheer = MIN (1, 8 * t);
  pose.burst = t;
  return pose;
}

BcPose
bc_motion_get_pose (const BcMotion *motion, double time_ms)
{
  double first_ms = motion->kind == BC_MOTION_RETURN ? RETURN_MS : HOP_MS;

  if (time_ms > HOP_MS && motion->kind == BC_MOTION_FALL)
    return drop (motion->landing, progress (time_ms, HOP_MS, DROP_MS));

  if (time_ms > HOP_MS && motion->kind == BC_MOTION_ARRIVE)
    return arrive (&motion->landing, time_ms - HOP_MS);

  return hop (&motion->from, &motion->landing, progress (time_ms, 0, first_ms));
}
