#include "core/game/book.h"
#include "core/game/daily.h"
#include "core/game/records.h"
#include "core/logic/generator.h"
#include "core/text/share-text.h"
#include "support.h"

#define MONDAY "2026-12-28"

static BcBridge
hash (const char *date, guint k, guint length)
{
  g_autoptr (GChecksum) sum = g_checksum_new (G_CHECKSUM_SHA256);
  g_autofree char *text = g_strdup_printf ("puzzle %s %u", date, k);
  BcBridge bridge = { length };
  guint8 digest[32];
  gsize size = sizeof digest;

  g_checksum_update (sum, (guchar *) text, -1);
  g_checksum_get_digest (sum, digest, &size);
  for (guint step = 0; step < length; step++)
    bridge.uppers |= (guint32) (digest[step / 8] >> (7 - step % 8) & 1) << step;

  return bridge;
}

static void
test_the_puzzle_is_the_first_keen_bridge_of_its_day (void)
{
  static const BcDifficulty week[] = { { BC_GRADE_NORMAL, 12 }, { BC_GRADE_FOG, 14 },
                                       { BC_GRADE_HARD, 14 },   { BC_GRADE_FOG, 20 },
                                       { BC_GRADE_HARD, 18 },   { BC_GRADE_EXPERT, 14 },
                                       { BC_GRADE_EXPERT, 18 } };
  guint n_passed_over = 0;

  for (guint i = 0; i < 42; i++)
    {
      /* Three weeks before the book, and three after it. */
      BcSetup setup = bc_setup_for_daily_puzzle (bc_book_get_first_day () - 21 + i
                                                 + (i < 21 ? 0 : 7 * bc_book_count_weeks ()));
      g_autofree char *date = bc_day_to_string (setup.daily);

      g_assert_true (setup.way == BC_WAY_LOGIC && setup.grade == week[i % 7].grade);
      for (guint k = 0;; k++, n_passed_over++)
        {
          BcBridge bridge = hash (date, k, week[i % 7].length);
          BcClues clues = bc_clues_generate (bridge, setup.grade);

          g_assert_cmpint (bc_grade_accepts (setup.grade, &clues), ==,
                           bc_bridge_equal (bridge, setup.bridge));
          if (bc_bridge_equal (bridge, setup.bridge))
            break;
        }
    }

  g_assert_cmpuint (n_passed_over, >, 0);
}

static BcGame *
cross (BcRecords *records, BcSetup setup, BcDay begun)
{
  g_autofree char *path = bc_bridge_to_string (setup.bridge);
  BcGame *game;

  setup.opened.day = begun;
  setup.id = records->played + 1;
  game = bc_game_new (&setup);
  test_apply (game, path);
  bc_records_add (records, game);
  return game;
}

static void
test_the_puzzle_and_the_bridge_keep_one_streak (void)
{
  BcDay day = bc_day_from_string (MONDAY);
  g_autoptr (BcRecords) records = bc_records_new ();

  bc_game_unref (cross (records, bc_setup_for_day (day), day));
  g_assert_null (bc_records_get_daily_crossing (records, BC_ORIGIN_PUZZLE, day));
  bc_game_unref (cross (records, bc_setup_for_daily_puzzle (day), day));
  bc_game_unref (cross (records, bc_setup_for_daily_puzzle (day + 1), day + 1));
  bc_game_unref (cross (records, bc_setup_for_daily_puzzle (day - 1), day + 1));

  g_assert_cmpuint (bc_records_get_streak (records, day + 1), ==, 2);
  g_assert_cmpuint (bc_records_get_best_streak (records), ==, 2);
  g_assert_cmpuint (records->best[BC_WAY_LOGIC][BC_GRADE_NORMAL][12].id, ==, 2);
}

static void
test_a_puzzle_that_was_opened_by_its_code_sets_no_record (void)
{
  BcSetup puzzle = bc_setup_for_daily_puzzle (bc_day_from_string (MONDAY) + 1);
  g_autoptr (BcRecords) records = bc_records_new ();
  g_autoptr (BcGame) peek =
      cross (records, bc_setup_for_bridge (puzzle.bridge, BC_ORIGIN_CODE), puzzle.daily);
  g_autoptr (BcGame) game = cross (records, puzzle, puzzle.daily);

  g_assert_false (bc_records_is_replay (records, peek));
  g_assert_true (bc_records_is_replay (records, game));
  g_assert_false (records->best[BC_WAY_LOGIC][BC_GRADE_FOG][14].score.crossed);
}

static void
test_a_puzzle_is_shared_as_itself (void)
{
  g_autoptr (BcRecords) records = bc_records_new ();

  for (guint i = 0; i < 14; i++)
    {
      g_autoptr (BcGame) game =
          cross (records, bc_setup_for_daily_puzzle (bc_day_from_string (MONDAY) + i), 1);
      g_autofree char *text = bc_share_text_write (game, FALSE);
      BcSetup read;

      g_assert_true (bc_share_text_read (text, BC_WAY_CLASSIC, 0, &read, NULL));
      g_assert_true (read.is_challenge && bc_setup_has_same_name (&read, &game->setup));
      g_assert_cmpint (read.grade, ==, game->setup.grade);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  test_add ("/daily/the-puzzle-is-the-first-keen-bridge-of-its-day",
            test_the_puzzle_is_the_first_keen_bridge_of_its_day);
  test_add ("/daily/the-puzzle-and-the-bridge-keep-one-streak",
            test_the_puzzle_and_the_bridge_keep_one_streak);
  test_add ("/daily/a-puzzle-that-was-opened-by-its-code-sets-no-record",
            test_a_puzzle_that_was_opened_by_its_code_sets_no_record);
  test_add ("/daily/a-puzzle-is-shared-as-itself", test_a_puzzle_is_shared_as_itself);

  return test_run ();
}
