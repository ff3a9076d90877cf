#include "core/game/game.h"

#include "core/game/journey.h"
#include "core/logic/generator.h"

BcGame *
bc_game_new (const BcSetup *setup)
{
  BcGame *game = g_atomic_rc_box_new0 (BcGame);

  game->setup = *setup;
  game->log = g_string_new (NULL);
  game->phase = BC_PHASE_CROSSING;
  game->attempts = 1;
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
  copy->log = g_string_new (game->log->str);
  copy->pencil = bc_pencil_copy (&game->pencil);
  return copy;
}

static void
clear_game (gpointer data)
{
  BcGame *game = data;

  g_string_free (game->log, TRUE);
  bc_pencil_clear (&game->pencil);
}

void
bc_game_unref (BcGame *game)
{
  g_atomic_rc_box_release_full (game, clear_game);
}

gboolean
bc_game_can_apply (const BcGame *game, BcCommand command)
{
  switch (command)
    {
    case BC_COMMAND_UP:
    case BC_COMMAND_DOWN:
      return game->phase == BC_PHASE_CROSSING;
    case BC_COMMAND_RETRY:
    case BC_COMMAND_QUIT:
      return game->phase == BC_PHASE_FALLEN;
    case BC_COMMAND_GIVE_UP:
      return !bc_game_is_over (game);
    default:
      return FALSE;
    }
}

static gboolean
shows_path (const BcGame *game)
{
  return bc_way_get_info (game->setup.way)->shows_path;
}

void
bc_game_open (BcGame *game)
{
  if (bc_way_get_info (game->setup.way)->has_clues && game->puzzle.n_clues == 0)
    game->puzzle = game->setup.level > 0
                       ? bc_level_get_clues (game->setup.level)
                       : bc_clues_generate (game->setup.bridge, game->setup.grade);
}

BcClues
bc_game_get_clues (const BcGame *game)
{
  BcClueSet in_sight = bc_clues_get_in_sight (&game->puzzle, game->reached);
  BcClues clues = { .length = game->puzzle.length, .sight = game->puzzle.sight };

  for (guint i = 0; in_sight & BC_CLUE_BIT (i); i++)
    bc_clues_add (&clues, game->puzzle.clue[i]);

  return clues;
}

gboolean
bc_game_has_pencil (const BcGame *game)
{
  return bc_way_get_info (game->setup.way)->has_clues;
}

static gboolean
can_write (const BcGame *game)
{
  return bc_game_has_pencil (game) && !bc_game_is_over (game);
}

gboolean
bc_game_mark (BcGame *game, guint step, BcPane pane, gboolean goes_on)
{
  gboolean changed = can_write (game) && step < game->setup.bridge.length && pane < BC_N_PANES
                     && bc_pencil_mark (&game->pencil, step, pane, goes_on);

  game->marked |= changed;
  return changed;
}

gboolean
bc_game_mark_firmly (BcGame *game, guint32 steps, BcSides sides)
{
  gboolean changed = can_write (game) && bc_pencil_mark_firmly (&game->pencil, steps, sides);

  game->marked |= changed;
  return changed;
}

gboolean
bc_game_can_use (const BcGame *game, BcPencilTool tool)
{
  return can_write (game) && bc_pencil_can_use (&game->pencil, tool);
}

gboolean
bc_game_use (BcGame *game, BcPencilTool tool)
{
  return can_write (game) && bc_pencil_use (&game->pencil, tool);
}

