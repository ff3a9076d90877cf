/* A level's clues need not be the generator's. So each starts as a generated puzzle, and is changed
 * a little at a time, for as long as that makes it harder and finer. */

#include "chooser.h"
#include "core/game/journey.h"
#include "core/logic/generator.h"
#include "core/logic/notation.h"

#define N_CHANGES 120000
#define MIN_BOARD_STEPS 3

/* The picture has two rows of boards, and two of ropes. */
#define N_ROWS 2

/* At first, a change may lose this much and be kept, so as not to stop on the nearest hill. */
#define FIRST_SLACK 50

#define WORK_MERIT 16
#define HEART_MERIT 12
#define LEAD_MERIT 80
#define ENDING_MERIT 20
#define RESORT_FAULT 40

/* More uses of one trick are no longer a heart, but a chore. */
#define MOST_HEART 5

typedef struct
{
  BcTrick heart, ending;
  guint length;
} Plan;

static const Plan plans[BC_CHAPTER_LEVELS] = {
  { BC_TRICK_COUNT, BC_TRICK_MUST_TURN, 17 },    { BC_TRICK_BUDGET, BC_TRICK_COUNT, 17 },
  { BC_TRICK_PAIR, BC_TRICK_MUST_RUN, 18 },      { BC_TRICK_MUST_TURN, BC_TRICK_BUDGET, 18 },
  { BC_TRICK_NO_ROOM, BC_TRICK_MUST_TURN, 19 },  { BC_TRICK_MUST_RUN, BC_TRICK_COUNT, 19 },
  { BC_TRICK_ODD_OR_EVEN, BC_TRICK_BUDGET, 19 }, { BC_TRICK_OVERLAP, BC_TRICK_MUST_RUN, 20 },
};

typedef struct
{
  BcBridge bridge;
  BcClues clues;
  int score;
} Draft;

static guint
draw (guint64 *n_drawn, guint bound)
{
  return get_random ((*n_drawn)++) % bound;
}

static int
compare_clues (gconstpointer a, gconstpointer b)
{
  const BcClue *one = a;
  const BcClue *other = b;

  if (one->first != other->first)
    return (int) one->first - (int) other->first;
  if (one->last != other->last)
    return (int) other->last - (int) one->last;
  return (int) one->kind - (int) other->kind;
}

/* Of any kind, and near step @near. */
static BcClue
draw_clue (guint64 *n_drawn, guint near, guint length)
{
  BcClueKind kind = draw (n_drawn, BC_N_CLUE_KINDS);
  guint size = MIN_BOARD_STEPS + draw (n_drawn, BC_MAX_CLUE_STEPS - MIN_BOARD_STEPS + 1);
  guint first = MAX (near + draw (n_drawn, 5), 2) - 2;

  size = kind == BC_CLUE_JOINT ? 2 : size;
  first = MIN (first, length - size);
  return (BcClue){ kind, first, first + size - 1 };
}

/* Turns some steps over, or drops, adds or replaces a clue. The clues stay true. */
static void
change (Draft *draft, guint64 *n_drawn)
{
  BcClues *clues = &draft->clues;
  BcClue *chosen = &clues->clue[draw (n_drawn, clues->n_clues)];
  BcClue other = draw_clue (n_drawn, chosen->first, clues->length);
  guint step = draw (n_drawn, clues->length);

  switch (draw (n_drawn, 6))
    {
    case 0:
      draft->bridge.uppers ^= 1U << step;
      break;
    case 1:
      draft->bridge.uppers ^= BC_FIRST_STEPS (step + 1);
      break;
    case 2:
      *chosen = clues->clue[--clues->n_clues];
      break;
    case 3:
      bc_clues_add (clues, other);
      break;
    default:
      *chosen = other;
    }

  for (BcClue *clue = clues->clue; clue < clues->clue + clues->n_clues; clue++)
    *clue = bc_clue_make (clue->kind, clue->first, clue->last, draft->bridge.uppers);
  qsort (clues->clue, clues->n_clues, sizeof (BcClue), compare_clues);
}

