#include "core/game/pane-state.h"

/* Of the mark at the one step or place that @at has. */
static BcPencilled
how_pencilled (const BcGame *game, BcFacts at)
{
  if (!bc_facts_are_none (bc_facts_at (game->pencil.marks.supposed, at)))
    return BC_PENCILLED_SUPPOSED;

  return bc_facts_are_none (bc_facts_at (game->pencil.marks.trial, at)) ? BC_PENCILLED_FIRMLY
                                                                        : BC_PENCILLED_ON_TRIAL;
}

BcPaneState
bc_pane_state_get (const BcGame *game, guint step, BcPane pane, gboolean aid)
{
  BcPaneState state = { .step = step, .pane = pane };
  gboolean over = bc_game_is_over (game);
  gboolean in_puzzle = bc_game_has_pencil (game) && !over;
  gboolean known = game->is_previewing || (((aid && !over) || in_puzzle) && step < game->reached);

  state.mark = bc_game_get_mark (game, step, pane);
  state.occupied = state.mark == BC_MARK_HELD && !over && step + 1 == game->steps;
  state.next = game->phase == BC_PHASE_CROSSING && step == game->steps;
  state.known_safe = known && pane == bc_bridge_get_safe_pane (game->setup.bridge, step);
  state.on_show = game->is_previewing;
  state.in_puzzle = in_puzzle;
  state.can_pencil = in_puzzle && step >= game->reached;
  if (in_puzzle && bc_sides_is (bc_pencil_get_shown (&game->pencil).sides, step, pane))
    state.pencilled = how_pencilled (game, (BcFacts){ .sides.steps = 1U << step });
  state.earlier_falls = over ? bc_game_get_earlier_falls (game, step, pane) : 0;
  return state;
}

BcJointState
bc_joint_state_get (const BcGame *game, guint place)
{
  BcClues clues = bc_game_get_clues (game);
  BcJoints joints = bc_game_get_joints (game);
  BcJointState state = { place };
  guint32 bit = 1U << place;

  state.can_pencil = bc_game_has_pencil (game) && !bc_game_is_over (game)
                     && place + 1 >= game->reached && !(bc_clues_get_joints (&clues).places & bit);
  if (!state.can_pencil || !(joints.places & bit))
    return state;

  state.pencilled = how_pencilled (game, (BcFacts){ .joints.places = bit });
  state.is_opposite = (joints.opposite & bit) != 0;
  if (bc_game_get_broken_joints (game) & bit)
    state.verdict = BC_VERDICT_BROKEN;
  else if (bc_joints_between (bc_game_get_sides (game)).places & bit)
    state.verdict = BC_VERDICT_SATISFIED;
  return state;
}
