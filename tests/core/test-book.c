/* The judge, and the puzzles that it chose. */

#include "core/game/book.h"
#include "core/game/daily.h"
#include "core/game/journey.h"
#include "core/logic/judge.h"
#include "core/logic/notation.h"
#include "core/store/recovery.h"
#include "core/text/share-text.h"
#include "store-support.h"

#define FIRST_DAY "2027-01-04"
#define RELEASED_WEEKS 261
#define N_SAMPLED_WEEKS 8

static BcClues
parse (const char *text, guint length)
{
  BcClues clues;

  g_assert_true (bc_notation_parse (text, length, &clues));
  assert_takes_string (bc_notation_print (&clues), text);
  return clues;
}

static void
test_islands_are_not_whole (void)
{
  BcClues apart = parse ("1-3:1 1=2 4-6s2", 6);
  BcClues joined = parse ("1-3:1 3x4 4-6z2", 6);
  BcClues short_of_the_end = parse ("1-3:1 3x4 4-6z2", 7);

  g_assert_false (bc_judge_is_whole (&apart));
  g_assert_true (bc_judge_is_whole (&joined));
  g_assert_false (bc_judge_is_whole (&short_of_the_end));
}

static void
test_shape_and_variety_beat_counting (void)
{
  BcClues counting = bc_level_get_clues (8);
  BcClues shapely = bc_level_get_clues (36);
  BcRating dull = bc_judge_rate (&counting);
  BcRating fine = bc_judge_rate (&shapely);

  g_assert_true (dull.work == 5 && dull.variety == 2 && dull.shape == 0);
  g_assert_true (dull.lead == BC_TRICK_COUNT && dull.ending == BC_TRICK_COUNT);
  g_assert_true (fine.work == 6 && fine.variety == 5 && fine.shape >= 3);
  g_assert_true (fine.lead == BC_TRICK_MUST_RUN && fine.ending == BC_TRICK_MUST_TURN);
  g_assert_cmpint (fine.merit, >, dull.merit);
}

static BcBridge
look_up (BcDay day)
{
  BcBridge bridge = { bc_daily_get_difficulty (day).length };

  g_assert_true (bc_book_look_up (day, &bridge.uppers));
  g_assert_cmphex (bridge.uppers, <=, BC_FIRST_STEPS (bridge.length));
  return bridge;
}

/* Players compare their times on a day. If this fails, mend the book. */
static void
test_released_weeks_never_change (void)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < RELEASED_WEEKS * BC_N_WEEKDAYS; i++)
    g_string_append_printf (text, "%u ", look_up (bc_day_from_string (FIRST_DAY) + i).uppers);

  assert_takes_string (g_compute_checksum_for_string (G_CHECKSUM_SHA1, text->str, -1),
                       "7deed75a240e730e60cd5722395e5c833ee4be84");
}

static void
test_no_bridge_comes_twice (void)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);

  for (guint level = 1; level <= BC_N_LEVELS; level++)
    g_hash_table_add (seen,
                      GUINT_TO_POINTER (bc_bridge_to_number (bc_setup_for_level (level).bridge)));

  for (guint i = 0; i < bc_book_count_weeks () * BC_N_WEEKDAYS; i++)
    g_assert_true (g_hash_table_add (
        seen, GUINT_TO_POINTER (bc_bridge_to_number (look_up (bc_book_get_first_day () + i)))));
}

static BcRating
rate_day (BcDay day)
{
  BcSetup setup = bc_setup_for_daily_puzzle (day);
  BcRating rating = bc_judge_rate (&setup.clues);

  g_assert_true (bc_bridge_equal (setup.bridge, look_up (day)));
  g_assert_true (bc_judge_is_whole (&setup.clues) && bc_grade_accepts (setup.grade, &setup.clues));
  g_assert_cmpuint (rating.n_resorts, ==, 0);
  return rating;
}

