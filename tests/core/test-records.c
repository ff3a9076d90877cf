#include "core/game/records.h"
#include "support.h"

/* Returns whether the game is now the best of its way and length. */
static gboolean
add (BcRecords *records, BcSetup setup, const char *commands, gint64 time_ms)
{
  g_autoptr (BcGame) game = bc_game_new (&setup);

  test_apply (game, commands);
  game->time_ms = time_ms;
  bc_records_add (records, game);
  return records->best[setup.way][setup.grade][setup.bridge.length].id == setup.id;
}

static BcSetup
daily (BcDay day, BcDay begun)
{
  BcSetup setup = test_setup ("UUU");

  setup.origin = BC_ORIGIN_DAILY;
  setup.daily = day;
  setup.opened.day = begun;
  return setup;
}

static void
test_fewest_slips_then_shortest_time (void)
{
  g_autoptr (BcRecords) records = bc_records_new ();

  g_assert_false (add (records, test_setup ("UUU"), "DQ", 1));
  g_assert_true (add (records, test_setup ("UUU"), "DRDRUUU", 5000));
  g_assert_true (add (records, test_setup ("UUU"), "DRUDRUUU", 9000));
  g_assert_false (add (records, test_setup ("UUU"), "DRDRUUU", 10));
  g_assert_false (add (records, test_setup ("UUU"), "UUU", 9000));
  g_assert_true (add (records, test_setup ("UUU"), "UUU", 8999));
  g_assert_true (add (records, test_setup ("UUUU"), "UUUU", 99000));

  g_assert_cmpuint (records->played, ==, 7);
  g_assert_cmpuint (records->crossed, ==, 6);
}

static void
test_games_that_set_no_record (void)
{
  g_autoptr (BcRecords) records = bc_records_new ();
  g_autoptr (BcGame) aided = test_play ("UUU", "UUU");
  g_autoptr (BcGame) hinted = test_play ("UUU", "UUU");
  BcSetup numbers = test_setup ("UUU");
  BcSetup code = test_setup ("UUU");
  BcSetup party = test_setup ("UUU");

  numbers.origin = BC_ORIGIN_NUMBERS;
  code.origin = BC_ORIGIN_CODE;
  party.way = BC_WAY_PASS_AND_PLAY;
  aided->aided = TRUE;
  hinted->hints = 1;

  add (records, numbers, "UUU", 1);
  add (records, code, "UUU", 1);
  add (records, party, "UUU", 1);
  add (records, daily (100, 100), "DQ", 1);
  add (records, daily (100, 100), "UUU", 1);
  bc_records_add (records, aided);
  bc_records_add (records, hinted);

  g_assert_cmpuint (records->crossed, ==, 6);
  g_assert_false (records->best[BC_WAY_CLASSIC][0][3].score.crossed);
  g_assert_true (add (records, daily (101, 101), "UUU", 1));
}

static void
test_new_record_needs_an_old_one (void)
{
  g_autoptr (BcRecords) records = bc_records_new ();
  static const struct
  {
    const char *commands;
    gboolean is_new_record;
  } games[] = {
    { "DQ", FALSE }, { "DRDRDRUUU", FALSE }, { "DRDRUUU", TRUE }, { "DRDRUUU", FALSE }
  };

  for (gsize i = 0; i < G_N_ELEMENTS (games); i++)
    {
      g_autoptr (BcGame) game = test_play ("UUU", games[i].commands);

      bc_records_add (records, game);
      g_assert_cmpint (bc_records_is_new_record (records, game), ==, games[i].is_new_record);
    }
}

static void
test_future_daily_sets_no_record (void)
{
  g_autoptr (BcRecords) records = bc_records_new ();

  g_assert_false (add (records, daily (101, 100), "UUU", 3));
  g_assert_false (add (records, daily (101, 101), "UUU", 2));
  g_assert_true (add (records, daily (99, 101), "UUU", 1));
}

