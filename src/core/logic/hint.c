#include "core/logic/hint.h"

#include "core/logic/position.h"
#include "core/logic/solver.h"

/* A walk through every path that fits the clues. */
typedef struct
{
  const BcClues *clues;
  BcSides tried;
  guint n_steps; /* past these, nothing is known */
  guint n_paths;
  BcFacts shared;
} Proof;

static void
extend (Proof *proof, guint n_steps, guint32 uppers)
{
  BcSides sides = { BC_FIRST_STEPS (n_steps), uppers };
  BcFacts facts = { sides, bc_joints_between (sides) };

  if ((uppers ^ proof->tried.uppers) & proof->tried.steps & sides.steps)
    return;
  for (const BcClue *clue = proof->clues->clue; clue < proof->clues->clue + proof->clues->n_clues;
       clue++)
    if (clue->last + 1 == n_steps && !bc_clue_allows (clue, uppers))
      return;

  if (n_steps == proof->n_steps)
    proof->shared = proof->n_paths++ == 0 ? facts : bc_facts_shared (proof->shared, facts);
  else
    for (guint32 pane = 0; pane < BC_N_PANES; pane++)
      extend (proof, n_steps + 1, uppers | pane << n_steps);
}

/* All that the clues prove, however hard it is to see. */
static BcFacts
prove (const BcClues *clues, BcSides tried)
{
  guint32 steps = bc_clues_get_steps (clues, bc_clues_get_all (clues)) | tried.steps;
  Proof proof = { clues, tried, g_bit_storage (steps) };

  extend (&proof, 0, 0);
  return proof.shared;
}

/* The side or joint that is nearest to the start. */
static BcFacts
get_first (BcFacts facts)
{
  guint32 any = facts.sides.steps | facts.joints.places;
  guint32 first = any & -any;

  return bc_facts_at (facts, facts.sides.steps & first ? (BcFacts){ .sides.steps = first }
                                                       : (BcFacts){ .joints.places = first });
}

static gboolean
refute_at_once (BcHint *hint, const BcClues *clues, BcFacts right, BcFacts wrong, BcTrick hardest)
{
  for (; !bc_facts_are_none (wrong); wrong = bc_facts_without (wrong, hint->mark))
    {
      hint->mark = get_first (wrong);
      hint->deduction = bc_deduction_find_for (clues, right, hardest, hint->mark);
      if (hint->deduction.reason != NULL)
        return TRUE;
    }

  return FALSE;
}

/* Solves on until a mark is refuted, and then goes back to the first deduction that this needed. */
static gboolean
refute_in_stages (BcHint *hint, const BcClues *clues, BcFacts right, BcFacts wrong, BcTrick hardest)
{
  g_autoptr (GArray) stages = g_array_new (FALSE, FALSE, sizeof (BcDeduction));
  BcFacts known = right;
  BcFacts needed;

  while (!refute_at_once (hint, clues, known, wrong, BC_TRICK_FOLLOW))
    {
      BcDeduction stage = bc_deduction_find_up_to (clues, known, hardest);

      if (stage.reason == NULL)
        return FALSE;
      g_array_append_val (stages, stage);
      known = bc_facts_overlay (known, stage.found);
    }

  needed = bc_facts_overlay (hint->deduction.given, hint->mark);
  hint->deduction = (BcDeduction){ 0 };
  for (guint i = stages->len; i-- > 0;)
    {
      const BcDeduction *stage = &g_array_index (stages, BcDeduction, i);

      if (bc_facts_are_none (bc_facts_at (stage->found, needed)))
        continue;
      needed = bc_facts_overlay (needed, stage->given);
      hint->deduction = *stage;
    }

  hint->deduction = bc_deduction_find_for (clues, right, hardest, hint->deduction.told);
  hint->is_on_the_way = hint->deduction.reason != NULL;
  return hint->is_on_the_way;
}

