#include "core/code.h"
#include "core/report.h"
#include "core/share-text.h"
#include "support.h"

/* Players keep these texts. If this one stops opening, mend the reader, not the test. */
#define KEPT_TEXT                                                                                                       \
  "🧠 다리 건너기 · 외워서 건너기 · 📅 2026-12-25\n🟩🟩🟥🟩🟩🟩🟩🟩🟩🟩🟩🟩\n" \
  "🏁 성공 · 💥 기억 실수: 1 · ⏱ 1:02:41\nCode: RMEQ-96WF 🧩 ㅋㅋ"

static void
test_text (void)
{
  g_autoptr (BcGame) game = test_play ("UDDUU", "DRUDURUUQ");

  game->time_ms = 41900;
  game->aided = TRUE;
  assert_takes_string (bc_share_text_write (game, TRUE),
                       "🌉 Bridge Crossing · Classic\n🟨🟥🟨⬜⬜\n"
                       "💦 Not crossed · 💥 Memory slips: 1 · ⏱\uFE0F 0:41\n🔁 Replay\n💡 With help\n"
                       "Code: 6653-G6B9");
}

static void
test_only_the_code_tells_the_path (void)
{
  g_autoptr (BcGame) one = test_play ("UDD", "UURUDD");
  g_autoptr (BcGame) other = test_play ("DUU", "DDRDUU");
  g_autofree char *first = bc_share_text_write (one, FALSE);
  g_autofree char *second = bc_share_text_write (other, FALSE);

  g_assert_cmpmem (first, strlen (first) - 9, second, strlen (second) - 9);
}

static void
test_random_games_read_back (void)
{
  for (int i = 0; i < 300; i++)
    {
      BcSetup sent = test_random_setup ();
      g_autoptr (BcGame) game = NULL;
      g_autofree char *text = NULL;
      BcSetup read;

      if (sent.origin == BC_ORIGIN_DAILY)
        sent.bridge = bc_setup_for_day (sent.daily).bridge;
      game = bc_game_new (&sent);
      while (!bc_game_is_over (game))
        bc_game_apply (game, test_random_command (game));
      game->time_ms = g_test_rand_int_range (0, 9999999);

      text = bc_share_text_write (game, g_test_rand_bit ());
      g_assert_true (bc_share_text_read (text, BC_WAY_LOGIC, &read, NULL));
      g_assert_true (bc_bridge_equal (read.bridge, sent.bridge));
      g_assert_cmpint (read.way, ==, sent.way);
      g_assert_cmpuint (read.daily, ==, sent.daily);
      g_assert_cmpint (read.is_challenge, ==, sent.players == 1);
      if (read.is_challenge)
        g_assert_cmpint (
            bc_score_compare (read.rival, bc_score_round (bc_game_get_score (game)), NULL), ==, 0);
    }
}

static void
test_kept_text_opens (void)
{
  BcSetup setup;

  g_assert_true (bc_share_text_read (KEPT_TEXT, BC_WAY_CLASSIC, &setup, NULL));
  g_assert_cmpint (setup.way, ==, BC_WAY_MEMORY);
  g_assert_cmpuint (setup.daily, ==, bc_day_from_string ("2026-12-25"));
  g_assert_cmpint (bc_score_compare (setup.rival, (BcScore){ TRUE, 1, 3761000 }, NULL), ==, 0);
}

static void
test_other_texts_are_no_challenge (void)
{
  g_autoptr (BcGame) game = test_play ("UDD", "UDD");
  g_autofree char *terminal = bc_report_share (game);
  const char *texts[] = { terminal, "SMBD-A1CZ", "📅 2026-12-25 SMBD-A1CZ \xFF" };
  BcSetup setup;

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_assert_true (bc_share_text_read (texts[i], BC_WAY_LOGIC, &setup, NULL));
      g_assert_cmpint (setup.way, ==, BC_WAY_LOGIC);
      g_assert_cmpint (setup.origin, ==, BC_ORIGIN_CODE);
      g_assert_false (setup.is_challenge);
    }
}

static void
test_crossing_then_faults_then_time (void)
{
  static const BcScore best_first[] = {
    { TRUE, 0, 9 }, { TRUE, 1, 1 }, { TRUE, 1, 2 }, { FALSE, 0, 0 }
  };
  static const BcMargin margins[] = { BC_MARGIN_FAULTS, BC_MARGIN_TIME, BC_MARGIN_CROSSING };
  BcMargin margin;

  for (gsize i = 0; i < G_N_ELEMENTS (margins); i++)
    {
      g_assert_cmpint (bc_score_compare (best_first[i], best_first[i + 1], &margin), ==, -1);
      g_assert_cmpint (bc_score_compare (best_first[i + 1], best_first[i], NULL), ==, 1);
      g_assert_cmpint (margin, ==, margins[i]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  test_add ("/share-text/text", test_text);
  test_add ("/share-text/only-the-code-tells-the-path", test_only_the_code_tells_the_path);
  test_add ("/share-text/random-games-read-back", test_random_games_read_back);
  test_add ("/share-text/kept-text-opens", test_kept_text_opens);
  test_add ("/share-text/other-texts-are-no-challenge", test_other_texts_are_no_challenge);
  test_add ("/share-text/crossing-then-faults-then-time", test_crossing_then_faults_then_time);

  return test_run ();
}
