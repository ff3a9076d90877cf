#include "config.h"

#include "gui/words/descriptions.h"

#include "core/game/daily.h"
#include "core/game/journey.h"
#include "core/phrases.h"
#include "core/text/report.h"
#include "gui/words/result.h"

#include <glib/gi18n.h>

static char *
describe_pane_now (const BcPaneState *state)
{
  gboolean upper = state->pane == BC_PANE_UPPER;
  guint step = state->step + 1;

  if (state->mark != BC_MARK_NONE)
    /* Translators: %c is the letter O or X. Only these two names may have it after the colon. */
    return g_strdup_printf (upper ? _ ("Step %u, upper: %c") : _ ("Step %u, lower: %c"), step,
                            state->mark);
  if (state->known_safe)
    return g_strdup_printf (
        upper ? _ ("Step %u, upper: known to hold") : _ ("Step %u, lower: known to hold"), step);
  if (state->pencilled == BC_PENCILLED_SUPPOSED)
    return g_strdup_printf (upper ? _ ("Step %u, upper: trial mark, the first")
                                  : _ ("Step %u, lower: trial mark, the first"),
                            step);
  if (state->pencilled == BC_PENCILLED_ON_TRIAL)
    return g_strdup_printf (
        upper ? _ ("Step %u, upper: trial mark") : _ ("Step %u, lower: trial mark"), step);
  if (state->pencilled)
    return g_strdup_printf (
        upper ? _ ("Step %u, upper: pencilled in") : _ ("Step %u, lower: pencilled in"), step);
  if (state->next)
    return g_strdup_printf (
        upper ? _ ("Step %u, upper: can be chosen") : _ ("Step %u, lower: can be chosen"), step);

  return g_strdup_printf (
      upper ? _ ("Step %u, upper: not stepped on") : _ ("Step %u, lower: not stepped on"), step);
}

char *
bc_describe_pane (const BcPaneState *state, const char *clues)
{
  char *name = describe_pane_now (state);
  g_autofree char *bare = NULL;

  if (state->earlier_falls > 0)
    {
      bare = name;
      name = g_strdup_printf (
          /* Translators: %s is a pane's whole name, such as "Step 2, upper: not stepped on". */
          ngettext ("%s, %u earlier fall", "%s, %u earlier falls", state->earlier_falls), bare,
          state->earlier_falls);
    }
  else if (state->can_pencil && clues != NULL && *clues != '\0')
    {
      bare = name;
      /* Translators: the first %s is a pane's whole name, and the second a list of clues. */
      name = g_strdup_printf (_ ("%s. Clues: %s"), bare, clues);
    }

  return name;
}

char *
bc_describe_joint (const BcJointState *state)
{
  guint step = state->place + 1;

  if (!state->pencilled)
    return g_strdup_printf (_ ("Between steps %u and %u: blank"), step, step + 1);

  return g_strdup_printf (state->is_opposite
                              ? _ ("Between steps %u and %u: pencilled opposite sides")
                              : _ ("Between steps %u and %u: pencilled same side"),
                          step, step + 1);
}

const char *
bc_describe_verdict (BcVerdict verdict)
{
  const char *verdicts[] = { "", C_ ("of a clue", "Satisfied"), C_ ("of a clue", "Broken") };

  return verdicts[verdict];
}

char *
bc_describe_step (const BcGame *game)
{
  guint length = game->setup.bridge.length;

  return g_strdup_printf (_ ("Step %u of %u"), MIN (game->steps + 1, length), length);
}

char *
bc_describe_attempt (const BcGame *game)
{
  return g_strdup_printf (_ ("Attempt %u"), game->attempts);
}

char *
bc_describe_furthest (const BcGame *game)
{
  return game->attempts > 1 ? g_strdup_printf (_ ("Furthest: step %u"), game->reached) : NULL;
}

