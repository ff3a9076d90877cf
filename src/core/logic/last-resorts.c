/* Cases and Suppose, which go through paths where no trick sees further. */

#include "config.h"

#include "core/logic/finders.h"

#include <glib/gi18n.h>

/* More rows than this are hard to take in. A second board is as hard as some more rows, and more so
 * if its own steps are not drawn. */
#define FEW_CASES 6
#define CROWD_EFFORT 20
#define PAIR_EFFORT 3
#define UNDRAWN_EFFORT 3

static BcPaths
list_paths (const BcReading *reading, const BcClue *board)
{
  BcPaths paths;

  bc_paths_list (&paths, &reading->position.chains, board);
  bc_paths_narrow (&paths, reading->position.facts.sides);
  return paths;
}

static gboolean
has_case (const BcDeduction *draft, guint32 uppers)
{
  for (guint i = 0; i < draft->n_cases; i++)
    if (draft->cases[i].uppers == uppers)
      return TRUE;

  return FALSE;
}

/* The ways for @steps to lie that fit both boards. Returns FALSE if there are too many. */
static gboolean
list_cases (BcDeduction *draft, const BcPaths *one, const BcPaths *other, guint32 steps)
{
  draft->n_cases = 0;
  for (guint i = 0; i < one->n_paths; i++)
    for (guint j = 0; j < other->n_paths; j++)
      {
        guint32 uppers = (one->uppers[i] | other->uppers[j]) & steps;

        if ((one->uppers[i] ^ other->uppers[j]) & one->steps & other->steps
            || has_case (draft, uppers))
          continue;
        if (draft->n_cases == BC_MAX_CASES)
          return FALSE;
        draft->cases[draft->n_cases++] = (BcSides){ steps, uppers };
      }

  return TRUE;
}

/* If every case has its mirror image, keeps those that start up. */
static gboolean
drop_mirrors (BcDeduction *draft, guint32 steps)
{
  guint n_kept = 0;

  for (guint i = 0; i < draft->n_cases; i++)
    if (!has_case (draft, draft->cases[i].uppers ^ steps))
      return FALSE;

  for (guint i = 0; i < draft->n_cases; i++)
    if (draft->cases[i].uppers & steps & -steps)
      draft->cases[n_kept++] = draft->cases[i];

  draft->n_cases = n_kept;
  return TRUE;
}

static void
offer_cases (BcReading *reading, const BcPaths *one, const BcPaths *other, guint32 steps,
             guint effort)
{
  BcDeduction draft = reading->result;

  if (!list_cases (&draft, one, other, steps))
    return;

  for (guint i = 0; i < draft.n_cases; i++)
    {
      BcFacts facts = { draft.cases[i], bc_joints_between (draft.cases[i]) };

      draft.told = i == 0 ? facts : bc_facts_shared (draft.told, facts);
    }

  draft.has_mirrors = drop_mirrors (&draft, steps);
  if (draft.has_mirrors)
    draft.reason = N_ (
        "Cases: only the shapes that are drawn fit what is lit, either way up. The joints that they agree on are settled.");
  else if (draft.n_cases == 1)
    draft.reason = N_ ("Cases: only the path that is drawn fits all that is lit.");
  else
    draft.reason = N_ (
        "Cases: only the paths that are drawn fit what is lit. What they all agree on is settled.");

  effort += draft.n_cases + (draft.n_cases > FEW_CASES ? CROWD_EFFORT : 0);
  if ((reading->result.reason == NULL || effort < reading->effort)
      && bc_reading_wants (reading, draft.told))
    {
      reading->result = draft;
      reading->effort = effort;
    }
}

void
bc_find_cases (BcReading *reading)
{
  BcPaths one = list_paths (reading, reading->board);
  BcPaths other = list_paths (reading, reading->other);
  guint32 steps = bc_clue_get_steps (reading->board);
  guint32 other_steps = bc_clue_get_steps (reading->other);

  if (reading->board == reading->other)
    offer_cases (reading, &one, &one, steps, 0);
  else if (one.steps & other.steps & ~reading->position.facts.sides.steps)
    {
      offer_cases (reading, &one, &other, steps | other_steps, PAIR_EFFORT);
      offer_cases (reading, &one, &other, steps, PAIR_EFFORT + UNDRAWN_EFFORT);
      offer_cases (reading, &one, &other, other_steps, PAIR_EFFORT + UNDRAWN_EFFORT);
    }
}

/* Reads @boards one at a time, from what @draft supposes, and returns whether one breaks. */
static gboolean
follow (const BcReading *reading, const BcPaths *paths, BcClueSet boards, BcDeduction *draft)
{
  BcSides known = reading->position.facts.sides;
  BcSides sides =
      bc_chains_follow (&reading->position.chains, bc_sides_overlay (known, draft->supposed));

  for (BcClueSet left = boards; left != 0;)
    {
      guint board = bc_lowest_bit (left);
      BcPaths fitting = paths[board];
      guint32 before = sides.steps;

      bc_paths_narrow (&fitting, sides);
      if (fitting.n_paths == 0)
        {
          draft->broken = board;
          draft->follows = bc_sides_cut (sides, ~known.steps & ~draft->supposed.steps);
          return TRUE;
        }

      sides = bc_sides_overlay (sides, bc_paths_get_agreement (&fitting));
      left = sides.steps != before ? boards : left & (left - 1);
    }

  return FALSE;
}

static void
offer_supposing (BcReading *reading, const BcPaths *paths, BcClueSet boards, BcSides supposed)
{
  BcDeduction draft = reading->result;
  guint effort;

  draft.supposed = supposed;
  draft.told = bc_facts_reverse ((BcFacts){ supposed });
  if (!bc_reading_wants (reading, draft.told) || !follow (reading, paths, boards, &draft))
    return;

  for (BcClueSet left = boards; left != 0; left &= left - 1)
    if (follow (reading, paths, boards & ~(left & -left), &draft))
      boards &= ~(left & -left);

  draft.used = boards | (reading->usable & bc_clues_get_links (reading->clues));
  draft.reason =
      supposed.uppers != 0
          /* Translators: keep {step} as it is. A number takes its place. */
          ? N_ ("Suppose: if step {step} were up, the sides that are drawn would follow, "
                "and a lit clue would break. So it is down.")
          /* Translators: keep {step} as it is. A number takes its place. */
          : N_ ("Suppose: if step {step} were down, the sides that are drawn would "
                "follow, and a lit clue would break. So it is up.");

  /* Of two that are as short, it is plainer to suppose the very step that is wanted. */
  effort = 2 * bc_count_bits (boards) + ((supposed.steps & reading->wanted.sides.steps) == 0);
  if (reading->result.reason == NULL || effort < reading->effort)
    {
      reading->result = draft;
      reading->effort = effort;
    }
}

void
bc_find_suppose (BcReading *reading)
{
  BcClueSet boards = reading->usable & ~bc_clues_get_links (reading->clues);
  guint32 open = BC_FIRST_STEPS (reading->clues->length) & ~reading->position.facts.sides.steps;
  BcPaths paths[BC_MAX_CLUES];

  for (BcClueSet left = boards; left != 0; left &= left - 1)
    paths[bc_lowest_bit (left)] = list_paths (reading, &reading->clues->clue[bc_lowest_bit (left)]);

  for (guint32 left = open; left != 0; left &= left - 1)
    {
      offer_supposing (reading, paths, boards, (BcSides){ left & -left, left & -left });
      offer_supposing (reading, paths, boards, (BcSides){ left & -left, 0 });
    }
}