static void
check_daily_seen_as (BcOrigin origin)
{
  g_autoptr (BcRecords) records = bc_records_new ();
  BcSetup earlier = test_setup ("UUDDUUDUUDUU");
  BcSetup on_the_day = test_setup ("UUDDUUDUUDUU");
  BcSetup another_day = test_setup ("DUDDUUDUUDUU");

  earlier.origin = origin;
  earlier.opened.day--;
  on_the_day.origin = another_day.origin = BC_ORIGIN_DAILY;
  on_the_day.daily = on_the_day.opened.day;
  another_day.daily = another_day.opened.day - 9;

  add (records, earlier, "UG", 1);
  g_assert_false (add (records, on_the_day, "UUDDUUDUUDUU", 1));
  g_assert_cmpuint (bc_records_get_streak (records, on_the_day.daily), ==, 1);
  g_assert_true (add (records, another_day, "DUDDUUDUUDUU", 1));
}

static void
test_daily_seen_before_sets_no_record (void)
{
  check_daily_seen_as (BC_ORIGIN_CODE);
  check_daily_seen_as (BC_ORIGIN_NUMBERS);
}

static void
test_memory_has_its_own (void)
{
  g_autoptr (BcRecords) records = bc_records_new ();
  BcSetup memory = test_setup ("UUU");

  memory.way = BC_WAY_MEMORY;
  g_assert_true (add (records, memory, "UUU", 1));
  g_assert_true (add (records, test_setup ("UUU"), "UUU", 5000));
}

static void
test_streak (void)
{
  g_autoptr (BcRecords) records = bc_records_new ();

  add (records, daily (97, 97), "UUU", 1);
  add (records, daily (98, 99), "UUU", 1); /* caught up late */
  add (records, daily (99, 99), "UUU", 1);
  add (records, daily (100, 100), "DQ", 1);
  g_assert_null (bc_records_get_daily_crossing (records, BC_ORIGIN_DAILY, 100));
  g_assert_cmpuint (bc_records_get_streak (records, 100), ==, 1);

  add (records, daily (100, 100), "UUU", 1);
  add (records, daily (101, 100), "UUU", 1); /* played ahead */
  g_assert_null (bc_records_get_daily_crossing (records, BC_ORIGIN_DAILY, 101));
  g_assert_nonnull (bc_records_get_daily_crossing (records, BC_ORIGIN_DAILY, 100));
  g_assert_cmpuint (bc_records_get_streak (records, 100), ==, 2);
  g_assert_cmpuint (bc_records_get_streak (records, 101), ==, 2);
  g_assert_cmpuint (bc_records_get_streak (records, 102), ==, 0);

  add (records, daily (110, 110), "UUU", 1);
  g_assert_cmpuint (bc_records_get_best_streak (records), ==, 2);
  g_assert_cmpint (bc_records_get_day (records, BC_ORIGIN_DAILY, 98), ==, BC_DAY_CROSSED_LATE);
}

/* Day 100's bridge, with its dates as offsets from that. */
static BcGame *
cross_daily (int opened, int begun, int ended)
{
  BcSetup setup = daily (100, 100 + opened);
  BcGame *game = bc_game_new (&setup);

  bc_game_apply (game, (BcEvent){ BC_EVENT_BEGUN, .when.day = 100 + begun });
  test_apply (game, "UUU");
  bc_game_apply (game, (BcEvent){ BC_EVENT_ENDED, .when.day = 100 + ended });
  return game;
}