char *
bc_describe_fall (const BcGame *game)
{
  if (!game->fell)
    return NULL;
  if (bc_game_get_trodden_pane (game, game->steps - 1) == BC_PANE_UPPER)
    return g_strdup_printf (_ ("The upper pane broke at step %u"), game->steps);

  return g_strdup_printf (_ ("The lower pane broke at step %u"), game->steps);
}

char *
bc_describe_cause_of_fall (const BcGame *game)
{
  BcClues clues = bc_game_get_clues (game);
  BcClueSet cause = bc_game_find_cause_of_fall (game);
  guint32 steps = bc_clues_get_steps (&clues, cause);
  g_autofree char *name = bc_clues_to_string (&clues, cause);

  if (cause == 0)
    return NULL;
  if (bc_count_bits (cause) == 1)
    /* Translators: %s is a clue's own statement, such as "Steps 1 and 2: same side". */
    return g_strdup_printf (_ ("That went against the lit clue. %s."), name);

  return g_strdup_printf (_ ("The lit clues, on steps %u to %u, lead to the other pane."),
                          bc_lowest_bit (steps) + 1, g_bit_storage (steps));
}

char *
bc_describe_turn (const BcGame *game)
{
  if (game->setup.players == 1)
    return NULL;

  switch (game->phase)
    {
    case BC_PHASE_CROSSING:
      return g_strdup_printf (_ ("Player %u’s turn"), bc_game_get_player (game, 0));
    case BC_PHASE_FALLEN:
      return g_strdup_printf (_ ("Player %u is next"), bc_game_get_player (game, 1));
    default:
      return NULL;
    }
}

static char *
describe_date (BcDay day)
{
  /* Translators: a daily bridge's date, in the codes of strftime(). */
  return day != BC_NO_DAY ? bc_day_format (day, _ ("%Y-%m-%d")) : NULL;
}

char *
bc_describe_daily (const BcGame *game)
{
  g_autofree char *date = describe_date (game->setup.daily);

  if (date == NULL)
    return NULL;
  if (game->setup.origin == BC_ORIGIN_PUZZLE)
    /* Translators: %s is a date, such as 2026-12-25. */
    return g_strdup_printf (_ ("Puzzle of %s"), date);

  /* Translators: %s is a date, such as 2026-12-25. */
  return g_strdup_printf (_ ("Daily bridge of %s"), date);
}

char *
bc_describe_puzzle (const BcGame *game)
{
  g_autofree char *way = bc_report_way (&game->setup);
  g_autofree char *daily = bc_describe_daily (game);
  g_autofree char *date = describe_date (game->setup.daily);
  g_autofree char *level = bc_report_level (game->setup.level);

  if (level != NULL)
    return bc_phrases_join (level, bc_chapter_get_name (bc_level_get_chapter (game->setup.level)),
                            NULL);
  if (game->setup.origin == BC_ORIGIN_PUZZLE)
    return bc_phrases_join (bc_grade_get_name (game->setup.grade), date, NULL);

  return bc_phrases_join (way, daily, NULL);
}

char *
bc_describe_difficulty (BcDay day)
{
  BcDifficulty difficulty = bc_daily_get_difficulty (day);
  g_autofree char *length =
      g_strdup_printf (ngettext ("%u step", "%u steps", difficulty.length), difficulty.length);

  return bc_phrases_join (bc_grade_get_name (difficulty.grade), length, NULL);
}

char *
bc_describe_streak (guint n_days)
{
  /* Translators: the number is of days in a row. */
  return g_strdup_printf (ngettext ("Streak: %u", "Streak: %u", n_days), n_days);
}

const char *
bc_describe_tip (const BcGame *game)
{
  const BcGradeInfo *grade = bc_grade_get_info (game->setup.grade);

  if (game->setup.level > 0)
    return bc_level_get_tip (game->setup.level);

  return grade->sight > 0 && game->reached == 0 ? _ (grade->motto) : NULL;
}

