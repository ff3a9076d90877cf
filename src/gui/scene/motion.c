#include "gui/scene/motion.h"

#include "core/game/journey.h"
#include "gui/scene/geometry.h"

#include <adwaita.h>
#include <math.h>

/* A leap to an untried pane, and the wait before it holds or breaks. Together they last as long as
 * the guard against double clicks. */
#define LEAP_MS 180
#define SUSPENSE_MS 220

#define HOP_MS 130
#define RUN_MS 70
#define DASH_MS 110 /* a run over steps that only the pencil has tried */
#define RELIEF_MS 320
#define DROP_MS 1000
#define RETURN_MS 700
#define ASHORE_MS 200

#define HOP_HEIGHT 0.42
#define WINNER_ROW 1 /* clear of the flag */

static const guint cheer_ms[] = {
  [BC_MERIT_CROSSED] = 1500,
  [BC_MERIT_NO_SLIPS] = 2000,
  [BC_MERIT_FLAWLESS] = 4000,
};

static BcEnding
get_ending (const BcGame *game)
{
  if (game == NULL || game->steps == 0)
    return BC_ENDING_RETURN;
  if (game->fell)
    return BC_ENDING_FALL;

  return game->phase == BC_PHASE_WON ? BC_ENDING_CHEER : BC_ENDING_STAND;
}

BcMotion
bc_motion_plan (const BcPose *from, const BcGame *game, guint n_steps, gboolean untried)
{
  BcMotion motion = { .from = *from, .ending = get_ending (game), .player = 1 };

  if (game == NULL)
    return motion;

  motion.n_hops = MIN (n_steps, game->steps);
  motion.hop_ms = n_steps > 1 ? (untried ? DASH_MS : RUN_MS) : (untried ? LEAP_MS : HOP_MS);
  motion.suspense_ms = untried && n_steps == 1 ? SUSPENSE_MS : 0;
  motion.merit = game->setup.level == BC_N_MAIN_LEVELS || game->setup.level == BC_N_LEVELS
                     ? BC_MERIT_FLAWLESS /* each end of the Journey has a crown */
                     : bc_game_get_merit (game);
  motion.player = bc_game_get_player (game, 0);

  for (guint hop = 0; hop < motion.n_hops; hop++)
    {
      guint step = game->steps - motion.n_hops + hop;

      motion.landings[hop] = (BcPose){
        .player = motion.player,
        .column = step,
        .row = bc_geometry_get_pane_row (bc_game_get_trodden_pane (game, step)),
      };
    }

  return motion;
}

guint
bc_motion_get_reveal_ms (const BcMotion *motion, guint hop)
{
  return hop < motion->n_hops ? (hop + 1) * motion->hop_ms + motion->suspense_ms : 0;
}

static guint
get_ending_start_ms (const BcMotion *motion)
{
  return motion->n_hops > 0 ? bc_motion_get_reveal_ms (motion, motion->n_hops - 1) : 0;
}

guint
bc_motion_get_climax_ms (const BcMotion *motion)
{
  return get_ending_start_ms (motion) + (motion->ending == BC_ENDING_CHEER ? ASHORE_MS : 0);
}

static guint
get_ending_ms (const BcMotion *motion)
{
  switch (motion->ending)
    {
    case BC_ENDING_FALL:
      return DROP_MS;
    case BC_ENDING_CHEER:
      return cheer_ms[motion->merit];
    case BC_ENDING_RETURN:
      return RETURN_MS;
    default:
      return motion->suspense_ms > 0 ? RELIEF_MS : 0;
    }
}

guint
bc_motion_get_duration_ms (const BcMotion *motion)
{
  return bc_motion_get_climax_ms (motion) + get_ending_ms (motion);
}

/* How far @t is through the part from @start to @end. */
static double
progress (double t, double start, double end)
{
  return t >= end ? 1 : MAX (0, (t - start) / (end - start));
}

/* From 0 up to 1, and back. */
static double
arc (double t)
{
  return 4 * t * (1 - t);
}

static BcPose
hop (const BcPose *from, BcPose to, double t, double height)
{
  double along = adw_easing_ease (ADW_EASE_OUT_SINE, t);

  to.column = adw_lerp (from->column, to.column, along);
  to.row = adw_lerp (from->row, to.row, along);
  to.lift = height * arc (t);
  to.stretch = 0.25 * to.lift;
  to.tilt = 0.3 * to.lift;
  return to;
}