/* With -m thorough, this goes through every week. */
static void
test_a_week_climbs_and_varies (void)
{
  guint n_weeks = bc_book_count_weeks ();
  guint leads = 0;

  for (guint i = 0; i < (g_test_thorough () ? n_weeks - 1 : N_SAMPLED_WEEKS); i++)
    {
      guint week = g_test_thorough () ? i : (guint) g_test_rand_int_range (0, (int) n_weeks - 1);
      BcRating days[BC_N_WEEKDAYS + 1];

      for (guint day = 0; day <= BC_N_WEEKDAYS; day++)
        {
          days[day] = rate_day (bc_book_get_first_day () + week * BC_N_WEEKDAYS + day);
          leads |= 1U << days[day].lead;
          g_assert_true (day == 0 || days[day].lead != days[day - 1].lead);
          g_assert_true (day == 0 || days[day].ending != days[day - 1].ending);
        }

      g_assert_true (days[0].work < days[2].work && days[2].work < days[4].work);
      g_assert_cmpuint (days[6].work, >=, MAX (2 * days[0].work, days[4].work));
    }

  g_assert_cmpuint (bc_count_bits (leads), >=, 6);
}

static void
test_the_last_levels_are_the_hardest_and_all_differ (void)
{
  guint most_before = 0;
  guint hearts = 0;

  for (guint level = 1; level <= BC_N_LEVELS; level++)
    {
      BcClues clues = bc_level_get_clues (level);
      BcRating rating = bc_judge_rate (&clues);

      if (level <= BC_N_MAIN_LEVELS)
        {
          most_before = MAX (most_before, rating.work);
          continue;
        }

      g_assert_true (bc_judge_is_whole (&clues));
      g_assert_cmpuint (rating.work, >, most_before);
      g_assert_cmpuint (rating.n_resorts, ==, 0);
      hearts |= 1U << rating.lead;
    }

  g_assert_cmpuint (bc_count_bits (hearts), ==, BC_CHAPTER_LEVELS);
}

static guint64
count_new_tricks (BcGrade grade)
{
  BcSetup setup = bc_setup_for_puzzle ((BcBridge){ 0 }, BC_ORIGIN_RANDOM, grade);
  guint work = 0;

  g_random_set_seed (g_test_rand_int ());
  for (guint i = 0; i < 12; i++)
    {
      bc_setup_draw_bridge (&setup, 16, NULL);
      g_assert_true (bc_judge_is_whole (&setup.clues));
      work += bc_judge_rate (&setup.clues).work;
    }

  return work;
}

static void
test_a_new_expert_is_more_work_than_a_hard (void)
{
  g_assert_cmpuint (count_new_tricks (BC_GRADE_NORMAL), >, 0);
  g_assert_cmpuint (5 * count_new_tricks (BC_GRADE_EXPERT), >,
                    6 * count_new_tricks (BC_GRADE_HARD));
}

/* As a release with no book would have made it. */
static BcSetup
make_old_puzzle (void)
{
  BcSetup setup = bc_setup_for_puzzle ((BcBridge){ 0 }, BC_ORIGIN_PUZZLE, BC_GRADE_NORMAL);

  g_assert_true (bc_bridge_from_string ("DUDDUUDDUDUD", &setup.bridge));
  setup.daily = bc_day_from_string (FIRST_DAY);
  setup.opened.day = setup.daily;
  return setup;
}

static void
put_puzzle (guint id, BcBridge bridge, const char *events)
{
  g_autofree char *name = g_strdup_printf ("game-%u.txt", id);
  g_autofree char *path = bc_bridge_to_string (bridge);
  g_autofree char *text =
      g_strdup_printf ("bridge-crossing game 3\nbegun=" FIRST_DAY " mode=logic players=1 "
                       "origin=puzzle daily=" FIRST_DAY " bridge=%s id=%016u\n%s",
                       path, id, events);

  store_put (name, text);
}