static BcHint
refute (const BcClues *clues, BcSides tried, BcFacts right, BcFacts wrong)
{
  BcHint hint = { BC_HINT_WRONG_MARK };

  if (refute_at_once (&hint, clues, right, wrong, BC_TRICK_OVERLAP)
      || refute_at_once (&hint, clues, right, wrong, BC_TRICK_CASES)
      || refute_in_stages (&hint, clues, right, wrong, BC_TRICK_CASES)
      || refute_at_once (&hint, clues, right, wrong, BC_TRICK_SUPPOSE)
      || refute_in_stages (&hint, clues, right, wrong, BC_TRICK_SUPPOSE))
    return hint;

  hint.mark = get_first (wrong);
  hint.deduction.used = bc_clues_get_touching (clues, ~tried.steps);
  hint.deduction.given.sides =
      bc_sides_cut (tried, bc_clues_get_steps (clues, hint.deduction.used));
  return hint;
}

/* A step that has been tried shows its true side, whatever was marked on it. */
static BcFacts
get_shown (BcSides tried, BcFacts marks)
{
  BcFacts facts = { tried, bc_joints_between (tried) };

  return bc_facts_overlay (bc_facts_without (marks, facts), (BcFacts){ tried });
}

BcHint
bc_hint_find (const BcClues *in_sight, BcSides tried, BcFacts firm_marks)
{
  BcFacts marks = get_shown (tried, firm_marks);
  BcFacts proved = prove (in_sight, tried);
  BcFacts right = bc_facts_shared (marks, proved);
  BcFacts wrong = bc_facts_shared (marks, bc_facts_reverse (proved));
  guint32 run = BC_FIRST_STEPS (bc_lowest_bit (~marks.sides.steps));
  BcFacts unproved = { bc_sides_cut (marks.sides, run & ~right.sides.steps) };
  BcTrick hardest = BC_TRICK_SUPPOSE;
  BcHint hint = { BC_HINT_DEDUCTION };

  if (!bc_facts_are_none (wrong))
    return refute (in_sight, tried, right, wrong);

  hint.guesses = marks.sides.steps & ~right.sides.steps;
  hint.is_in_fog = bc_clues_get_horizon (in_sight, bc_count_bits (tried.steps)) < in_sight->length;

  /* Walking on to new clues is easier than going through paths. */
  if (hint.is_in_fog && (run & ~tried.steps) != 0 && bc_facts_are_none (unproved))
    hardest = BC_TRICK_OVERLAP;

  hint.deduction = bc_deduction_find_up_to (in_sight, right, hardest);
  if (hint.deduction.reason == NULL)
    {
      hint.mark = get_first (unproved);
      hint.kind = bc_facts_are_none (unproved) ? BC_HINT_RUN : BC_HINT_UNPROVED_MARK;
    }

  return hint;
}

static gboolean
has_all (BcFacts facts, BcFacts some)
{
  return bc_facts_equal (bc_facts_shared (some, facts), some);
}

gboolean
bc_hint_is_spent (const BcHint *hint, BcSides tried, BcFacts firm_marks)
{
  BcFacts marks = get_shown (tried, firm_marks);
  BcJoints implied = bc_joints_between (bc_sides_cut (marks.sides, ~hint->guesses | tried.steps));
  BcFacts shown = bc_facts_overlay ((BcFacts){ .joints = implied }, marks);

  if (hint->kind == BC_HINT_RUN || !has_all (shown, hint->deduction.given))
    return TRUE;
  if (hint->kind == BC_HINT_DEDUCTION)
    return has_all (shown, hint->deduction.found);

  return !has_all (bc_facts_without (marks, (BcFacts){ tried }), hint->mark);
}

static gboolean
decides (const BcClues *clues, BcClueSet set, BcSides known, guint step, BcMethod method)
{
  return bc_sides_has (bc_solve (clues, set, known, method), step);
}

BcClueSet
bc_hint_find_cause_of_fall (const BcClues *in_sight, guint step, BcSides steps_before)
{
  BcClueSet needed = bc_clues_get_all (in_sight);
  BcMethod method = BC_METHOD_ONE;

  for (guint i = 0; i < in_sight->n_clues; i++)
    if (decides (in_sight, BC_CLUE_BIT (i), steps_before, step, method))
      return BC_CLUE_BIT (i);

  while (method < BC_METHOD_SUPPOSE && !decides (in_sight, needed, steps_before, step, method))
    method++;

  /* The furthest clues go first, so that what is left is near. */
  for (guint i = in_sight->n_clues; i-- > 0;)
    if (decides (in_sight, needed & ~BC_CLUE_BIT (i), steps_before, step, method))
      needed &= ~BC_CLUE_BIT (i);

  return needed;
}
