#include "core/logic/judge.h"

#include "core/logic/walkthrough.h"

/* What each thing adds to a puzzle's merit, or takes from it. */
#define VARIETY_MERIT 10
#define SHAPE_MERIT 3
#define SWEEP_MERIT 2
#define LEAP_MERIT 4
#define REPEAT_FAULT 6
#define COPY_FAULT 5
#define GIFT_FAULT 6
#define RUN_FAULT 6
#define FRESH_START_FAULT 8

#define N_KEY_TRICKS 3

/* Past these, more is no better. */
#define MOST_SWEEP 8
#define MOST_LEAPS 2

/* And past these it grows dull. */
#define FEW_REPEATS 3
#define SHORT_RUN 4

static const struct
{
  guint weight; /* how hard it is to see */
  int merit;    /* of each use */
} tricks[BC_N_TRICKS] = {
  [BC_TRICK_COUNT] = { 2, -3 },      [BC_TRICK_PAIR] = { 4, 1 },
  [BC_TRICK_NO_ROOM] = { 5, 1 },     [BC_TRICK_BUDGET] = { 4, 1 },
  [BC_TRICK_ODD_OR_EVEN] = { 6, 3 }, [BC_TRICK_MUST_TURN] = { 5, 1 },
  [BC_TRICK_MUST_RUN] = { 6, 1 },    [BC_TRICK_OVERLAP] = { 7, 2 },
  [BC_TRICK_CASES] = { 8, -25 },     [BC_TRICK_SUPPOSE] = { 12, -50 },
};

gboolean
bc_judge_is_whole (const BcClues *puzzle)
{
  guint32 places = 0;

  for (guint i = 0; i < puzzle->n_clues; i++)
    places |= bc_clue_get_places (&puzzle->clue[i]);

  return places == BC_FIRST_STEPS (puzzle->length - 1);
}

/* A straight of 3 in 4, or a zigzag with no choice, gives its shape away. */
static gboolean
is_gift (const BcClue *clue)
{
  guint n_places = clue->last - clue->first;

  if (clue->kind == BC_CLUE_STRAIGHT)
    return clue->value == 1 || clue->value >= MAX (n_places, 3);
  return clue->kind == BC_CLUE_ZIGZAG && (clue->value == 0 || clue->value == n_places);
}

/* Those that show without solving: gifts, steps under no board, and a long run on one side. */
static guint
weigh_faults (const BcClues *puzzle, guint32 uppers)
{
  BcClueSet boards = bc_clues_get_all (puzzle) & ~bc_clues_get_links (puzzle);
  guint run = bc_clue_make (BC_CLUE_STRAIGHT, 0, puzzle->length - 1, uppers).value;
  guint faults = RUN_FAULT * (MAX (run, SHORT_RUN) - SHORT_RUN);

  for (guint i = 0; i < puzzle->n_clues; i++)
    faults += is_gift (&puzzle->clue[i]) ? GIFT_FAULT : 0;

  return faults
         + COPY_FAULT * (puzzle->length - bc_count_bits (bc_clues_get_steps (puzzle, boards)));
}

static void
weigh_tricks (BcRating *rating)
{
  guint heaviest = 0;

  for (BcTrick trick = BC_TRICK_COUNT; trick < BC_N_TRICKS; trick++)
    {
      guint n_uses = rating->n_uses[trick];

      rating->work += n_uses;
      if (trick >= BC_TRICK_CASES)
        rating->n_resorts += n_uses;
      else
        rating->variety += n_uses > 0;

      rating->merit += tricks[trick].merit * (int) n_uses;
      rating->merit -= REPEAT_FAULT * (int) (MAX (n_uses, FEW_REPEATS) - FEW_REPEATS);
      if (tricks[trick].weight * n_uses >= heaviest)
        {
          heaviest = tricks[trick].weight * n_uses;
          rating->lead = trick;
        }
    }
}

BcRating
bc_judge_rate (const BcClues *puzzle)
{
  g_autoptr (GArray) deductions = bc_walkthrough_make (puzzle);
  BcRating rating = { 0 };
  guint32 uppers = 0;
  guint32 last_read = 0;
  guint n_leaps = 0;  /* to a far part of the bridge, when the near one stalls */
  guint n_starts = 0; /* where sides are found from no other side; one argument has one */

  for (guint i = 0; i < deductions->len; i++)
    {
      const BcDeduction *deduction = &g_array_index (deductions, BcDeduction, i);
      guint32 read = bc_clues_get_steps (puzzle, deduction->used);

      uppers |= deduction->found.sides.uppers;
      if (deduction->trick == BC_TRICK_FOLLOW)
        continue;

      rating.n_uses[deduction->trick]++;
      rating.shape += bc_count_bits (deduction->found.joints.places);
      rating.sweep = MAX (rating.sweep, bc_count_bits (deduction->found.sides.steps));
      rating.ending = deduction->trick;
      n_leaps += last_read != 0 && (last_read & read) == 0;
      n_starts += deduction->found.sides.steps != 0 && deduction->given.sides.steps == 0;
      last_read = read;
    }

  weigh_tricks (&rating);
  rating.merit +=
      (int) (VARIETY_MERIT * rating.variety + SHAPE_MERIT * rating.shape
             + SWEEP_MERIT * MIN (rating.sweep, MOST_SWEEP)
             + LEAP_MERIT * MIN (n_leaps, MOST_LEAPS))
      - (int) (weigh_faults (puzzle, uppers) + FRESH_START_FAULT * (MAX (n_starts, 1) - 1));
  return rating;
}

guint
bc_judge_find_key_tricks (const BcClues *puzzle)
{
  BcRating rating = bc_judge_rate (puzzle);
  guint keys = 0;

  while (bc_count_bits (keys) < N_KEY_TRICKS && rating.n_uses[rating.lead] > 0)
    {
      keys |= 1U << rating.lead;
      rating.n_uses[rating.lead] = 0;
      weigh_tricks (&rating);
    }

  return keys;
}
