#include "core/game/daily.h"
#include "core/text/report.h"
#include "core/text/share-text.h"
#include "support.h"

/* Players keep these texts. If this one stops opening, mend the reader, not the test. */
#define KEPT_TEXT                                                                                                       \
  "🧠 다리 건너기 · 외워서 건너기 · 📅 2026-12-25\n🟩🟩🟥🟩🟩🟩🟩🟩🟩🟩🟩🟩\n" \
  "🏁 성공 · 💥 기억 실수: 1 · ⏱ 1:02:41\nCode: RMEQ-96WF 🧩 ㅋㅋ"

#define TEXT_A                                                                                     \
  "🧩 Bridge Crossing · Logic\n🟩🟩🟩🟩🟩🟩🟩🟩🟩🟩\n🏁 Crossed · 💥 Falls: 2 · ⏱️ 0:41\nCode: G812-4K2Z"
#define CUT_MEMORY_TEXT                                                                            \
  "🧠 Bridge Crossing · Memory\n🟩🟩🟩🟩🟩🟩🟩🟩🟩🟩\n🏁 Crossed · 💥 Memory slips: 0 · ⏱️ 0:07\n"

static const BcScore score_a = { TRUE, 2, 41000, 10 };

static void
test_text (void)
{
  g_autoptr (BcGame) game = test_play ("UDDUU", "DRUDURUUQ");

  game->time_ms = 41900;
  game->aided = TRUE;
  assert_takes_string (bc_share_text_write (game, TRUE),
                       "🌉 Bridge Crossing · Classic\n🔶❌🔶⬜⬜\n"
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
      gboolean is_replay = g_test_rand_bit ();
      BcSetup read;

      if (sent.origin == BC_ORIGIN_DAILY)
        sent.bridge = bc_setup_for_day (sent.daily).bridge;
      game = bc_game_new (&sent);
      while (!bc_game_is_over (game))
        test_send (game, test_random_command (game));
      game->time_ms = g_test_rand_int_range (0, 9999999);

      game->hints = g_test_rand_bit ();

      text = bc_share_text_write (game, is_replay);
      g_assert_true (bc_share_text_read (text, BC_WAY_LOGIC, BC_GRADE_HARD, &read, NULL));
      g_assert_true (bc_bridge_equal (read.bridge, sent.bridge));
      g_assert_cmpint (read.way, ==, sent.way);
      g_assert_cmpint (read.grade, ==, sent.grade);
      g_assert_cmpuint (read.daily, ==, sent.daily);
      g_assert_cmpint (read.is_challenge, ==, sent.players == 1);
      if (read.is_challenge)
        test_assert_same_score (read.rival, bc_score_round (bc_game_get_score (game, is_replay)));
    }
}

static void
test_kept_text_opens (void)
{
  BcSetup setup;

  g_assert_true (bc_share_text_read (KEPT_TEXT, BC_WAY_CLASSIC, BC_GRADE_NORMAL, &setup, NULL));
  g_assert_cmpint (setup.way, ==, BC_WAY_MEMORY);
  g_assert_cmpuint (setup.daily, ==, bc_day_from_string ("2026-12-25"));
  test_assert_same_score (setup.rival, (BcScore){ TRUE, 1, 3761000, 12 });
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
      g_assert_true (bc_share_text_read (texts[i], BC_WAY_LOGIC, BC_GRADE_FOG, &setup, NULL));
      g_assert_cmpint (setup.way, ==, BC_WAY_LOGIC);
      g_assert_cmpint (setup.grade, ==, BC_GRADE_FOG);
      g_assert_cmpint (setup.origin, ==, BC_ORIGIN_CODE);
      g_assert_false (setup.is_challenge);
    }
}

/* Reads text A, with each @find in it replaced. */
static BcSetup
read_edited (const char *find, const char *replace)
{
  g_autoptr (GString) text = g_string_new (TEXT_A);
  BcSetup setup;

  g_assert_cmpuint (g_string_replace (text, find, replace, 0), >, 0);
  g_assert_true (bc_share_text_read (text->str, BC_WAY_CLASSIC, BC_GRADE_NORMAL, &setup, NULL));
  return setup;
}

