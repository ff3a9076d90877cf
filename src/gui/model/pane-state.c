#include "gui/model/pane-state.h"

BcPaneState
bc_pane_state_get (const BcGame *game, guint step, BcPane pane, gboolean aid)
{
  BcPaneState state = { .step = step, .pane = pane };
  gboolean over = bc_game_is_over (game);
  gboolean known = bc_game_is_previewing (game) || (aid && !over && step < game->reached);

  state.mark = bc_game_get_mark (game, step, pane);
  state.occupied = state.mark == BC_MARK_HELD && !over && step + 1 == game->steps;
  state.next = game->phase == BC_PHASE_CROSSING && step == game->steps;
  state.known_safe = known && pane == bc_bridge_get_safe_pane (game->setup.bridge, step);
  state.can_pencil = bc_game_has_pencil (game) && !over && step >= game->steps;
  state.pencilled = state.can_pencil && bc_sketch_is (game->pencil, step, pane);
  state.earlier_falls = over ? bc_game_get_earlier_falls (game, step, pane) : 0;
  return state;
}
