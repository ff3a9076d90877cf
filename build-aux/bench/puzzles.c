/* Times the making of clues, and says what kind of puzzles come out. */

#include "core/logic/generator.h"

#define N_PUZZLES 10000
#define SEED 2026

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

int
main (void)
{
  for (BcGrade grade = 0; grade < BC_N_GRADES; grade++)
    {
      measure (grade, BC_DEEP_LENGTH);
      measure (grade, BC_MAX_LENGTH);
    }

  return 0;
}