static gboolean
fits_rows (const BcClues *clues)
{
  guint n_over[2][BC_MAX_LENGTH] = { 0 }; /* ropes, and boards */

  for (const BcClue *clue = clues->clue; clue < clues->clue + clues->n_clues; clue++)
    for (guint step = clue->first; step <= clue->last && clue->kind != BC_CLUE_JOINT; step++)
      if (++n_over[bc_clue_is_board (clue)][step] > N_ROWS)
        return FALSE;

  return TRUE;
}

static gboolean
finishes (const BcClues *clues, BcClueSet without)
{
  return bc_solve_finishes (clues, bc_clues_get_all (clues) & ~without, BC_METHOD_SUPPOSE);
}

/* Drops each clue that is not needed. Returns FALSE if they are no fair puzzle. */
static gboolean
make_lean (BcClues *clues, guint64 *n_drawn)
{
  BcClues all = *clues;
  guint first = draw (n_drawn, all.n_clues);
  BcClueSet dropped = 0;

  if (!fits_rows (&all) || !bc_judge_is_whole (&all) || !finishes (&all, 0))
    return FALSE;

  for (guint i = first; i < first + all.n_clues; i++)
    if (finishes (&all, dropped | BC_CLUE_BIT (i % all.n_clues)))
      dropped |= BC_CLUE_BIT (i % all.n_clues);

  clues->n_clues = 0;
  for (guint i = 0; i < all.n_clues; i++)
    if ((dropped & BC_CLUE_BIT (i)) == 0)
      bc_clues_add (clues, all.clue[i]);

  return TRUE;
}

/* G_MININT if it will not do. */
static int
score (const BcClues *clues, Plan plan)
{
  BcRating rating;

  if (!bc_judge_is_whole (clues) || !bc_grade_accepts (BC_GRADE_EXPERT, clues))
    return G_MININT;

  rating = bc_judge_rate (clues);
  return rating.merit + (int) (WORK_MERIT * rating.work) - (int) (RESORT_FAULT * rating.n_resorts)
         + (int) (HEART_MERIT * MIN (rating.n_uses[plan.heart], MOST_HEART))
         + (rating.lead == plan.heart ? LEAD_MERIT : 0)
         + (rating.ending == plan.ending ? ENDING_MERIT : 0);
}

static Draft
choose_level (guint level, Plan plan)
{
  guint64 n_drawn = (guint64) level << 32;
  Draft draft = { .score = G_MININT };
  Draft best;

  while (draft.score == G_MININT)
    {
      draft.bridge = (BcBridge){ plan.length, draw (&n_drawn, 1U << plan.length) };
      draft.clues = bc_clues_generate (draft.bridge, BC_GRADE_EXPERT);
      draft.score = score (&draft.clues, plan);
    }

  best = draft;
  for (int left = N_CHANGES; left > 0; left--)
    {
      int slack = (int) draw (&n_drawn, 1 + (guint) (FIRST_SLACK * left / N_CHANGES));
      Draft next = draft;

      for (guint n_changes = 1 + draw (&n_drawn, 3); n_changes > 0; n_changes--)
        change (&next, &n_drawn);

      next.score = make_lean (&next.clues, &n_drawn) ? score (&next.clues, plan) : G_MININT;
      if (next.score >= draft.score - slack)
        draft = next;
      if (draft.score > best.score)
        best = draft;
    }

  return best;
}

void
choose_levels (void)
{
  for (guint i = 0; i < G_N_ELEMENTS (plans); i++)
    {
      guint level = BC_N_MAIN_LEVELS + 1 + i;
      Draft draft = choose_level (level, plans[i]);
      BcRating rating = bc_judge_rate (&draft.clues);
      g_autofree char *name = g_strdup_printf ("Level %u", level);
      g_autofree char *path = bc_bridge_to_string (draft.bridge);
      g_autofree char *clues = bc_notation_print (&draft.clues);

      describe_choice (name, &rating);
      g_print ("%u %s %s\n", level, path, clues);
    }
}
