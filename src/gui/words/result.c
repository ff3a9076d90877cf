#include "config.h"

#include "gui/words/result.h"

#include "core/game/journey.h"
#include "core/game/request.h"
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
    return g_strdup (bc_game_get_merit (game) == BC_MERIT_FLAWLESS
                         ? _ ("The end of the Journey, with a star!")
                         : _ ("The end of the Journey!"));
  if (game->setup.level > 0)
    return g_strdup_printf (bc_game_get_merit (game) == BC_MERIT_FLAWLESS
                                ? _ ("Level %u, with a star!")
                                : _ ("Level %u is done!"),
                            game->setup.level);

  return g_strdup (praise[bc_game_get_merit (game)]);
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

      g_string_append (text, player > 1 ? " · " : "");
      g_string_append_printf (text, ngettext ("Player %u: %u fall", "Player %u: %u falls", falls),
                              player, falls);
    }

  return g_string_free (text, FALSE);
}

char *
bc_result_describe_sequel (const BcGame *game, gboolean has_all_levels)
{
  guint length = bc_request_get_next_length (game);
  guint level = game->phase == BC_PHASE_WON ? game->setup.level : 0;

  if (level > 0 && has_all_levels)
    return g_strdup (_ ("All 40 levels are done. A new puzzle waits every day."));
  if (level == BC_N_LEVELS)
    return g_strdup (_ ("Some levels are still waiting behind you."));
  if (level > 0 && level % BC_CHAPTER_LEVELS == 0)
    /* Translators: %s is the name of a chapter. */
    return g_strdup_printf (_ ("Ahead: %s"),
                            bc_chapter_get_name (bc_level_get_chapter (level + 1)));
  if (game->setup.players > 1)
    return g_strdup_printf (_ ("Player %u starts the rematch"),
                            bc_request_same_bridge (game).setup.skipped + 1);
  if (length > game->setup.bridge.length)
    return g_strdup_printf (ngettext ("Next: %u step", "Next: %u steps", length), length);

  return NULL;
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
  if (score.had_help)
    return g_strjoin (" · ", _ ("With help"), score.is_replay ? _ ("Replay") : NULL, NULL);

  return score.is_replay ? g_strdup (_ ("Replay")) : NULL;
}

char *
bc_result_describe_score (BcWay way, BcScore score)
{
  g_autofree char *faults = bc_report_faults (way, score.faults);
  g_autofree char *duration = bc_report_duration (score.time_ms);
  g_autofree char *advantage = bc_result_describe_advantage (score);
  g_autofree char *furthest = NULL;

  if (score.crossed)
    return g_strjoin (" · ", faults, duration, advantage, NULL);
  if (score.reached <= 0)
    return g_strjoin (" · ", C_ ("outcome", "Not crossed"), advantage, NULL);

  furthest = g_strdup_printf (_ ("Furthest: step %u"), (guint) score.reached);
  return g_strjoin (" · ", C_ ("outcome", "Not crossed"), furthest, advantage, NULL);
}
