/* Times the making of clues, and says what kind of puzzles come out. */

#include "core/logic/generator.h"
#include "core/logic/solver.h"

#define N_PUZZLES 10000
#define SEED 2026

static void
measure (guint length)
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
      BcClues clues = bc_clues_generate (bridge);
      gint64 cost_us = g_get_monotonic_time () - began;
      gboolean is_deep;

      bc_solver_solve (&clues, bc_clues_get_all (&clues), (BcSketch){ 0 }, &is_deep);
      slowest_us = MAX (slowest_us, cost_us);
      total_us += cost_us;
      n_clues += clues.n_clues;
      n_deep += (guint) is_deep;
    }

  g_print ("%2u steps: mean %.2f ms, slowest %.2f ms, of %d; %.2f clues a step; %.1f%% deep\n",
           length, (double) total_us / N_PUZZLES / 1000, (double) slowest_us / 1000, N_PUZZLES,
           (double) n_clues / N_PUZZLES / length, 100.0 * n_deep / N_PUZZLES);
}

int
main (void)
{
  measure (7);
  measure (12);
  measure (BC_MAX_LENGTH);
  return 0;
}