static void
test_dress_makes_no_difference (void)
{
  static const char *const edits[][2] = {
    { "\n", "\r\n" },
    { "\n", " " },
    { "\n", "\n\n" },
    { "\n", "\n> " },
    { "\n", "\n[12:30] kim: " },
    { " · 💥", "\n· 💥" },
    { "Code: ", "**Code:**\n" },
    { "\uFE0F", "" },
    { "Code", "💡 2 🔁 1\nCode" },
    { "4K2Z", "4k2z beat that! 💡 🔁" },
    { "4K2Z", "4K2Z\n🧠 2 · 👍 1" },
    { "4K2Z", "4K2Z\n💡 2\n🔁 1" },
    { "4K2Z", "4K2Z\n💡 try the top one\n🔁 Replay it!" },
    { "4K2Z", "4K2Z\nlee: 💡 With help?" },
    { "4K2Z", "4K2Z\nMine was worse\n💡 With help" },
    { "4K2Z", "4K2Z\n" CUT_MEMORY_TEXT "💡 With help" },
    { "4K2Z", "4K2Z\n" CUT_MEMORY_TEXT },
    { "4K2Z", "4K2Z\nagain: G812-4K2Z" },
    { "🧩", CUT_MEMORY_TEXT "💡 With help\n🧩" },
    { "🧩", KEPT_TEXT "\n🧩" },
    { "🧩", "🧠 2 · 👍 1 🔁\n🧩" },
    { TEXT_A,
      ":jigsaw: Bridge Crossing · Logic\n:green_square::green_square::green_square:"
      ":large_yellow_square::x::red_square::large_orange_diamond::large_green_square:🟩🟩\n"
      ":checkered_flag: Crossed · :boom: Falls: 2 · :stopwatch:\uFE0F 0:41\nCode: G812-4K2Z" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (edits); i++)
    {
      BcSetup setup = read_edited (edits[i][0], edits[i][1]);

      g_test_message ("edit %zu", i);
      g_assert_cmpint (setup.way, ==, BC_WAY_LOGIC);
      g_assert_true (setup.is_challenge);
      test_assert_same_score (setup.rival, score_a);
    }
}

static void
test_every_way_has_a_short_name (void)
{
  const char *names[BC_N_WAYS] = { ":bridge_at_night:", ":jigsaw:", ":brain:",
                                   ":busts_in_silhouette:" };

  for (BcWay way = 0; way < BC_N_WAYS; way++)
    g_assert_cmpint (read_edited ("🧩", names[way]).way, ==, way);
}

static void
test_grade_is_read_from_the_title_alone (void)
{
  g_assert_cmpint (read_edited ("Logic", "Logic · 🌫\uFE0F Fog").grade, ==, BC_GRADE_FOG);
  g_assert_cmpint (read_edited ("Logic", "추리 · :fire: 어려움").grade, ==, BC_GRADE_HARD);
  g_assert_cmpint (read_edited ("Logic", "Logic ·\n:gem: Expert").grade, ==, BC_GRADE_EXPERT);
  g_assert_cmpint (read_edited ("Logic", "Logic 🔥").grade, ==, BC_GRADE_NORMAL);
  g_assert_cmpint (read_edited ("Code", "· 🔥 3\nCode").grade, ==, BC_GRADE_NORMAL);
  g_assert_cmpint (read_edited ("🧩 Bridge Crossing", "🌉 Bridge Crossing · 🔥").grade, ==,
                   BC_GRADE_NORMAL);
}

static void
test_help_and_replay_are_read (void)
{
  BcScore helped = read_edited ("Code", "💡 With help\nCode").rival;
  BcScore replayed = read_edited ("Code", ":repeat: Replay\n🏆 I won\nCode").rival;

  g_assert_true (helped.had_help && !helped.is_replay);
  g_assert_true (read_edited ("🏁", "💡 With help\n🏁").rival.had_help);
  g_assert_true (replayed.is_replay && !replayed.had_help);
}

static void
test_notes_after_the_code_are_read (void)
{
  static const struct
  {
    const char *ending;
    gboolean had_help;
    gboolean is_replay;
  } cases[] = {
    { "4K2Z\n💡 With help", TRUE, FALSE },
    { "4K2Z\n🔁 Replay\nbeat that", FALSE, TRUE },
    { "4K2Z\r\n\r\n> :repeat: Replay\r\n> 💡 With help”", TRUE, TRUE },
    { "4K2Z 🔁 Replay 💡 With help", TRUE, TRUE },
    { "4K2Z\n🏆 I won\n[12:30] kim: 💡 With help\nagain: G812-4K2Z", TRUE, FALSE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      BcScore rival = read_edited ("4K2Z", cases[i].ending).rival;

      g_assert_cmpint (rival.had_help, ==, cases[i].had_help);
      g_assert_cmpint (rival.is_replay, ==, cases[i].is_replay);
    }
}

static void
test_another_code_names_only_its_bridge (void)
{
  static const char *const edits[][2] = {
    { "4K2Z", "4K2Z\nTry mine: S904-9AHC" },
    { "4K2Z", "4K2Z\nCode: S904-9AHC" },
    { "Code: G812-4K2Z", "Try mine: G812-4K2Z" },
    { "Code: G812-4K2Z", "Code: SMBD-A1CZ" },
    { "Code: ", "Bridge Crossing\nBridge length: 10\nCode: " },
    { "🧩 Bridge Crossing · Logic", "🧠 2 · 👍 1" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (edits); i++)
    {
      BcSetup setup = read_edited (edits[i][0], edits[i][1]);

      g_assert_cmpint (setup.way, ==, BC_WAY_CLASSIC);
      g_assert_false (setup.is_challenge);
    }
}

static void
test_reply_says_who_won (void)
{
  const char *lines[] = { "\n🥈 I lost the challenge\n", "\n🤝 The challenge is a tie\n",
                          "\n🏆 I won the challenge\n" };
  g_autoptr (BcGame) game = test_play ("UDD", "UDD");

  game->time_ms = 1999;
  game->setup.is_challenge = TRUE;
  for (gsize i = 0; i < G_N_ELEMENTS (lines); i++)
    {
      g_autofree char *text = NULL;

      game->setup.rival = (BcScore){ TRUE, 0, 1000 * (gint64) i };
      text = bc_share_text_write (game, FALSE);
      g_assert_nonnull (strstr (text, lines[i]));
    }
}

static void
test_order_of_scores (void)
{
  static const struct
  {
    BcScore score;
    BcMargin over_next;
  } best_first[] = {
    { { TRUE, 0, 9, 5 }, BC_MARGIN_FAULTS },
    { { TRUE, 1, 1, 5 }, BC_MARGIN_TIME },
    { { TRUE, 1, 2, 5 }, BC_MARGIN_ADVANTAGE },
    { { TRUE, 0, 0, 5, .had_help = TRUE, .is_replay = TRUE }, BC_MARGIN_TIME },
    { { TRUE, 0, 1, 5, .is_replay = TRUE }, BC_MARGIN_CROSSING },
    { { FALSE, 9, 9, 5, .had_help = TRUE }, BC_MARGIN_DISTANCE },
    { { FALSE, 0, 0, 1 } },
  };
  const BcScore failure = { FALSE, 1, 1, 3 };
  BcMargin margin;

  for (gsize i = 0; i + 1 < G_N_ELEMENTS (best_first); i++)
    {
      g_assert_cmpint (bc_score_compare (best_first[i].score, best_first[i + 1].score, &margin), ==,
                       -1);
      g_assert_cmpint (bc_score_compare (best_first[i + 1].score, best_first[i].score, NULL), ==,
                       1);
      g_assert_cmpint (margin, ==, best_first[i].over_next);
    }

  /* Giving up sooner wins nothing. */
  g_assert_cmpint (bc_score_compare (failure, (BcScore){ FALSE, 9, 9, 3 }, NULL), ==, 0);
  g_assert_cmpint (bc_score_compare (failure, (BcScore){ FALSE, 9, 9, BC_REACH_UNKNOWN }, NULL), ==,
                   0);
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
  test_add ("/share-text/dress-makes-no-difference", test_dress_makes_no_difference);
  test_add ("/share-text/every-way-has-a-short-name", test_every_way_has_a_short_name);
  test_add ("/share-text/help-and-replay-are-read", test_help_and_replay_are_read);
  test_add ("/share-text/notes-after-the-code-are-read", test_notes_after_the_code_are_read);
  test_add ("/share-text/another-code-names-only-its-bridge",
            test_another_code_names_only_its_bridge);
  test_add ("/share-text/reply-says-who-won", test_reply_says_who_won);
  test_add ("/share-text/order-of-scores", test_order_of_scores);
  test_add ("/share-text/grade-is-read-from-the-title-alone",
            test_grade_is_read_from_the_title_alone);

  return test_run ();
}