static void
test_a_game_from_before_the_book_opens_as_it_was (void)
{
  g_autoptr (GPtrArray) none = g_ptr_array_new ();
  BcSetup old = make_old_puzzle ();
  BcRequest request = { bc_setup_for_daily_puzzle (old.daily) };
  g_autoptr (BcJournal) journal = NULL;
  const BcGame *game;

  g_assert_false (bc_bridge_equal (old.bridge, request.setup.bridge));
  put_puzzle (1, old.bridge, "1 H\n2 S\n");
  put_puzzle (2, request.setup.bridge, "1 H\n");
  journal = bc_recovery_scan (store_path (NULL), &request.setup, none, none, NULL);
  game = bc_journal_get_game (journal);

  g_assert_true (bc_bridge_equal (game->setup.bridge, old.bridge));
  g_assert_cmpuint (store_count_files (), ==, 2);
  g_assert_cmpint (bc_request_answer (&request, NULL, game, NULL).opens, ==, BC_OPENS_WAITING);
  g_assert_cmpint (bc_request_answer (&request, game, NULL, NULL).opens, ==, BC_OPENS_PLAYING);

  request.setup.is_challenge = TRUE;
  g_assert_cmpint (bc_request_answer (&request, NULL, game, NULL).opens, ==, BC_OPENS_NEW);
  g_assert_cmpint (bc_request_answer (&request, game, NULL, NULL).opens, ==, BC_OPENS_NEW);
}

static void
test_a_crossing_from_before_the_book_still_counts (void)
{
  BcSetup old = make_old_puzzle ();
  BcRequest request = { bc_setup_for_daily_puzzle (old.daily) };
  g_autoptr (BcRecords) records = NULL;
  g_autofree char *text = NULL;
  const BcGame *game;
  guint n_damaged;
  BcSetup read;

  store_put ("history.txt", "bridge-crossing history 3\nbegun=" FIRST_DAY " mode=logic players=1 "
                            "origin=puzzle daily=" FIRST_DAY " bridge=DUDDUUDDUDUD "
                            "id=0000000000000001 aid=no ms=1 commands=DUDDUUDDUDUD\n");
  records = store_read (&n_damaged, NULL);
  g_assert_cmpuint (n_damaged, ==, 0);
  game = bc_records_get_daily_crossing (records, BC_ORIGIN_PUZZLE, old.daily);
  g_assert_cmpuint (bc_records_get_streak (records, old.daily), ==, 1);
  g_assert_cmpint (bc_request_answer (&request, NULL, NULL, game).opens, ==, BC_OPENS_RESULT);

  /* Scores on two bridges are never compared, in either direction. */
  request.setup.is_challenge = TRUE;
  g_assert_cmpint (bc_request_answer (&request, NULL, NULL, game).opens, ==, BC_OPENS_NEW);
  text = bc_share_text_write (game, FALSE);
  g_assert_true (bc_share_text_read (text, BC_WAY_CLASSIC, 0, &read, NULL));
  g_assert_true (read.is_challenge && read.origin == BC_ORIGIN_CODE);
  g_assert_true (bc_bridge_equal (read.bridge, old.bridge)
                 && bc_setup_has_same_rules (&read, &old));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  test_add ("/book/islands-are-not-whole", test_islands_are_not_whole);
  test_add ("/book/shape-and-variety-beat-counting", test_shape_and_variety_beat_counting);
  test_add ("/book/released-weeks-never-change", test_released_weeks_never_change);
  test_add ("/book/no-bridge-comes-twice", test_no_bridge_comes_twice);
  test_add ("/book/a-week-climbs-and-varies", test_a_week_climbs_and_varies);
  test_add ("/book/the-last-levels-are-the-hardest-and-all-differ",
            test_the_last_levels_are_the_hardest_and_all_differ);
  test_add ("/book/a-new-expert-is-more-work-than-a-hard",
            test_a_new_expert_is_more_work_than_a_hard);
  test_add ("/book/a-game-from-before-the-book-opens-as-it-was",
            test_a_game_from_before_the_book_opens_as_it_was);
  test_add ("/book/a-crossing-from-before-the-book-still-counts",
            test_a_crossing_from_before_the_book_still_counts);

  return test_run ();
}
