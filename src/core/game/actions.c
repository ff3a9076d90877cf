#include "core/game/actions.h"

#include "core/game/puzzle.h"

typedef enum
{
  ANYWHERE,
  NO_DIALOG,
  GAME_IN_FRONT,
} Place;

typedef struct
{
  const char *name;
  Place place;
  BcEventKind event; /* which the rules must allow */
  gboolean (*test) (const BcGame *game, gboolean aid);
} Action;

static gboolean
can_run (const BcGame *game, gboolean aid)
{
  return (aid || bc_game_has_pencil (game)) && bc_game_get_planned_step (game) != BC_EVENT_CLOCK;
}

static gboolean
can_hint (const BcGame *game, gboolean aid)
{
  return game->phase == BC_PHASE_CROSSING && bc_way_gives_path (game->setup.way)
         && !game->is_previewing;
}

static gboolean
trial_fails (const BcGame *game, gboolean aid)
{
  return !bc_game_is_over (game) && bc_game_trial_fails (game);
}

static gboolean
is_over (const BcGame *game, gboolean aid)
{
  return bc_game_is_over (game);
}

static gboolean
is_crossed_puzzle (const BcGame *game, gboolean aid)
{
  return game->phase == BC_PHASE_WON && bc_game_has_pencil (game);
}

static const Action actions[] = {
  { "up", ANYWHERE, BC_EVENT_UP },
  { "down", ANYWHERE, BC_EVENT_DOWN },
  { "retry", ANYWHERE, BC_EVENT_RETRY },
  { "quit", ANYWHERE, BC_EVENT_QUIT },
  { "undo", GAME_IN_FRONT, BC_EVENT_UNDO },
  { "redo", GAME_IN_FRONT, BC_EVENT_REDO },
  { "clear", GAME_IN_FRONT, BC_EVENT_CLEAR },
  { "trial", GAME_IN_FRONT, BC_EVENT_TRIAL },
  { "keep", GAME_IN_FRONT, BC_EVENT_KEEP },
  { "opposite", GAME_IN_FRONT, .test = trial_fails },
  { "run", GAME_IN_FRONT, .test = can_run },
  { "hint", GAME_IN_FRONT, .test = can_hint },
  { "explain", GAME_IN_FRONT, .test = is_crossed_puzzle },
  { "play-again", GAME_IN_FRONT, .test = is_over },
  { "same-bridge", GAME_IN_FRONT, .test = is_over },
  { "next-level", GAME_IN_FRONT, .test = is_over },
  { "new-game", NO_DIALOG },
  { "today", NO_DIALOG },
  { "days", NO_DIALOG },
  { "journey", NO_DIALOG },
  { "daily", NO_DIALOG },
  { "enter-code", NO_DIALOG },
  { "records", NO_DIALOG },
  { "help", NO_DIALOG },
  { "about", NO_DIALOG },
};

static const Action *
find (const char *name)
{
  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    if (g_str_equal (name, actions[i].name))
      return &actions[i];

  g_error ("There is no action “%s”.", name);
}

gboolean
bc_action_is_legal (const char *name, const BcSituation *situation)
{
  const Action *action = find (name);
  const BcGame *game = situation->game;

  if ((action->place >= NO_DIALOG && situation->has_dialog)
      || (action->place == GAME_IN_FRONT && situation->has_page))
    return FALSE;
  if (action->test != NULL)
    return game != NULL && action->test (game, situation->aid);

  return action->event == BC_EVENT_CLOCK
         || (game != NULL && bc_game_can_apply (game, action->event));
}

BcEventKind
bc_action_get_event (const char *name)
{
  return find (name)->event;
}