/* It crouches and trembles. This must look the same whether or not the pane will hold. */
static BcPose
brace (BcPose pose, double t)
{
  pose.mood = BC_MOOD_TENSE;
  pose.stretch = -0.08 - 0.1 * (1 - t) * (1 - t);
  pose.tilt = 0.06 * sin (6 * G_PI * t);
  return pose;
}

static BcPose
relax (BcPose pose, double t)
{
  pose.mood = t < 1 ? BC_MOOD_HAPPY : BC_MOOD_CALM;
  pose.stretch = 0.1 * arc (t);
  return pose;
}

/* It plummets, the umbrella snaps open, and it swings to rest. */
static BcPose
drop (BcPose pose, double t)
{
  double plunge = progress (t, 0.06, 0.42);
  double drift = progress (t, 0.42, 1);

  pose.mood = BC_MOOD_STARTLED;
  pose.sunk = 0.88 * plunge * plunge + 0.12 * adw_easing_ease (ADW_EASE_OUT_CUBIC, drift);
  pose.under_the_deck = pose.sunk > 0.04;
  pose.umbrella = progress (t, 0.38, 0.5);
  pose.stretch = 0.2 * arc (plunge);
  pose.tilt = 0.35 * (1 - drift) * sin (3 * G_PI * drift);
  return pose;
}

/* The wind takes the umbrella along under the deck, and up over the edge of the bank. */
static BcPose
glide_back (const BcMotion *motion, double t)
{
  double along = adw_easing_ease (ADW_EASE_IN_OUT_SINE, progress (t, 0, 0.8));
  double rise = adw_easing_ease (ADW_EASE_IN_OUT_SINE, progress (t, 0.3, 0.85));

  return (BcPose){
    .player = t < 1 ? motion->from.player : motion->player,
    .column = adw_lerp (motion->from.column, -1, along),
    .row = adw_lerp (motion->from.row, BC_BANK_ROW, along),
    .sunk = motion->from.sunk * (1 - rise),
    .lift = 0.5 * arc (progress (t, 0.5, 1)),
    .umbrella = 1 - progress (t, 0.88, 1),
    .tilt = -0.3 * arc (along),
  };
}

static BcPose
cheer (const BcMotion *motion, const BcPose *last_pane, double time_ms)
{
  BcPose bank = { .player = motion->player, .column = last_pane->column + 1, .row = WINNER_ROW };
  double jumps = pow (2, 1 + motion->merit);
  double t = progress (time_ms, ASHORE_MS, ASHORE_MS + 0.75 * cheer_ms[motion->merit]);
  double jump = fmod (jumps * t, 1);

  bank.mood = BC_MOOD_HAPPY;
  if (time_ms < ASHORE_MS)
    return hop (last_pane, bank, time_ms / ASHORE_MS, HOP_HEIGHT);

  bank.crowned = motion->merit == BC_MERIT_FLAWLESS;
  return hop (&bank, bank, jump, 0.6 - 0.3 * t);
}

BcPose
bc_motion_get_pose (const BcMotion *motion, double time_ms)
{
  double hops_ms = motion->n_hops * motion->hop_ms;
  double start_ms = get_ending_start_ms (motion);
  double t = progress (time_ms, start_ms, bc_motion_get_duration_ms (motion));
  const BcPose *last = motion->n_hops > 0 ? &motion->landings[motion->n_hops - 1] : &motion->from;

  if (time_ms < hops_ms)
    {
      guint n = (guint) (time_ms / motion->hop_ms);

      return hop (n > 0 ? &motion->landings[n - 1] : &motion->from, motion->landings[n],
                  time_ms / motion->hop_ms - n, HOP_HEIGHT * motion->hop_ms / LEAP_MS);
    }

  if (time_ms < start_ms)
    return brace (*last, progress (time_ms, hops_ms, start_ms));

  switch (motion->ending)
    {
    case BC_ENDING_FALL:
      return drop (*last, t);
    case BC_ENDING_CHEER:
      return cheer (motion, last, time_ms - start_ms);
    case BC_ENDING_RETURN:
      return glide_back (motion, t);
    default:
      return relax (*last, t);
    }
}

BcPose
bc_motion_get_last_pose (const BcMotion *motion)
{
  return bc_motion_get_pose (motion, bc_motion_get_duration_ms (motion));
}
