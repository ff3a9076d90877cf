/* A level's clues need not be the generator's. So each starts as a generated puzzle, and is changed
 * a little at a time, for as long as that makes it harder and finer. */

#include "chooser.h"
#include "core/game/journey.h"
#include "core/logic/generator.h"
#include "core/logic/notation.h"

#define N_CHANGES 80000
#define MOST_TRIES 4
#define MIN_BOARD_STEPS 3

/* The picture has two rows of boards, and two of ropes. */
#define N_ROWS 2

/* At first, a change may lose this much and be kept, so as not to stop on the nearest hill. */
#define FIRST_SLACK 90

#define WORK_MERIT 26
#define HEART_MERIT 12
#define LEAD_MERIT 100
#define ENDING_MERIT 20
#define RESORT_FAULT 60

/* More uses of one trick are no longer a heart, but a chore. */
#define MOST_HEART 5

typedef struct
{
  BcTrick heart, ending;
  guint length;
  guint doublings; /* of what its heart is worth */
} Plan;

/* The judge thinks little of Count, so that needs a push to lead. */
static const Plan plans[BC_CHAPTER_LEVELS] = {
  { BC_TRICK_COUNT, BC_TRICK_MUST_TURN, 18, 2 }, { BC_TRICK_BUDGET, BC_TRICK_COUNT, 18 },
  { BC_TRICK_PAIR, BC_TRICK_MUST_RUN, 19 },      { BC_TRICK_MUST_TURN, BC_TRICK_BUDGET, 19 },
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
  guint first = MAX (near + draw (n_drawn, 6), 2) - 2;

  size = kind == BC_CLUE_JOINT ? 2 : size;
  first = MIN (first, length - size);
  return (BcClue){ kind, first, first + size - 1 };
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

/* Adds a true clue near step @near, if the picture has room for it. */
static void
add_clue (Draft *draft, guint near, guint64 *n_drawn)
{
  BcClue clue = draw_clue (n_drawn, near, draft->bridge.length);

  if (bc_clues_add (&draft->clues,
                    bc_clue_make (clue.kind, clue.first, clue.last, draft->bridge.uppers))
      && !fits_rows (&draft->clues))
    draft->clues.n_clues--;
}

/* The oldest clues go first, so that a new one can take their place. */
static void
make_lean (BcClues *clues)
{
  BcClues all = *clues;
  BcClueSet dropped = 0;

  clues->n_clues = 0;
  for (guint i = 0; i < all.n_clues; i++)
    if (finishes (&all, dropped | BC_CLUE_BIT (i)))
      dropped |= BC_CLUE_BIT (i);
    else
      bc_clues_add (clues, all.clue[i]);

  qsort (clues->clue, clues->n_clues, sizeof (BcClue), compare_clues);
}

/* Drops a clue, perhaps turns some steps over, and adds clues there until it is fair again. Returns
 * FALSE if a few do not make it so. */
static gboolean
change (Draft *draft, guint64 *n_drawn)
{
  BcClues *clues = &draft->clues;
  BcClue *dropped = &clues->clue[draw (n_drawn, clues->n_clues)];
  guint near = dropped->first;
  guint step = near + draw (n_drawn, dropped->last - near + 1);
  const guint32 turns[] = { 0, 0, 1U << step, BC_FIRST_STEPS (step + 1) };

  *dropped = clues->clue[--clues->n_clues];
  draft->bridge.uppers ^= turns[draw (n_drawn, G_N_ELEMENTS (turns))];
  for (BcClue *clue = clues->clue; clue < clues->clue + clues->n_clues; clue++)
    *clue = bc_clue_make (clue->kind, clue->first, clue->last, draft->bridge.uppers);

  for (guint n_tries = 0; !bc_judge_is_whole (clues) || !finishes (clues, 0); n_tries++)
    {
      if (n_tries == MOST_TRIES)
        return FALSE;
      add_clue (draft, near, n_drawn);
    }

  make_lean (clues);
  return TRUE;
}

/* Such as a zigzag of 0. That is Budget at its cheapest, and no heart for a level. */
static gboolean
has_board_with_no_choice (const BcClues *clues)
{
  for (const BcClue *clue = clues->clue; clue < clues->clue + clues->n_clues; clue++)
    if ((clue->kind == BC_CLUE_ZIGZAG && clue->value % (clue->last - clue->first) == 0)
        || (clue->kind == BC_CLUE_STRAIGHT && clue->value == 1))
      return TRUE;

  return FALSE;
}

/* G_MININT if it will not do. */
static int
score (const BcClues *clues, Plan plan)
{
  BcRating rating;

  if (!bc_judge_is_whole (clues) || !bc_grade_accepts (BC_GRADE_EXPERT, clues)
      || (plan.heart == BC_TRICK_BUDGET && has_board_with_no_choice (clues)))
    return G_MININT;

  rating = bc_judge_rate (clues);
  return rating.merit + (int) (WORK_MERIT * rating.work) - (int) (RESORT_FAULT * rating.n_resorts)
         + (int) ((HEART_MERIT << plan.doublings) * MIN (rating.n_uses[plan.heart], MOST_HEART))
         + (rating.lead == plan.heart ? LEAD_MERIT << plan.doublings : 0)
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

      next.score = change (&next, &n_drawn) ? score (&next.clues, plan) : G_MININT;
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
