#include "core/game/spotlight.h"

void
bc_spotlight_pane (const BcDeduction *deduction, const BcGame *game, BcPaneState *state)
{
  BcSides sides = bc_game_get_sides (game);
  guint step = state->step;

  if (bc_sides_is (deduction->supposed, step, state->pane))
    state->pencilled = BC_PENCILLED_SUPPOSED;
  else if (bc_sides_is (deduction->follows, step, state->pane))
    state->pencilled = BC_PENCILLED_ON_TRIAL;

  if (bc_sides_is (deduction->given.sides, step, state->pane))
    state->light = BC_LIGHT_HINT;
  else if (bc_sides_has (deduction->told.sides, step)
           && (!bc_sides_has (sides, step) || bc_sides_is (sides, step, state->pane)))
    state->light = BC_LIGHT_ASKED;
}

void
bc_spotlight_joint (const BcDeduction *deduction, BcJointState *state)
{
  if (deduction->given.joints.places >> state->place & 1)
    state->light = BC_LIGHT_HINT;
  else if (deduction->told.joints.places >> state->place & 1)
    state->light = BC_LIGHT_ASKED;
}

BcVerdict
bc_spotlight_judge (const BcDeduction *deduction, const BcGame *game, guint index)
{
  const BcClue *clue = &game->setup.clues.clue[index];
  BcVerdict verdict = bc_game_judge_clue (game, clue);

  if (deduction->supposed.steps != 0 && deduction->broken == index)
    return BC_VERDICT_BROKEN;

  /* A broken pane can break a clue, but satisfies none. */
  if (verdict == BC_VERDICT_SATISFIED && game->fell
      && bc_clue_get_steps (clue) >> (game->steps - 1) & 1)
    return BC_VERDICT_OPEN;

  return verdict;
}
