#include "config.h"

#include "gui/words/result.h"

#include "core/game/days.h"
#include "core/game/request.h"
#include "core/logic/judge.h"
#include "core/phrases.h"
#include "core/text/report.h"

#include <glib/gi18n.h>

char *
bc_result_describe_headline (const BcGame *game, gboolean is_replay)
{
  const char *verdicts[] = { _ ("You won the challenge"), _ ("The challenge is a tie"),
                             _ ("You lost the challenge") };
  const char *praise[] = {
    [BC_MERIT_CROSSED] = _ ("You made it across!"),
    [BC_MERIT_NO_SLIPS] = _ ("Across, with perfect recall!"),
    [BC_MERIT_FLAWLESS] = _ ("A flawless crossing!"),
  };

  if (game->setup.is_challenge)
    return g_strdup (verdicts[bc_game_compare_with_rival (game, is_replay, NULL) + 1]);
  if (game->phase != BC_PHASE_WON)
    return g_strdup (4 * game->reached > 3 * game->setup.bridge.length
                         ? _ ("So close!")
                         : _ ("The bridge wins this time"));
  if (game->setup.players > 1)
    return g_strdup_printf (_ ("Player %u wins"), bc_game_get_player (game, 0));
  if (game->setup.level == BC_N_LEVELS)
    return g_strdup (_ ("The end of the Journey!"));
  if (game->setup.level == BC_N_MAIN_LEVELS)
    return g_strdup (_ ("You have reached the far side!"));
  if (game->setup.level > 0)
    return g_strdup_printf (bc_game_get_merit (game) == BC_MERIT_FLAWLESS
                                ? _ ("Level %u, with a star!")
                                : _ ("Level %u is done!"),
                            game->setup.level);

  return g_strdup (praise[bc_game_get_merit (game)]);
}

/* Takes @figure and @line. */
static void
add_stat (GArray *stats, const char *caption, char *figure, char *line)
{
  BcStatText text = { caption };

  text.figure = figure;
  text.line = line;
  g_array_append_val (stats, text);
}

static void
add_count (GArray *stats, const char *caption, guint count, char *line)
{
  add_stat (stats, caption, g_strdup_printf ("%u", count), line);
}

static void
add_usual_time (GArray *stats, BcDay day, gint64 time_ms)
{
  /* Translators: each stands over the time that the player usually takes on that weekday. */
  const char *captions[] = { _ ("Usual Monday:"),   _ ("Usual Tuesday:"), _ ("Usual Wednesday:"),
                             _ ("Usual Thursday:"), _ ("Usual Friday:"),  _ ("Usual Saturday:"),
                             _ ("Usual Sunday:") };
  g_autofree char *duration = bc_report_duration (time_ms);

  add_stat (stats, captions[bc_day_get_weekday (day)], g_strdup (duration),
            /* Translators: %s is minutes and seconds, such as 0:41. */
            g_strdup_printf (_ ("Your usual time for this weekday: %s"), duration));
}

static void
clear_stat (gpointer data)
{
  g_free (((BcStatText *) data)->figure);
  g_free (((BcStatText *) data)->line);
}

/* A puzzle has no count of attempts, which would only repeat its falls. */
GArray *
bc_result_list_stats (const BcGame *game, const BcRecords *records)
{
  GArray *stats = g_array_new (FALSE, FALSE, sizeof (BcStatText));
  g_autofree char *duration = bc_report_duration (game->time_ms);
  gboolean is_puzzle = bc_game_has_pencil (game);
  gint64 usual = game->setup.origin == BC_ORIGIN_PUZZLE && game->phase == BC_PHASE_WON
                     ? bc_days_get_usual_time (records, game->setup.daily)
                     : -1;

  g_array_set_clear_func (stats, clear_stat);
  if (is_puzzle)
    {
      add_count (stats, C_ ("over a number", "Falls:"), bc_game_get_score (game, FALSE).faults,
                 bc_result_describe_first_count (game));
      add_count (stats, C_ ("over a number", "Hints:"), game->hints, bc_report_hints (game));
    }
  else
    add_count (stats, C_ ("over a number", "Total attempts:"), game->attempts,
               bc_report_attempts (game));

  add_stat (stats, C_ ("over a number", "Time played:"), g_strdup (duration),
            /* Translators: %s is minutes and seconds, such as 0:41. */
            g_strdup_printf (_ ("Time played: %s"), duration));
  if (usual >= 0)
    add_usual_time (stats, game->setup.daily, usual);
  if (is_puzzle)
    return stats;

  add_count (stats, C_ ("over a number", "Unlucky guesses:"), game->guesses,
             bc_report_guesses (game));
  add_count (stats, C_ ("over a number", "Memory slips:"), game->slips, bc_report_slips (game));
  return stats;
}

