#include "core/game/spotlight.h"

#include "core/logic/position.h"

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

/* A reason may speak of joints that a rope gives, and that the player has not pencilled. */
static BcJoints
get_implied_joints (const BcDeduction *deduction, const BcGame *game)
{
  const BcClues *clues = &game->setup.clues;
  guint32 read = bc_clues_get_steps (clues, deduction->used & ~bc_clues_get_links (clues));
  BcFacts implied = bc_position_make (clues, deduction->used, deduction->given).facts;
  guint32 places = read & read >> 1 & ~bc_joints_between (implied.sides).places;

  return bc_facts_at (implied, (BcFacts){ .joints.places = places }).joints;
}

void
bc_spotlight_joint (const BcDeduction *deduction, const BcGame *game, BcJointState *state)
{
  BcJoints implied =
      deduction->reason != NULL ? get_implied_joints (deduction, game) : (BcJoints){ 0 };

  if (state->can_pencil && !state->pencilled && implied.places >> state->place & 1)
    {
      state->pencilled = BC_PENCILLED_ON_TRIAL;
      state->is_opposite = (implied.opposite >> state->place & 1) != 0;
      state->light = BC_LIGHT_HINT;
    }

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
