#include "config.h"

#include "core/text/report.h"

#include "core/blank.h"
#include "core/phrases.h"
#include "core/text/code.h"

#include <glib/gi18n.h>

const char *
bc_report_question (BcPhase phase)
{
  if (phase == BC_PHASE_FALLEN)
    return _ ("Do you want to try again? (Retry: R, Quit: Q)");

  return _ ("Choose your next step. (Up: U, Down: D)");
}

static void
append_row (GString *text, const BcGame *game, BcPane pane)
{
  g_string_append (text, "[ ");
  for (guint step = 0; step < game->steps; step++)
    {
      if (step > 0)
        g_string_append (text, " | ");
      g_string_append_c (text, (char) bc_game_get_mark (game, step, pane));
    }
  g_string_append (text, " ]");
}

char *
bc_report_map (const BcGame *game)
{
  GString *text = g_string_new (NULL);

  append_row (text, game, BC_PANE_UPPER);
  g_string_append_c (text, '\n');
  append_row (text, game, BC_PANE_LOWER);
  return g_string_free (text, FALSE);
}

const char *
bc_report_outcome (const BcGame *game)
{
  return game->phase == BC_PHASE_WON ? _ ("Outcome: success") : _ ("Outcome: failure");
}

char *
bc_report_attempts (const BcGame *game)
{
  return g_strdup_printf (_ ("Total attempts: %u"), game->attempts);
}

char *
bc_report_guesses (const BcGame *game)
{
  return g_strdup_printf (_ ("Unlucky guesses: %u"), game->guesses);
}

char *
bc_report_slips (const BcGame *game)
{
  return g_strdup_printf (_ ("Memory slips: %u"), game->slips);
}

char *
bc_report_hints (const BcGame *game)
{
  return g_strdup_printf (_ ("Hints: %u"), game->hints);
}

char *
bc_report_level (guint level)
{
  return level > 0 ? g_strdup_printf (_ ("Level %u"), level) : NULL;
}

char *
bc_report_way (const BcSetup *setup)
{
  return bc_phrases_join (
      bc_way_get_name (setup->way),
      bc_way_get_info (setup->way)->has_clues ? bc_grade_get_name (setup->grade) : NULL, NULL);
}

char *
bc_report_faults (BcWay way, guint faults)
{
  return g_strdup_printf (bc_way_get_info (way)->faults == BC_FAULTS_FALLS ? _ ("Falls: %u")
                                                                           : _ ("Memory slips: %u"),
                          faults);
}

char *
bc_report_luck (const BcGame *game)
{
  guint luck = bc_game_get_luck (game);
  GString *text;

  if (luck == 0)
    return NULL;

  /* Translators: use {above}, such as 87, or else {top}, which is then 13. */
  /* xgettext:no-c-format */
  text = g_string_new (_ ("Luckier than {above}% of crossings"));
  bc_blank_fill (text, "{above}", luck);
  bc_blank_fill (text, "{top}", 100 - luck);
  return g_string_free (text, FALSE);
}

char *
bc_report_result (const BcGame *game)
{
  g_autofree char *map = bc_report_map (game);
  g_autofree char *attempts = bc_report_attempts (game);

  return g_strjoin ("\n", _ ("Final result"), map, "", bc_report_outcome (game), attempts, NULL);
}

char *
bc_report_share (const BcGame *game)
{
  g_autofree char *length = g_strdup_printf (_ ("Bridge length: %u"), game->setup.bridge.length);
  g_autofree char *attempts = bc_report_attempts (game);
  g_autofree char *guesses = bc_report_guesses (game);
  g_autofree char *slips = bc_report_slips (game);
  g_autofree char *code = bc_code_from_bridge (game->setup.bridge);
  g_autofree char *code_line = g_strconcat (BC_CODE_LABEL, " ", code, NULL);

  return g_strjoin ("\n", _ ("Bridge Crossing"), length, bc_report_outcome (game), attempts,
                    guesses, slips, code_line, NULL);
}

char *
bc_report_duration (gint64 time_ms)
{
  gint64 seconds = time_ms / 1000;
  int hours = (int) (seconds / 3600);
  int minutes = (int) (seconds / 60 % 60);

  if (hours > 0)
    return g_strdup_printf ("%d:%02d:%02d", hours, minutes, (int) (seconds % 60));

  return g_strdup_printf ("%d:%02d", minutes, (int) (seconds % 60));
}
