#include "gui/model/pane-state.h"

BcPaneState
bc_pane_state_get (const BcGame *game, guint step, BcPane pane, gboolean aid)
{
  BcPaneState state = { .step = step, .pane = pane, .mark = BC_MARK_NONE };
  gboolean over;
  gboolean known;

  if (game == NULL)
    return state;

  over = bc_game_is_over (game);
  known = bc_game_is_previewing (game) || (aid && !over && step < game->reached);

  state.mark = bc_game_get_mark (game, step, pane);
  state.occupied = state.mark == BC_MARK_HELD && !over && step + 1 == game->steps;
  state.next = game->phase == BC_PHASE_CROSSING && step == game->steps;
  state.known_safe = known && pane == bc_bridge_get_safe_pane (game->setup.bridge, step);
  state.earlier_falls = over ? bc_game_get_earlier_falls (game, step, pane) : 0;
  return state;
}
