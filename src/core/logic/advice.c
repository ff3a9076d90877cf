#include "core/logic/advice.h"

#include "core/logic/solver.h"

/* The steps that held in this attempt. */
static BcSketch
get_facts (const BcGame *game)
{
  BcSketch facts = { 0 };

  for (guint step = 0; step + (game->fell ? 1 : 0) < game->steps; step++)
    bc_sketch_set (&facts, step, bc_game_get_trodden_pane (game, step));

  return facts;
}

/* Leaves out of @used each clue that @step can be decided without. */
static BcClueSet
keep_needed (const BcClues *clues, BcClueSet used, BcSketch known, guint step)
{
  for (guint i = clues->n_clues; i-- > 0;)
    if (bc_sketch_has (bc_solver_deduce (clues, used & ~BC_CLUE_BIT (i), known), step))
      used &= ~BC_CLUE_BIT (i);

  return used;
}

static BcHint
make_hint (const BcClues *clues, BcClueSet used, BcSketch found, guint step)
{
  BcHint hint = { .used = used, .step = step, .pane = found.uppers >> step & 1 };
  guint n_signs = 0;

  hint.clue[0] = clues->clue[__builtin_ctzll (used)];
  for (guint i = 0; i < clues->n_clues; i++)
    if (used & BC_CLUE_BIT (i) && clues->clue[i].is_sign)
      hint.clue[n_signs++] = clues->clue[i];

  if (n_signs != 1)
    hint.reason = n_signs == 0 ? BC_REASON_JOINT : BC_REASON_TWO_SIGNS;
  else if (__builtin_popcountll (used) > 1)
    hint.reason = BC_REASON_SIGN_AND_JOINTS;
  else
    hint.reason = hint.pane == BC_PANE_LOWER ? BC_REASON_SIGN_FULL : BC_REASON_SIGN_SHORT;

  return hint;
}

/* Replaces @easiest if @used decides a step with fewer clues. */
static void
consider (BcHint *easiest, const BcClues *clues, BcClueSet used, BcSketch known)
{
  BcSketch found = bc_solver_deduce (clues, used, known);

  for (guint step = 0; step < clues->length; step++)
    if (bc_sketch_has (found, step) && !bc_sketch_has (known, step))
      {
        BcClueSet needed = keep_needed (clues, used, known, step);

        if (easiest->used == 0
            || __builtin_popcountll (needed) < __builtin_popcountll (easiest->used))
          *easiest = make_hint (clues, needed, found, step);
      }
}

/* One clue alone is easier than anything that the solver would try first. */
static BcHint
find_easiest (const BcClues *clues, BcSketch known)
{
  BcHint easiest = { BC_REASON_NONE };
  BcSketch found = known;

  for (guint i = 0; i < clues->n_clues; i++)
    consider (&easiest, clues, BC_CLUE_BIT (i), known);
  if (easiest.used == 0)
    consider (&easiest, clues, bc_solver_advance (clues, bc_clues_get_all (clues), &found), known);

  return easiest;
}

BcHint
bc_hint_find (const BcGame *game, const BcClues *clues)
{
  BcSketch known = get_facts (game);

  for (;;)
    {
      BcHint hint = find_easiest (clues, known);

      if (hint.reason == BC_REASON_NONE || !bc_sketch_is (game->pencil, hint.step, hint.pane))
        return hint;

      bc_sketch_set (&known, hint.step, hint.pane);
    }
}

BcClueSet
bc_advice_explain_fall (const BcGame *game, const BcClues *clues)
{
  BcClueSet needed = bc_clues_get_all (clues);
  BcSketch facts = get_facts (game);
  guint step = game->steps - 1;

  if (!game->fell)
    return 0;

  for (guint i = 0; i < clues->n_clues; i++)
    if (bc_sketch_has (bc_solver_deduce (clues, BC_CLUE_BIT (i), facts), step))
      return BC_CLUE_BIT (i);

  /* The furthest clues go first, so that what is left is near. */
  for (guint i = clues->n_clues; i-- > 0;)
    if (bc_sketch_has (bc_solver_solve (clues, needed & ~BC_CLUE_BIT (i), facts, NULL), step))
      needed &= ~BC_CLUE_BIT (i);

  return needed;
}
