#include "core/game/days.h"
#include "support.h"

#define MONDAY bc_day_from_string ("2026-12-21")

/* Each day has a bridge of its own, unless it is given the @path of another. */
static void
cross (BcRecords *records, BcDay day, const char *path, const char *falls, gint64 time_ms)
{
  BcSetup setup = test_setup (path);
  g_autoptr (BcGame) game = NULL;

  setup.way = BC_WAY_LOGIC;
  setup.origin = BC_ORIGIN_PUZZLE;
  setup.daily = setup.opened.day = day;
  game = bc_game_new (&setup);
  test_apply (game, falls);
  test_apply (game, path);
  game->time_ms = time_ms;
  bc_records_add (records, game);
}

static BcGame *
cross_level (BcRecords *records, guint level)
{
  BcSetup setup = test_setup ("UUU");
  BcGame *game;

  setup.origin = BC_ORIGIN_LEVEL;
  setup.level = level;
  game = bc_game_new (&setup);
  test_apply (game, "UUU");
  bc_records_add (records, game);
  return game;
}

static void
test_the_first_crossing_marks_a_day (void)
{
  g_autoptr (BcRecords) records = bc_records_new ();

  cross (records, MONDAY, "UUU", "", 1);
  cross (records, MONDAY + 1, "UUD", "DR", 1);
  cross (records, MONDAY + 1, "UUD", "", 1);

  g_assert_cmpint (bc_days_get_mark (records, MONDAY, TRUE), ==, BC_DAY_MARK_CLEAN);
  g_assert_cmpint (bc_days_get_mark (records, MONDAY + 1, FALSE), ==, BC_DAY_MARK_CROSSED);
  g_assert_cmpint (bc_days_get_mark (records, MONDAY + 2, TRUE), ==, BC_DAY_MARK_BEGUN);
  g_assert_cmpint (bc_days_get_mark (records, MONDAY + 2, FALSE), ==, BC_DAY_MARK_NONE);
  g_assert_cmpuint (bc_days_find_uncrossed (records, MONDAY + 2), ==, MONDAY + 2);
  g_assert_cmpuint (bc_days_find_uncrossed (records, MONDAY + 1), ==, MONDAY - 1);
  g_assert_cmpuint (bc_days_find_uncrossed (records, MONDAY), ==, MONDAY - 1);
}

static void
test_the_usual_time_is_the_median_of_that_weekday (void)
{
  g_autoptr (BcRecords) records = bc_records_new ();

  cross (records, MONDAY, "UUU", "", 5);
  cross (records, MONDAY - 1, "UUD", "", 5);
  g_assert_cmpint (bc_days_get_usual_time (records, MONDAY), ==, -1);

  cross (records, MONDAY - 7, "UDU", "", 9000);
  g_assert_cmpint (bc_days_get_usual_time (records, MONDAY), ==, 9000);
  cross (records, MONDAY + 7, "UDD", "", 100);
  cross (records, MONDAY - 14, "DUU", "", 200);
  g_assert_cmpint (bc_days_get_usual_time (records, MONDAY), ==, 200);

  cross (records, MONDAY - 21, "DUU", "", 1); /* a replay */
  g_assert_cmpint (bc_days_get_usual_time (records, MONDAY), ==, 200);
}

static void
test_today_is_next_for_whoever_knows_puzzles (void)
{
  g_autoptr (BcRecords) records = bc_records_new ();

  g_assert_false (bc_days_is_today_next (records, MONDAY, FALSE));
  g_assert_true (bc_days_is_today_next (records, MONDAY, TRUE));
  bc_game_unref (cross_level (records, 1));
  g_assert_true (bc_days_is_today_next (records, MONDAY, FALSE));
  cross (records, MONDAY, "UUU", "", 1);
  g_assert_false (bc_days_is_today_next (records, MONDAY, TRUE));
}

static void
test_one_game_completes_a_chapter (void)
{
  const guint order[] = { 9, 10, 11, 12, 13, 16, 15, 14, 16 };
  g_autoptr (BcRecords) records = bc_records_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (order); i++)
    {
      g_autoptr (BcGame) game = cross_level (records, order[i]);

      g_assert_cmpint (bc_records_completes_chapter (records, game), ==, order[i] == 14);
    }
}

static void
test_a_week_starts_as_the_locale_has_it (void)
{
  g_assert_cmpuint (bc_day_get_weekday (MONDAY), ==, 0);
#ifdef __GLIBC__
  g_assert_cmpuint (bc_day_get_week_start (MONDAY + 5), ==, MONDAY - 1); /* in the C locale */
  g_assert_cmpuint (bc_day_get_week_start (MONDAY + 6), ==, MONDAY + 6);
#endif
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  test_add ("/days/the-first-crossing-marks-a-day", test_the_first_crossing_marks_a_day);
  test_add ("/days/the-usual-time-is-the-median-of-that-weekday",
            test_the_usual_time_is_the_median_of_that_weekday);
  test_add ("/days/today-is-next-for-whoever-knows-puzzles",
            test_today_is_next_for_whoever_knows_puzzles);
  test_add ("/days/one-game-completes-a-chapter", test_one_game_completes_a_chapter);
  test_add ("/days/a-week-starts-as-the-locale-has-it", test_a_week_starts_as_the_locale_has_it);

  return test_run ();
}
