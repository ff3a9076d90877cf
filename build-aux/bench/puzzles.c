/* Times the making of clues and of hints, and says what kind of puzzles come out. */

#include "core/game/daily.h"
#include "core/game/journey.h"
#include "core/logic/generator.h"
#include "core/logic/hint.h"
#include "core/logic/judge.h"
#include "core/logic/walkthrough.h"

#define N_PUZZLES 10000
#define N_NEW_PUZZLES 300
#define SEED 2026

#define N_DAILIES 140
#define FIRST_DAILY "2026-08-14"
#define N_MARKINGS 50

/* What the walkthroughs of some puzzles are made of. */
typedef struct
{
  guint n_uses[BC_N_TRICKS];
  guint n_puzzles;
  guint n_supposing; /* of those puzzles */
  guint most_cases;
  gint64 slowest_us;
} Census;

static void
measure (BcGrade grade, guint length)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (SEED);
  gint64 slowest_us = 0;
  gint64 total_us = 0;
  guint n_clues = 0;
  guint n_deep = 0;

  for (guint i = 0; i < N_PUZZLES; i++)
    {
      BcBridge bridge = { length, g_rand_int (rand) & ((1U << length) - 1) };
      gint64 began = g_get_monotonic_time ();
      BcClues clues = bc_clues_generate (bridge, grade);
      gint64 cost_us = g_get_monotonic_time () - began;

      slowest_us = MAX (slowest_us, cost_us);
      total_us += cost_us;
      n_clues += clues.n_clues;
      n_deep += (guint) bc_grade_needs_its_method (grade, &clues);
    }

  g_print ("%s, %u steps: mean %.2f ms, slowest %.2f ms, of %d; %.2f clues a step; %.1f%% deep\n",
           bc_grade_get_name (grade), length, (double) total_us / N_PUZZLES / 1000,
           (double) slowest_us / 1000, N_PUZZLES, (double) n_clues / N_PUZZLES / length,
           100.0 * n_deep / N_PUZZLES);
}

/* As Start makes them: each the best of a few. */
static void
measure_new (BcGrade grade, guint length)
{
  BcSetup setup = bc_setup_for_puzzle ((BcBridge){ 0 }, BC_ORIGIN_RANDOM, grade);
  gint64 slowest_us = 0;
  gint64 total_us = 0;
  guint work = 0;
  guint shape = 0;
  guint n_resorting = 0;

  g_random_set_seed (SEED);
  for (guint i = 0; i < N_NEW_PUZZLES; i++)
    {
      gint64 began = g_get_monotonic_time ();
      gint64 cost_us;
      BcRating rating;

      bc_setup_draw_bridge (&setup, length, NULL);
      cost_us = g_get_monotonic_time () - began;
      slowest_us = MAX (slowest_us, cost_us);
      total_us += cost_us;

      rating = bc_judge_rate (&setup.clues);
      work += rating.work;
      shape += rating.shape;
      n_resorting += rating.n_resorts > 0;
    }

  g_print (
      "New %s, %u steps: mean %.1f ms, slowest %.1f ms, of %d; %.1f tricks; %.1f joints before "
      "their sides; %.0f%% need Cases or Suppose\n",
      bc_grade_get_name (grade), length, (double) total_us / N_NEW_PUZZLES / 1000,
      (double) slowest_us / 1000, N_NEW_PUZZLES, (double) work / N_NEW_PUZZLES,
      (double) shape / N_NEW_PUZZLES, 100.0 * n_resorting / N_NEW_PUZZLES);
}

/* From no marks, and then from random ones, of which every other lot has wrong ones. */
static gint64
time_slowest_hint (BcBridge bridge, const BcClues *puzzle)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (SEED);
  gint64 slowest_us = 0;

  for (guint i = 0; i < N_MARKINGS; i++)
    {
      guint n_tried = i % 4 < 2 ? 0 : g_rand_int (rand) % bridge.length;
      BcSides path = { BC_FIRST_STEPS (bridge.length), bridge.uppers };
      guint32 marked = i == 0 ? 0 : g_rand_int (rand);
      BcFacts marks = { bc_sides_cut (path, marked) };
      BcClues in_sight = *puzzle;
      gint64 began, cost_us;

      if (i % 2 == 1)
        marks.sides.uppers ^= marks.sides.steps & g_rand_int (rand);
      if (i % 3 != 0)
        marks.sides = bc_sides_cut (marks.sides, g_rand_int (rand));
      in_sight.n_clues = bc_count_bits (bc_clues_get_in_sight (puzzle, n_tried));

      began = g_get_monotonic_time ();
      bc_hint_find (&in_sight, bc_sides_cut (path, BC_FIRST_STEPS (n_tried)), marks);
      cost_us = g_get_monotonic_time () - began;
      slowest_us = MAX (slowest_us, cost_us);
    }

  return slowest_us;
}

static void
count_tricks (Census *census, BcBridge bridge, const BcClues *puzzle)
{
  g_autoptr (GArray) deductions = bc_walkthrough_make (puzzle);
  guint n_supposed = census->n_uses[BC_TRICK_SUPPOSE];
  gint64 slowest_us = time_slowest_hint (bridge, puzzle);

  for (guint i = 0; i < deductions->len; i++)
    {
      const BcDeduction *deduction = &g_array_index (deductions, BcDeduction, i);

      census->n_uses[deduction->trick]++;
      census->most_cases = MAX (census->most_cases, deduction->n_cases);
    }

  census->n_puzzles++;
  census->n_supposing += census->n_uses[BC_TRICK_SUPPOSE] > n_supposed;
  census->slowest_us = MAX (census->slowest_us, slowest_us);
}

static void
report (const char *title, const Census *census)
{
  guint n_resorts = census->n_uses[BC_TRICK_CASES] + census->n_uses[BC_TRICK_SUPPOSE];
  guint n_all = 0;

  for (BcTrick trick = BC_TRICK_COUNT; trick < BC_N_TRICKS; trick++)
    n_all += census->n_uses[trick];

  g_print ("%s: the eight tricks give %.1f%% of %u deductions; %u of %u puzzles need Suppose; "
           "at most %u cases; slowest hint %.2f ms\n",
           title, 100.0 * (n_all - n_resorts) / n_all, n_all, census->n_supposing,
           census->n_puzzles, census->most_cases, (double) census->slowest_us / 1000);
}

static void
measure_hints (void)
{
  Census levels = { 0 };
  Census dailies = { 0 };
  Census experts = { 0 };
  BcDay first = bc_day_from_string (FIRST_DAILY);

  for (guint level = 1; level <= BC_N_LEVELS; level++)
    {
      BcClues clues = bc_level_get_clues (level);

      count_tricks (&levels, bc_setup_for_level (level).bridge, &clues);
    }

  for (guint i = 0; i < N_DAILIES; i++)
    {
      BcSetup setup = bc_setup_for_daily_puzzle (first + i);
      BcClues clues = bc_clues_generate (setup.bridge, setup.grade);

      count_tricks (&dailies, setup.bridge, &clues);
      if (setup.grade == BC_GRADE_EXPERT)
        count_tricks (&experts, setup.bridge, &clues);
    }

  report ("Levels", &levels);
  report ("Dailies", &dailies);
  report ("Expert dailies", &experts);
}

int
main (void)
{
  measure_hints ();
  for (BcGrade grade = 0; grade < BC_N_GRADES; grade++)
    {
      measure (grade, BC_DEEP_LENGTH);
      measure (grade, BC_MAX_LENGTH);
      measure_new (grade, BC_DEEP_LENGTH);
      measure_new (grade, BC_MAX_LENGTH);
    }

  return 0;
}
