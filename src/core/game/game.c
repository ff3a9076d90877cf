#include "core/game/game.h"

#include "core/game/daily.h"

static gboolean
shows_path (const BcGame *game)
{
  return bc_way_get_info (game->setup.way)->shows_path;
}

BcGame *
bc_game_new (const BcSetup *setup)
{
  BcGame *game = g_atomic_rc_box_new0 (BcGame);

  game->setup = *setup;
  game->log = g_array_new (FALSE, FALSE, sizeof (BcEvent));
  game->phase = BC_PHASE_CROSSING;
  game->attempts = 1;
  game->is_previewing = shows_path (game);
  game->begun = setup->opened.day;
  return game;
}

BcGame *
bc_game_ref (BcGame *game)
{
  return g_atomic_rc_box_acquire (game);
}

BcGame *
bc_game_copy (const BcGame *game)
{
  BcGame *copy = g_atomic_rc_box_new (BcGame);

  *copy = *game;
  copy->log = g_array_copy (game->log);
  copy->pencil = bc_pencil_copy (&game->pencil);
  return copy;
}

static void
clear_game (gpointer data)
{
  BcGame *game = data;

  g_array_unref (game->log);
  bc_pencil_clear (&game->pencil);
}

void
bc_game_unref (BcGame *game)
{
  g_atomic_rc_box_release_full (game, clear_game);
}

gboolean
bc_game_can_apply (const BcGame *game, BcEventKind kind)
{
  switch (kind)
    {
    case BC_EVENT_UP:
    case BC_EVENT_DOWN:
    case BC_EVENT_HINT:
      return game->phase == BC_PHASE_CROSSING;
    case BC_EVENT_RETRY:
    case BC_EVENT_QUIT:
      return game->phase == BC_PHASE_FALLEN;
    case BC_EVENT_GIVE_UP:
    case BC_EVENT_AID:
    case BC_EVENT_SET_ASIDE:
    case BC_EVENT_TAKE_UP:
      return !bc_game_is_over (game);
    case BC_EVENT_ENDED:
      return bc_game_is_over (game);
    case BC_EVENT_CLOCK:
    case BC_EVENT_CHALLENGE:
    case BC_EVENT_BEGUN:
      return TRUE;
    default:
      return bc_event_is_pencil (kind) && bc_game_has_pencil (game) && !bc_game_is_over (game)
             && bc_pencil_can_apply (&game->pencil, kind);
    }
}

gboolean
bc_game_has_pencil (const BcGame *game)
{
  return bc_way_get_info (game->setup.way)->has_clues;
}

gboolean
bc_game_knows_step (const BcGame *game, guint step)
{
  return step < game->reached || shows_path (game);
}

static void
step_on (BcGame *game, BcPane pane)
{
  guint step = game->steps++;
  gboolean known = bc_game_knows_step (game, step);

  game->reached = MAX (game->reached, game->steps);
  game->pencil.closed = BC_FIRST_STEPS (game->reached);

  if (pane == bc_bridge_get_safe_pane (game->setup.bridge, step))
    {
      if (game->steps == game->setup.bridge.length)
        game->phase = BC_PHASE_WON;
      return;
    }

  game->phase = BC_PHASE_FALLEN;
  game->fell = TRUE;
  game->falls[step]++;
  game->slipped |= known ? 1U << step : 0;
  if (known)
    game->slips++;
  else
    game->guesses++;
}

/* A hint is paid for once, however often it is asked for. */
static void
take_hint (BcGame *game, const BcEvent *event)
{
  BcFacts subject = event->hint.subject;

  if (bc_facts_are_none (subject) || !bc_facts_are_none (bc_facts_without (subject, game->hinted)))
    game->hints += 1 + event->hint.n_more;
  game->hinted = bc_facts_overlay (game->hinted, subject);
  game->is_previewing = shows_path (game);
}

gboolean
bc_game_apply (BcGame *game, BcEvent event)
{
  if (!bc_game_can_apply (game, event.kind))
    return FALSE;

  switch (event.kind)
    {
    case BC_EVENT_CLOCK:
      break;
    case BC_EVENT_UP:
    case BC_EVENT_DOWN:
      step_on (game, event.kind == BC_EVENT_UP ? BC_PANE_UPPER : BC_PANE_LOWER);
      break;
    case BC_EVENT_RETRY:
      game->phase = BC_PHASE_CROSSING;
      game->attempts++;
      game->steps = 0;
      game->fell = FALSE;
      break;
    case BC_EVENT_QUIT:
    case BC_EVENT_GIVE_UP:
      game->phase = BC_PHASE_LOST;
      break;
    case BC_EVENT_AID:
      game->aided = TRUE;
      break;
    case BC_EVENT_HINT:
      take_hint (game, &event);
      break;
    case BC_EVENT_CHALLENGE:
      game->setup.is_challenge = TRUE;
      game->setup.rival = event.rival;
      break;
    case BC_EVENT_SET_ASIDE:
    case BC_EVENT_TAKE_UP:
      game->is_set_aside = event.kind == BC_EVENT_SET_ASIDE;
      break;
    case BC_EVENT_BEGUN:
      game->begun = event.when.day;
      bc_setup_recognize_daily (&game->setup, event.when.day);
      break;
    case BC_EVENT_ENDED:
      game->ended = event.when;
      bc_setup_recognize_daily (&game->setup, event.when.day);
      break;
    default:
      bc_pencil_apply (&game->pencil, &event);
      game->marked |= event.kind == BC_EVENT_MARK || event.kind == BC_EVENT_STROKE;
    }

  game->is_previewing &= !bc_event_is_command (event.kind);
  game->time_ms = event.time_ms = MAX (game->time_ms, event.time_ms);
  g_array_append_val (game->log, event);
  return TRUE;
}