char *
bc_describe_rival (const BcGame *game)
{
  g_autofree char *score = NULL;

  if (!game->setup.is_challenge)
    return NULL;

  score = bc_result_describe_score (game->setup.way, game->setup.rival);
  /* Translators: %s is a score, such as "Memory slips: 1 · 0:41". */
  return g_strdup_printf (_ ("To beat · %s"), score);
}

char *
bc_describe_way_note (const BcGame *game)
{
  if (game->is_previewing)
    return g_strdup (_ ("Remember the stars. They vanish at your next step."));
  if (game->setup.players > 1)
    return bc_describe_turn (game);
  if (game->setup.origin == BC_ORIGIN_DAILY)
    return bc_describe_daily (game);

  return bc_way_gives_path (game->setup.way) ? g_strdup (bc_way_get_name (game->setup.way)) : NULL;
}

static char *
describe_path (BcBridge bridge)
{
  g_autoptr (GString) path = g_string_new (NULL);

  for (guint step = 0; step < bridge.length; step++)
    bc_phrases_add (path, BC_BETWEEN_ITEMS,
                    bc_bridge_get_safe_pane (bridge, step) == BC_PANE_UPPER
                        ? C_ ("pane to step on", "Up")
                        : C_ ("pane to step on", "Down"));

  /* Translators: %s is a list, such as "Up, Down, Down". */
  return g_strdup_printf (_ ("Remember the path: %s"), path->str);
}

static char *
describe_last_step (const BcGame *game)
{
  guint step = game->steps - 1;
  BcPaneState state = bc_pane_state_get (game, step, bc_game_get_trodden_pane (game, step), FALSE);

  return describe_pane_now (&state);
}

/* Takes @sentence, which may be NULL. */
static void
add (GString *news, char *sentence)
{
  bc_phrases_add (news, BC_BETWEEN_NEWS, sentence);
  g_free (sentence);
}

static void
add_result (GString *news, const BcGame *game, gboolean is_replay)
{
  add (news, g_strdup (_ ("Final result")));
  add (news, g_strdup (bc_report_outcome (game)));
  add (news, bc_game_has_pencil (game) ? NULL : bc_report_attempts (game));
  add (news, bc_result_describe_first_count (game));
  add (news, bc_result_describe_second_count (game));
  add (news, bc_report_luck (game));
  add (news, bc_result_describe_headline (game, is_replay));
  add (news, bc_result_describe_standing (game, is_replay));
}

char *
bc_describe_question (const BcGame *game)
{
  GString *text = g_string_new (NULL);

  add (text, bc_describe_cause_of_fall (game));
  add (text, bc_describe_turn (game));
  add (text, g_strdup (bc_report_question (game->phase)));
  return g_string_free (text, FALSE);
}

char *
bc_describe_news (const BcGame *game, gboolean is_replay)
{
  GString *news = g_string_new (NULL);

  if (game->steps > 0 && game->phase != BC_PHASE_LOST)
    add (news, describe_last_step (game));

  if (bc_game_is_over (game))
    add_result (news, game, is_replay);
  else if (game->steps == 0 || game->is_previewing)
    {
      add (news, bc_setup_is_named (&game->setup) ? bc_describe_puzzle (game) : NULL);
      add (news, g_strdup (bc_describe_tip (game)));
      add (news, game->reached == 0 ? bc_describe_rival (game) : NULL);
      add (news, bc_describe_turn (game));
      add (news, bc_describe_attempt (game));
      add (news, bc_describe_step (game));
      if (game->is_previewing)
        add (news, describe_path (game->setup.bridge));
      if (!bc_game_has_pencil (game))
        add (news, g_strdup (bc_report_question (game->phase)));
      else if (game->attempts == 1)
        add (news, g_strdup (_ ("The arrows walk along the panes, where U and D pencil a mark. Tab "
                                "leads on to the joints and the clues")));
    }

  return g_string_free (news, FALSE);
}