void
bc_game_take_hint (BcGame *game)
{
  game->hints++;
  game->look_at = game->log->len;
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

gboolean
bc_game_apply (BcGame *game, BcCommand command)
{
  if (!bc_game_can_apply (game, command))
    return FALSE;

  switch (command)
    {
    case BC_COMMAND_UP:
      step_on (game, BC_PANE_UPPER);
      break;
    case BC_COMMAND_DOWN:
      step_on (game, BC_PANE_LOWER);
      break;
    case BC_COMMAND_RETRY:
      game->phase = BC_PHASE_CROSSING;
      game->attempts++;
      game->steps = 0;
      game->fell = FALSE;
      break;
    case BC_COMMAND_QUIT:
    case BC_COMMAND_GIVE_UP:
      game->phase = BC_PHASE_LOST;
      break;
    }

  g_string_append_c (game->log, (char) command);
  return TRUE;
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

BcSides
bc_game_get_tried (const BcGame *game)
{
  return bc_sides_cut ((BcSides){ ~0U, game->setup.bridge.uppers }, BC_FIRST_STEPS (game->reached));
}

gboolean
bc_game_get_planned_move (const BcGame *game, BcCommand *move)
{
  BcSides plan = bc_sides_overlay (game->pencil.marks.firm, bc_game_get_tried (game));

  *move = bc_sides_is (plan, game->steps, BC_PANE_UPPER) ? BC_COMMAND_UP : BC_COMMAND_DOWN;
  return game->phase == BC_PHASE_CROSSING && bc_sides_has (plan, game->steps)
         && !bc_sides_has (bc_pencil_get_trial (&game->pencil), game->steps);
}

BcSides
bc_game_get_sides (const BcGame *game)
{
  BcSides sides = bc_sides_overlay (bc_pencil_get_sides (&game->pencil), bc_game_get_tried (game));

  for (guint step = 0; step < game->steps; step++)
    bc_sides_set (&sides, step, bc_game_get_trodden_pane (game, step));

  return sides;
}

gboolean
bc_game_is_solved (const BcGame *game)
{
  BcSides sides = bc_game_get_sides (game);
  BcClues clues = bc_game_get_clues (game);
  guint length = game->setup.bridge.length;

  for (guint i = 0; i < clues.n_clues; i++)
    if (!bc_clue_allows (&clues.clue[i], sides.uppers))
      return FALSE;

  /* In fog, it must not tell of the clues that are still to come. */
  return clues.n_clues > 0 && bc_clues_get_horizon (&clues, game->reached) == length
         && sides.steps == BC_FIRST_STEPS (length)
         && bc_pencil_get_trial (&game->pencil).steps == 0;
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

gboolean
bc_game_is_previewing (const BcGame *game)
{
  return shows_path (game) && game->log->len == game->look_at;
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

/* A level and a daily puzzle are asked for by name. A challenge is in its sender's way. Any other
 * request names a bridge, and its way only counts while there is nothing to lose. Classic is what a
 * request has when it names no way. */
gboolean
bc_game_answers_to (const BcGame *game, const BcSetup *setup)
{
  gboolean way_counts =
      setup->is_challenge || (setup->way != BC_WAY_CLASSIC && !bc_game_has_begun (game));

  if (bc_setup_has_shelf (setup) || game->setup.level > 0)
    return bc_setup_has_same_shelf (&game->setup, setup);

  return bc_bridge_equal (game->setup.bridge, setup->bridge)
         && (bc_setup_has_same_rules (&game->setup, setup) || !way_counts);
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

gboolean
bc_game_is_own_sequel (const BcGame *game)
{
  return game->setup.level > 0
         || (bc_setup_has_shelf (&game->setup) && game->phase != BC_PHASE_WON);
}

BcSetup
bc_game_get_sequel (const BcGame *game, gboolean same_bridge)
{
  const BcSetup *last = &game->setup;
  gboolean mastered = shows_path (game) && game->phase == BC_PHASE_WON && game->slips == 0
                      && !bc_game_had_help (game);
  BcSetup setup = bc_setup_for_bridge (last->bridge, BC_ORIGIN_CODE);

  if (last->level > 0)
    return bc_setup_for_level (last->level);

  if (!same_bridge && !bc_game_is_own_sequel (game))
    setup =
        bc_setup_for_length (MIN (last->bridge.length + (mastered ? 1 : 0), BC_MAX_LENGTH), NULL);
  else if (last->daily != BC_NO_DAY)
    {
      setup.origin = last->origin;
      setup.daily = last->daily;
    }

  bc_setup_set_way (&setup, last->way, last->grade);
  setup.players = last->players;
  setup.skipped = (last->skipped + 1) % last->players;
  return setup;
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