const BcEvent *
bc_game_get_event (const BcGame *game, guint index)
{
  g_assert (index < game->log->len);

  return &g_array_index (game->log, BcEvent, index);
}

char *
bc_game_list_commands (const BcGame *game)
{
  GString *letters = g_string_new (NULL);

  for (guint i = 0; i < game->log->len; i++)
    if (bc_event_is_command (bc_game_get_event (game, i)->kind))
      g_string_append_c (letters, (char) bc_game_get_event (game, i)->kind);

  return g_string_free (letters, FALSE);
}

gboolean
bc_game_is_over (const BcGame *game)
{
  return game->phase == BC_PHASE_WON || game->phase == BC_PHASE_LOST;
}

static gboolean
fell_at (const BcGame *game, guint step)
{
  return game->fell && step + 1 == game->steps;
}

BcPane
bc_game_get_trodden_pane (const BcGame *game, guint step)
{
  BcPane safe = bc_bridge_get_safe_pane (game->setup.bridge, step);

  if (!fell_at (game, step))
    return safe;

  return safe == BC_PANE_UPPER ? BC_PANE_LOWER : BC_PANE_UPPER;
}

BcMark
bc_game_get_mark (const BcGame *game, guint step, BcPane pane)
{
  if (step >= game->steps || pane != bc_game_get_trodden_pane (game, step))
    return BC_MARK_NONE;

  return fell_at (game, step) ? BC_MARK_BROKE : BC_MARK_HELD;
}

guint
bc_game_get_earlier_falls (const BcGame *game, guint step, BcPane pane)
{
  if (pane == bc_bridge_get_safe_pane (game->setup.bridge, step))
    return 0;

  return game->falls[step] - (fell_at (game, step) ? 1 : 0);
}

guint
bc_game_get_player (const BcGame *game, guint retries)
{
  return (game->setup.skipped + game->attempts - 1 + retries) % game->setup.players + 1;
}

guint
bc_game_get_player_falls (const BcGame *game, guint player)
{
  guint players = game->setup.players;
  guint turns_before = (player - 1 + players - game->setup.skipped) % players;

  return (game->guesses + game->slips + players - 1 - turns_before) / players;
}

gboolean
bc_game_has_begun (const BcGame *game)
{
  return game->reached > 0 || game->marked || game->hints > 0;
}

gboolean
bc_game_had_help (const BcGame *game)
{
  return game->aided || game->hints > 0;
}

BcScore
bc_game_get_score (const BcGame *game, gboolean is_replay)
{
  gboolean counts_guesses = bc_way_get_info (game->setup.way)->faults == BC_FAULTS_FALLS;

  return (BcScore){
    .crossed = game->phase == BC_PHASE_WON,
    .faults = game->slips + (counts_guesses ? game->guesses : 0),
    .time_ms = game->time_ms,
    .reached = (int) game->reached,
    .had_help = bc_game_had_help (game),
    .is_replay = is_replay,
  };
}

int
bc_game_compare_with_rival (const BcGame *game, gboolean is_replay, BcMargin *margin)
{
  return bc_score_compare (bc_score_round (bc_game_get_score (game, is_replay)), game->setup.rival,
                           margin);
}

BcMerit
bc_game_get_merit (const BcGame *game)
{
  if (bc_game_get_score (game, FALSE).faults > 0 || bc_game_had_help (game))
    return BC_MERIT_CROSSED;

  return game->guesses > 0 ? BC_MERIT_NO_SLIPS : BC_MERIT_FLAWLESS;
}

guint
bc_game_get_luck (const BcGame *game)
{
  guint coins = game->setup.bridge.length;
  guint64 ways = 1; /* to throw exactly this many tails */
  guint64 unluckier = 0;

  if (game->phase != BC_PHASE_WON || bc_way_gives_path (game->setup.way))
    return 0;

  for (guint tails = 1; tails <= coins; tails++)
    {
      ways = ways * (coins - tails + 1) / tails;
      if (tails > game->guesses)
        unluckier += ways;
    }

  return (guint) ((unluckier * 100) >> coins);
}
