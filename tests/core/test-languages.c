/* A friend's window may speak any language. */

#include "config.h"

#include "core/game/daily.h"
#include "core/game/journey.h"
#include "core/text/emoji.h"
#include "core/text/report.h"
#include "core/text/share-text.h"
#include "languages.h"
#include "support.h"

#include <glib/gi18n.h>

/* It has one fall, and then crosses or quits. */
static BcGame *
play (BcSetup setup, gboolean crosses)
{
  BcGame *game = bc_game_new (&setup);

  test_apply (game, bc_bridge_get_safe_pane (setup.bridge, 0) == BC_PANE_UPPER ? "D" : "U");
  test_apply (game, crosses ? "R" : "Q");
  for (guint step = 0; crosses && step < setup.bridge.length; step++)
    test_apply (game, bc_bridge_get_safe_pane (setup.bridge, step) == BC_PANE_UPPER ? "U" : "D");

  game->time_ms = 3761000;
  game->hints = crosses;
  return game;
}

static GPtrArray *
play_each_kind (void)
{
  GPtrArray *games = g_ptr_array_new_with_free_func ((GDestroyNotify) bc_game_unref);
  BcDay day = bc_day_from_string ("2026-12-25");
  BcSetup setup = test_setup ("UDDUU");

  g_ptr_array_add (games, play (bc_setup_for_day (day), FALSE));
  g_ptr_array_add (games, play (bc_setup_for_daily_puzzle (day), TRUE));
  g_ptr_array_add (games, play (bc_setup_for_level (12), TRUE));

  for (BcWay way = 0; way < BC_N_WAYS; way++)
    for (BcGrade grade = 0; grade < (bc_way_get_info (way)->has_clues ? BC_N_GRADES : 1); grade++)
      {
        bc_setup_set_way (&setup, way, grade);
        setup.players = bc_way_get_info (way)->min_players;
        setup.is_challenge = bc_way_has_score (way);
        setup.rival = (BcScore){ TRUE, grade, 41000, 5 };
        g_ptr_array_add (games, play (setup, grade % 2 == 0));
      }

  return games;
}

static void
check_reads_back (const char *text, const BcGame *game, gboolean is_replay)
{
  BcSetup read;

  g_assert_true (bc_share_text_read (text, BC_WAY_LOGIC, BC_GRADE_FOG, &read, NULL));
  g_assert_true (bc_bridge_equal (read.bridge, game->setup.bridge));
  g_assert_cmpint (read.way, ==, game->setup.way);
  g_assert_cmpint (read.grade, ==, game->setup.grade);
  g_assert_cmpuint (read.daily, ==, game->setup.daily);
  g_assert_cmpuint (read.level, ==, game->setup.level);
  g_assert_cmpint (read.is_challenge, ==, bc_way_has_score (read.way));
  if (read.is_challenge)
    test_assert_same_score (read.rival, bc_game_get_score (game, is_replay));
}

static void
test_share_texts_are_read_in_each_other_language (void)
{
  g_auto (GStrv) languages = test_list_languages ();
  g_autoptr (GPtrArray) games = play_each_kind ();

  for (GStrv writer = languages; *writer != NULL; writer++)
    for (guint i = 0; i < games->len; i++)
      {
        const BcGame *game = games->pdata[i];
        g_autofree char *text = (test_speak (*writer), bc_share_text_write (game, i % 3 == 0));
        g_autofree char *terminal = bc_report_share (game);

        for (GStrv reader = languages; *reader != NULL; reader++)
          {
            BcSetup read;

            test_speak (*reader);
            check_reads_back (text, game, i % 3 == 0);
            g_assert_true (
                bc_share_text_read (terminal, BC_WAY_CLASSIC, BC_GRADE_NORMAL, &read, NULL));
            g_assert_true (bc_bridge_equal (read.bridge, game->setup.bridge));
          }
      }
}

static void
test_notes_after_the_code_are_read_in_every_translation (void)
{
  g_auto (GStrv) languages = test_list_languages ();
  g_autoptr (BcGame) game = test_play ("UDD", "UDD");

  for (GStrv language = languages; !g_str_equal (*language, "long"); language++)
    {
      g_autofree char *text = (test_speak (*language), bc_share_text_write (game, FALSE));
      g_autofree char *moved = g_strdup_printf ("%s\n" BC_EMOJI_HELP " %s\n" BC_EMOJI_REPLAY " %s",
                                                text, _ ("With help"), _ ("Replay"));
      BcSetup read;

      test_speak ("en");
      g_assert_true (bc_share_text_read (moved, BC_WAY_CLASSIC, BC_GRADE_NORMAL, &read, NULL));
      g_assert_true (read.rival.had_help && read.rival.is_replay);
    }
}

static void
test_right_to_left_has_its_digits_and_keeps_the_squares_in_order (void)
{
  g_autoptr (BcGame) game = test_play ("UDD", "UDD");
  g_autofree char *text = (test_speak ("rtl"), bc_share_text_write (game, FALSE));
  g_autofree char *level = bc_report_level (12);
  g_autofree char *luck = bc_report_luck (game);

  g_assert_nonnull (strstr (level, "۱۲"));
  g_assert_nonnull (strstr (luck, "۸۷"));
  g_assert_nonnull (strstr (text, "\n\u200E" BC_EMOJI_CLEAN));
}

int
main (int argc, char **argv)
{
  test_init_languages ();
  g_test_init (&argc, &argv, NULL);

  test_add ("/languages/share-texts-are-read-in-each-other-language",
            test_share_texts_are_read_in_each_other_language);
  test_add ("/languages/notes-after-the-code-are-read-in-every-translation",
            test_notes_after_the_code_are_read_in_every_translation);
  test_add ("/languages/right-to-left-has-its-digits-and-keeps-the-squares-in-order",
            test_right_to_left_has_its_digits_and_keeps_the_squares_in_order);

  return test_run ();
}