char *
bc_result_describe_tricks (const BcGame *game)
{
  const char *names[BC_N_TRICKS + 1] = { NULL };
  g_autofree char *list = NULL;
  guint n_names = 0;

  if (game->phase != BC_PHASE_WON || !bc_game_has_pencil (game))
    return NULL;

  for (guint tricks = bc_judge_find_key_tricks (&game->setup.clues); tricks != 0;
       tricks &= tricks - 1)
    names[n_names++] = bc_trick_get_name (bc_lowest_bit (tricks));
  if (n_names == 0)
    return NULL;

  list = bc_phrases_list (names);
  /* Translators: %s is a list of names, such as "Pair, Overlap". */
  return g_strdup_printf (ngettext ("Key trick: %s", "Key tricks: %s", n_names), list);
}

char *
bc_result_describe_first_count (const BcGame *game)
{
  return bc_game_has_pencil (game)
             ? bc_report_faults (game->setup.way, bc_game_get_score (game, FALSE).faults)
             : bc_report_guesses (game);
}

char *
bc_result_describe_second_count (const BcGame *game)
{
  return bc_game_has_pencil (game) ? bc_report_hints (game) : bc_report_slips (game);
}

static const char *
blame_advantage (BcScore mine, BcScore theirs)
{
  if (bc_score_has_advantage (mine))
    return mine.had_help ? _ ("You had help, and your friend did not")
                         : _ ("You had met this bridge before, and your friend had not");

  return theirs.had_help ? _ ("Your friend had help, and you did not")
                         : _ ("Your friend had met this bridge before, and you had not");
}

static char *
describe_margin (const BcGame *game, gboolean is_replay)
{
  BcScore mine = bc_game_get_score (game, is_replay);
  const BcScore *theirs = &game->setup.rival;
  g_autofree char *my_time = bc_report_duration (mine.time_ms);
  g_autofree char *their_time = bc_report_duration (theirs->time_ms);
  BcMargin margin;

  bc_game_compare_with_rival (game, is_replay, &margin);
  switch (margin)
    {
    case BC_MARGIN_CROSSING:
      return g_strdup (mine.crossed ? _ ("You crossed, and your friend did not")
                                    : _ ("Your friend crossed, and you did not"));
    case BC_MARGIN_DISTANCE:
      return g_strdup_printf (_ ("By distance: step %d to your friend’s %d"), mine.reached,
                              theirs->reached);
    case BC_MARGIN_ADVANTAGE:
      return g_strdup (blame_advantage (mine, *theirs));
    case BC_MARGIN_FAULTS:
      return g_strdup_printf (bc_way_get_info (game->setup.way)->faults == BC_FAULTS_FALLS
                                  ? _ ("By falls: %u to your friend’s %u")
                                  : _ ("By slips: %u to your friend’s %u"),
                              mine.faults, theirs->faults);
    case BC_MARGIN_TIME:
      return g_strdup_printf (_ ("By time: %s to your friend’s %s"), my_time, their_time);
    default:
      return g_strdup (mine.crossed ? _ ("The same score, to the second")
                                    : _ ("Neither of you crossed"));
    }
}

char *
bc_result_describe_standing (const BcGame *game, gboolean is_replay)
{
  GString *text;

  if (game->setup.is_challenge)
    return describe_margin (game, is_replay);
  if (game->setup.players == 1)
    return NULL;

  text = g_string_new (NULL);
  for (guint player = 1; player <= game->setup.players; player++)
    {
      guint falls = bc_game_get_player_falls (game, player);
      g_autofree char *line = g_strdup_printf (
          ngettext ("Player %u: %u fall", "Player %u: %u falls", falls), player, falls);

      bc_phrases_add (text, BC_BETWEEN_FACTS, line);
    }

  return g_string_free (text, FALSE);
}

char *
bc_result_describe_play_again (const BcGame *game)
{
  if (game->setup.level > 0)
    /* Translators: a small line under "Play Again". Keep it about as short. */
    return g_strdup (_ ("This level"));
  if (bc_request_repeats (game))
    /* Translators: a small line under "Play Again". Keep it about as short. */
    return g_strdup (_ ("This bridge"));

  /* Translators: a small line under "Play Again". Keep it about as short. */
  return g_strdup (_ ("Another bridge"));
}

char *
bc_result_describe_advantage (BcScore score)
{
  /* Translators: a noun, for a game on a bridge that the player had met before. */
  const char *replay = score.is_replay ? _ ("Replay") : NULL;

  if (score.had_help)
    return bc_phrases_join (_ ("With help"), replay, NULL);

  return g_strdup (replay);
}

char *
bc_result_describe_score (BcWay way, BcScore score)
{
  g_autofree char *faults = bc_report_faults (way, score.faults);
  g_autofree char *duration = bc_report_duration (score.time_ms);
  g_autofree char *advantage = bc_result_describe_advantage (score);
  g_autofree char *furthest = NULL;

  if (score.crossed)
    return bc_phrases_join (faults, duration, advantage, NULL);
  if (score.reached <= 0)
    return bc_phrases_join (C_ ("outcome", "Not crossed"), advantage, NULL);

  furthest = g_strdup_printf (_ ("Furthest: step %u"), (guint) score.reached);
  return bc_phrases_join (C_ ("outcome", "Not crossed"), furthest, advantage, NULL);
}
