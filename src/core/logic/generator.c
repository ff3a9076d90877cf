/* Start from rows of signs and every joint, then take away each clue that the solver can do
 * without. Joints go first, because signs make the better puzzle.
 *
 * Players share bridges and compare times. No constant in this file, nor the order in which it
 * draws numbers, may ever change.
 */

#include "core/logic/generator.h"

#include "core/logic/solver.h"

/* From this length, a puzzle should need two signs at once. Few do, so it gets many tries: this
 * number over the square of its length, which is about what one try costs. */
#define DEEP_LENGTH 12
#define EFFORT 14000

/* A sign is drawn this many times, until it leaves something to work out. */
#define N_DRAWS 4

/* A number below @bound, by SplitMix64. GRand makes no promise to stay the same. */
static guint
draw (guint64 *state, guint bound)
{
  guint64 z = *state += G_GUINT64_CONSTANT (0x9E3779B97F4A7C15);

  z = (z ^ z >> 30) * G_GUINT64_CONSTANT (0xBF58476D1CE4E5B9);
  z = (z ^ z >> 27) * G_GUINT64_CONSTANT (0x94D049BB133111EB);
  return (guint) ((z ^ z >> 31) % bound);
}

static BcClue
make_clue (BcBridge bridge, gboolean is_sign, guint first, guint last)
{
  BcClue clue = { is_sign, first, last };
  guint uppers = (guint) __builtin_popcount (bridge.uppers & bc_clue_get_steps (&clue));

  clue.value = is_sign ? uppers : uppers % 2;
  return clue;
}

/* A sign whose steps are all on one side is dull, and so is one that ends where another does. */
static BcClue
draw_sign (BcBridge bridge, guint first, guint other_end, guint64 *state)
{
  BcClue sign;

  for (guint i = 0; i < N_DRAWS; i++)
    {
      guint size = BC_MAX_SIGN_STEPS - draw (state, BC_MAX_SIGN_STEPS - BC_MIN_SIGN_STEPS);

      sign = make_clue (bridge, TRUE, first, MIN (first + size, bridge.length) - 1);
      if (sign.value > 0 && sign.value <= sign.last - first && sign.last + 1 != other_end)
        break;
    }

  return sign;
}

/* Each row has signs end to end, so no more of them cover a step than there are rows. */
static BcClues
lay_out (BcBridge bridge, guint64 *state)
{
  guint n_rows = bridge.length >= BC_OVERLAP_LENGTH ? 2 : 1;
  guint row_ends[2] = { 0 };
  BcClues clues = { .length = bridge.length };

  for (guint step = 0; step + 1 < bridge.length; step++)
    {
      for (guint row = 0; row < n_rows; row++)
        if (row_ends[row] == step)
          {
            BcClue sign = draw_sign (bridge, step, row_ends[1 - row], state);

            clues.clue[clues.n_clues++] = sign;
            row_ends[row] = sign.last + 1;
          }

      clues.clue[clues.n_clues++] = make_clue (bridge, FALSE, step, step + 1);
    }

  return clues;
}

static gboolean
is_enough (const BcClues *clues, BcClueSet set, gboolean *is_deep)
{
  return bc_solver_solve (clues, set, (BcSketch){ 0 }, is_deep).steps == (1U << clues->length) - 1;
}

/* One pass is enough: a clue that is needed now is needed all the more when others have gone. */
static BcClueSet
thin_out (const BcClues *clues, BcClueSet kept, gboolean signs, guint64 *state)
{
  guint left[BC_MAX_CLUES];
  guint n_left = 0;

  for (guint i = 0; i < clues->n_clues; i++)
    if (clues->clue[i].is_sign == signs)
      left[n_left++] = i;

  for (; n_left > 0; n_left--)
    {
      guint pick = draw (state, n_left);

      if (is_enough (clues, kept & ~BC_CLUE_BIT (left[pick]), NULL))
        kept &= ~BC_CLUE_BIT (left[pick]);
      left[pick] = left[n_left - 1];
    }

  return kept;
}

static BcClues
make_puzzle (BcBridge bridge, guint64 *state)
{
  BcClues puzzle = { .length = bridge.length };
  BcClueSet kept;
  BcClues all;

  /* With every joint, any sign over an odd number of steps gives the path. */
  do
    all = lay_out (bridge, state);
  while (!is_enough (&all, bc_clues_get_all (&all), NULL));

  kept = thin_out (&all, bc_clues_get_all (&all), FALSE, state);
  kept = thin_out (&all, kept, TRUE, state);

  for (guint i = 0; i < all.n_clues; i++)
    if (kept & BC_CLUE_BIT (i))
      puzzle.clue[puzzle.n_clues++] = all.clue[i];

  return puzzle;
}

BcClues
bc_clues_generate (BcBridge bridge)
{
  guint64 state = bc_bridge_to_number (bridge);
  gboolean is_deep = FALSE;
  BcClues puzzle;

  for (guint tries = 1;; tries++)
    {
      puzzle = make_puzzle (bridge, &state);
      is_enough (&puzzle, bc_clues_get_all (&puzzle), &is_deep);

      if (is_deep || bridge.length < DEEP_LENGTH || tries * bridge.length * bridge.length > EFFORT)
        return puzzle;
    }
}
