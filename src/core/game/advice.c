#include "core/game/advice.h"

/* The steps that have the same side in both. */
static guint32
get_common_steps (BcSides a, BcSides b)
{
  return a.steps & b.steps & ~(a.uppers ^ b.uppers);
}

BcHint
bc_hint_find (const BcGame *game)
{
  BcClues clues = bc_game_get_clues (game);
  BcSides marks = bc_game_get_firm_sides (game);
  BcSides truth = bc_solve (&clues, bc_clues_get_all (&clues), bc_game_get_tried (game),
                            bc_grade_get_info (game->setup.grade)->method);
  BcSides right = bc_sides_cut (marks, get_common_steps (marks, truth));
  BcHint hint = { .wrong = marks.steps & truth.steps & ~right.steps };

  hint.deduction = bc_deduction_find (&clues, right, hint.wrong != 0 ? hint.wrong : truth.steps);
  hint.steps = hint.deduction.found.steps;

  if (hint.wrong != 0)
    hint.steps = 1U << bc_lowest_bit (hint.steps != 0 ? hint.steps & hint.wrong : hint.wrong);
  return hint;
}

gboolean
bc_hint_is_spent (const BcHint *hint, const BcGame *game)
{
  const BcDeduction *deduction = &hint->deduction;
  BcSides marks = bc_game_get_firm_sides (game);

  if (deduction->reason == BC_REASON_NONE || (hint->wrong & hint->steps & ~marks.steps) != 0)
    return TRUE;

  return get_common_steps (marks, deduction->known) != deduction->known.steps
         || (hint->steps & ~get_common_steps (marks, deduction->found)) == 0;
}

static gboolean
decides (const BcClues *clues, BcClueSet set, BcSides facts, guint step, BcMethod method)
{
  return bc_sides_has (bc_solve (clues, set, facts, method), step);
}

BcClueSet
bc_advice_explain_fall (const BcGame *game)
{
  BcClues clues = bc_game_get_clues (game);
  BcClueSet needed = bc_clues_get_all (&clues);
  BcMethod method = BC_METHOD_ONE;
  guint step = game->steps - 1;
  BcSides facts;

  if (!game->fell)
    return 0;

  facts = bc_sides_cut (bc_game_get_tried (game), BC_FIRST_STEPS (step));
  for (guint i = 0; i < clues.n_clues; i++)
    if (decides (&clues, BC_CLUE_BIT (i), facts, step, method))
      return BC_CLUE_BIT (i);

  while (method < BC_METHOD_SUPPOSE && !decides (&clues, needed, facts, step, method))
    method++;

  /* The furthest clues go first, so that what is left is near. */
  for (guint i = clues.n_clues; i-- > 0;)
    if (decides (&clues, needed & ~BC_CLUE_BIT (i), facts, step, method))
      needed &= ~BC_CLUE_BIT (i);

  return needed;
}
