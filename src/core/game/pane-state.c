#include "core/game/pane-state.h"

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
  state.on_show = bc_game_is_previewing (game);
  state.in_puzzle = in_puzzle;
  state.can_pencil = in_puzzle && step >= game->reached;
  state.pencilled =
      in_puzzle && bc_sides_is (bc_pencil_get_shown (&game->pencil).sides, step, pane);
  state.on_trial =
      state.pencilled && bc_sides_has (bc_pencil_get_trial (&game->pencil).sides, step);
  state.earlier_falls = over ? bc_game_get_earlier_falls (game, step, pane) : 0;
  return state;
}