static void
test_a_dailys_dates_decide_its_streak_and_record (void)
{
  static const struct
  {
    int opened, begun, ended;
    BcDayState state;
    gboolean is_best;
  } cases[] = {
    { 0, 0, 0, BC_DAY_CROSSED, TRUE },      { 0, 0, 1, BC_DAY_CROSSED, TRUE },
    { 0, 0, 2, BC_DAY_CROSSED_LATE, TRUE }, { 0, 0, 6, BC_DAY_CROSSED_LATE, TRUE },
    { 0, 1, 1, BC_DAY_CROSSED_LATE, TRUE }, { -1, 0, 0, BC_DAY_CROSSED, FALSE },
    { -1, -1, 0, BC_DAY_CROSSED, FALSE },   { -1, -1, 1, BC_DAY_CROSSED_LATE, FALSE },
    { -1, -1, -1, BC_DAY_OPENED, FALSE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (BcRecords) records = bc_records_new ();
      g_autoptr (BcGame) game = cross_daily (cases[i].opened, cases[i].begun, cases[i].ended);

      bc_records_add (records, game);
      g_assert_cmpint (bc_records_get_day (records, BC_ORIGIN_DAILY, 100), ==, cases[i].state);
      g_assert_cmpint (records->best[BC_WAY_CLASSIC][0][3].score.crossed, ==, cases[i].is_best);
    }
}

static void
test_a_daily_that_is_a_replay_sets_no_record (void)
{
  g_autoptr (BcRecords) records = bc_records_new ();
  g_autoptr (BcGame) game = cross_daily (0, 0, 0);

  add (records, daily (99, 99), "UG", 1);
  bc_records_add (records, game);
  g_assert_true (bc_records_is_replay (records, game));
  g_assert_false (records->best[BC_WAY_CLASSIC][0][3].score.crossed);
}

static void
test_untouched_game_counts_only_for_what_it_showed (void)
{
  g_autoptr (BcRecords) records = bc_records_new ();
  BcSetup previewed = daily (100, 100);
  BcSetup clued = daily (101, 101);

  previewed.way = BC_WAY_MEMORY;
  clued.way = BC_WAY_LOGIC;
  add (records, daily (99, 99), "G", 1);
  add (records, previewed, "G", 1);
  add (records, clued, "G", 1);

  g_assert_cmpuint (records->played + records->n_recent, ==, 0);
  g_assert_false (add (records, daily (100, 100), "UUU", 1));
  g_assert_false (add (records, daily (101, 101), "UUU", 1));
  g_assert_true (add (records, daily (99, 99), "UUU", 1));
}

static void
test_replays_are_known (void)
{
  g_autoptr (BcRecords) records = bc_records_new ();
  BcSetup again = test_setup ("UUU");

  again.origin = BC_ORIGIN_CODE;
  add (records, test_setup ("UUU"), "UUU", 1);
  add (records, again, "UUU", 1);
  add (records, test_setup ("UUU"), "UUU", 1);
  add (records, daily (100, 100), "DQ", 1);
  add (records, daily (100, 100), "UUU", 7);
  add (records, daily (100, 100), "UUU", 8);

  for (guint i = 0; i < records->n_recent; i++)
    g_assert_cmpint (bc_records_is_replay (records, records->recent[i].game), ==, i == 1 || i >= 3);
  g_assert_cmpint (bc_records_get_daily_crossing (records, BC_ORIGIN_DAILY, 100)->time_ms, ==, 7);
}

/* Adds a game that is given up after its first step, and returns whether it was a replay. */
static gboolean
meet (BcRecords *records, const char *path, BcOrigin origin)
{
  BcSetup setup = test_setup (path);

  setup.origin = origin;
  add (records, setup, "UG", 1);
  return records->recent[records->n_recent - 1].is_replay;
}

static void
test_a_named_or_long_bridge_is_met_for_good (void)
{
  g_autoptr (BcRecords) records = bc_records_new ();
  g_autoptr (BcRecords) copy = NULL;

  g_assert_false (meet (records, "UDUDU", BC_ORIGIN_CODE));
  g_assert_false (meet (records, "UUUUUUUUUUUU", BC_ORIGIN_RANDOM));
  g_assert_false (meet (records, "UUUUUUUUUUUUUUUUUUUU", BC_ORIGIN_NUMBERS));
  for (int i = 0; i < 3 * BC_N_RECENT; i++)
    meet (records, "UUU", BC_ORIGIN_RANDOM);

  copy = bc_records_copy (records);
  g_assert_true (meet (copy, "UDUDU", BC_ORIGIN_CODE));
  g_assert_true (meet (copy, "UUUUUUUUUUUU", BC_ORIGIN_CODE));
  g_assert_true (meet (copy, "UUUUUUUUUUUUUUUUUUUU", BC_ORIGIN_RANDOM));
  g_assert_false (meet (copy, "UDUDUD", BC_ORIGIN_CODE));
}

static void
test_a_short_new_bridge_counts_only_for_the_next_game (void)
{
  for (BcOrigin new = BC_ORIGIN_RANDOM; new <= BC_ORIGIN_NUMBERS; new ++)
    {
      g_autoptr (BcRecords) records = bc_records_new ();

      meet (records, "UUUUUUUUUUU", new);
      meet (records, "UDUDU", new);
      g_assert_true (meet (records, "UDUDU", BC_ORIGIN_CODE));
      g_assert_false (meet (records, "UUUUUUUUUUU", BC_ORIGIN_CODE));
      g_assert_false (meet (records, "UUUUUUUUUUU", new));
    }
}

static void
test_seeing_clues_or_stars_is_meeting (void)
{
  for (BcWay way = BC_WAY_CLASSIC; way <= BC_WAY_MEMORY; way++)
    {
      g_autoptr (BcRecords) records = bc_records_new ();
      BcSetup looked_at = test_setup ("UDUDU");

      looked_at.way = way;
      looked_at.origin = BC_ORIGIN_CODE;
      add (records, looked_at, "G", 1);
      meet (records, "UUU", BC_ORIGIN_RANDOM);
      g_assert_cmpint (meet (records, "UDUDU", BC_ORIGIN_CODE), ==, way != BC_WAY_CLASSIC);
    }
}

static void
test_a_chance_likeness_costs_no_record (void)
{
  g_autoptr (BcRecords) records = bc_records_new ();

  meet (records, "UUUUUUUUUUUU", BC_ORIGIN_RANDOM);
  g_assert_true (add (records, test_setup ("UUUUUUUUUUUU"), "UUUUUUUUUUUU", 1));
}

static void
test_recent_keeps_the_last_twenty (void)
{
  g_autoptr (BcRecords) records = bc_records_new ();

  for (int i = 1; i <= 25; i++)
    add (records, test_setup ("UUU"), "UUU", i);

  g_assert_cmpuint (records->n_recent, ==, 20);
  g_assert_cmpint (records->recent[0].game->time_ms, ==, 6);
  g_assert_cmpint (records->recent[19].game->time_ms, ==, 25);
}

static void
test_each_grade_has_its_own_bests (void)
{
  g_autoptr (BcRecords) records = bc_records_new ();

  for (BcGrade grade = 0; grade < BC_N_GRADES; grade++)
    {
      BcSetup setup = test_setup ("UUU");

      bc_setup_set_way (&setup, BC_WAY_LOGIC, grade);
      g_assert_true (add (records, setup, "UUU", 1000 + grade));
      g_assert_false (records->best[BC_WAY_LOGIC][grade][3].beat_another);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  test_add ("/records/fewest-slips-then-shortest-time", test_fewest_slips_then_shortest_time);
  test_add ("/records/games-that-set-no-record", test_games_that_set_no_record);
  test_add ("/records/new-record-needs-an-old-one", test_new_record_needs_an_old_one);
  test_add ("/records/future-daily-sets-no-record", test_future_daily_sets_no_record);
  test_add ("/records/daily-seen-before-sets-no-record", test_daily_seen_before_sets_no_record);
  test_add ("/records/memory-has-its-own", test_memory_has_its_own);
  test_add ("/records/streak", test_streak);
  test_add ("/records/a-dailys-dates-decide-its-streak-and-record",
            test_a_dailys_dates_decide_its_streak_and_record);
  test_add ("/records/a-daily-that-is-a-replay-sets-no-record",
            test_a_daily_that_is_a_replay_sets_no_record);
  test_add ("/records/untouched-game-counts-only-for-what-it-showed",
            test_untouched_game_counts_only_for_what_it_showed);
  test_add ("/records/replays-are-known", test_replays_are_known);
  test_add ("/records/a-named-or-long-bridge-is-met-for-good",
            test_a_named_or_long_bridge_is_met_for_good);
  test_add ("/records/a-short-new-bridge-counts-only-for-the-next-game",
            test_a_short_new_bridge_counts_only_for_the_next_game);
  test_add ("/records/seeing-clues-or-stars-is-meeting", test_seeing_clues_or_stars_is_meeting);
  test_add ("/records/a-chance-likeness-costs-no-record", test_a_chance_likeness_costs_no_record);
  test_add ("/records/recent-keeps-the-last-twenty", test_recent_keeps_the_last_twenty);
  test_add ("/records/each-grade-has-its-own-bests", test_each_grade_has_its_own_bests);

  return test_run ();
}
