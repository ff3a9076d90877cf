/* The file of finished games. */

#include "store-support.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

static gboolean
clear (GError **error)
{
  g_autoptr (BcHistory) history = bc_history_new (store_path (NULL));

  return bc_history_clear (history, error);
}

static gboolean
has_game (guint64 id)
{
  g_autoptr (BcGame) game = bc_history_find_game (store_path (NULL), id);

  return game != NULL;
}

static void
test_finished_game_enters_once (void)
{
  BcJournal *journal = store_begin ("UDD");
  g_autofree char *name = g_path_get_basename (bc_journal_get_path (journal));
  g_autofree char *text = store_get (name);

  g_assert_true (store_file (journal, NULL));
  g_assert_null (store_get (name));

  store_put (name, text);
  g_assert_true (store_file (bc_journal_open (store_path (name), NULL), NULL));
  g_assert_cmpuint (store_count_files (), ==, 1);
  store_assert_history (1, 0);

  g_assert_true (clear (NULL));
  store_assert_history (0, 0);
}

/* Each fixture starts with the one before, whose games, bests and streak are all still there. */
static BcRecords *
read_fixture (const char *name, guint played)
{
  g_autofree char *text = test_read_data (name);
  BcRecords *records;
  guint n_damaged;

  store_put ("history.txt", text);
  records = store_read (&n_damaged, NULL);

  g_assert_cmpuint (n_damaged, ==, 0);
  g_assert_cmpuint (records->played, ==, played);
  g_assert_cmpuint (bc_game_get_player (records->recent[10 - MAX (played, 20) + 20].game, 0), ==,
                    3);
  test_assert_same_score (records->recent[11 - MAX (played, 20) + 20].game->setup.rival,
                          (BcScore){ TRUE, 1, 41000, BC_REACH_UNKNOWN });
  g_assert_cmpint (records->best[BC_WAY_CLASSIC][0][3].score.time_ms, ==, 6400);
  g_assert_cmpint (records->best[BC_WAY_CLASSIC][0][12].score.time_ms, ==, 21000);
  g_assert_cmpint (records->best[BC_WAY_MEMORY][0][4].score.time_ms, ==, 5100);
  g_assert_cmpint (records->best[BC_WAY_LOGIC][0][12].score.time_ms, ==, 95000);
  g_assert_cmpuint (bc_records_get_streak (records, bc_day_from_string ("2026-12-26")), ==, 2);

  /* Not a faster one with a fall, or with help. */
  g_assert_cmpint (records->best[BC_WAY_LOGIC][0][3].score.time_ms, ==, 9000);
  return records;
}

static void
test_version_2 (void)
{
  bc_records_free (read_fixture ("format-2/history.txt", 12));
}

/* A game that was left with marks counts, and one that was only looked at does not. */
static void
test_version_3 (void)
{
  g_autoptr (BcRecords) records = read_fixture ("format-3/history.txt", 18);

  g_assert_cmpuint (records->recent[12].game->hints, ==, 30);
  g_assert_cmpint (bc_records_get_level (records, 1), ==, BC_LEVEL_CLEAN);
  g_assert_cmpuint (bc_records_get_streak (records, bc_day_from_string ("2026-12-27")), ==, 3);
  g_assert_cmpint (records->best[BC_WAY_LOGIC][BC_GRADE_HARD][3].score.time_ms, ==, 20000);
  g_assert_cmpint (records->recent[13].game->phase, ==, BC_PHASE_LOST);
  g_assert_cmpint (bc_game_compare_with_rival (records->recent[14].game, FALSE, NULL), <, 0);
}

/* The puzzle was opened the day before, and the level was begun first but ended last. */
static void
test_version_4 (void)
{
  g_autoptr (BcRecords) records = read_fixture ("format-4/history.txt", 21);

  g_assert_cmpint (bc_records_get_level (records, 1), ==, BC_LEVEL_CLEAN);
  g_assert_cmpuint (bc_records_get_streak (records, bc_day_from_string ("2026-12-28")), ==, 4);
  g_assert_cmpint (records->best[BC_WAY_LOGIC][0][12].score.time_ms, ==, 95000);
  g_assert_cmphex (records->recent[19].game->setup.id, ==, 0x31);
  g_assert_true (records->recent[19].is_replay);
}

static void
test_version_rises_once_and_old_lines_stay (void)
{
  g_autofree char *old = test_read_data (FIXTURE_HISTORY);

  store_put ("history.txt", old);
  for (guint i = 0; i < 2; i++)
    {
      g_autofree char *text = NULL;
      g_auto (GStrv) parts = NULL;

      g_assert_true (store_file (store_begin ("UDD"), NULL));
      text = store_get ("history.txt");
      parts = g_strsplit (text, "bridge-crossing history 4\n", -1);
      g_assert_cmpuint (g_strv_length (parts), ==, 2);
      g_assert_cmpstr (parts[0], ==, old);
      store_assert_history (7 + i, 0);
    }
}

#define DAILY_LINE                                                                                 \
  "begun=%s mode=classic players=1 origin=daily daily=2026-12-25 bridge=UUDDUUDUUDUU %sid=%016d aid=no ms=%d commands=UUDDUUDUUDUU\n"

/* The replay is the faster, and lies first in the file. */
static void
check_first_crossing_keeps_its_place (const char *later_day, const char *first, const char *later)
{
  g_autofree char *text = g_strdup_printf (DAILY_LINE DAILY_LINE, later_day, later, 2, 1000,
                                           "2026-12-25", first, 1, 9000);
  g_autoptr (BcRecords) records = NULL;
  guint n_damaged;

  store_put ("history.txt", text);
  records = store_read (&n_damaged, NULL);
  g_assert_cmpuint (records->played, ==, 2);
  g_assert_cmpuint (records->best[BC_WAY_CLASSIC][0][12].id, ==, 1);
  g_assert_cmpuint (
      bc_records_get_daily_crossing (records, BC_ORIGIN_DAILY, bc_day_from_string ("2026-12-25"))
          ->setup.id,
      ==, 1);
  g_assert_true (records->recent[1].is_replay);
}

static void
test_games_count_in_the_order_they_were_played (void)
{
  check_first_crossing_keeps_its_place ("2026-12-26", "", "");
  check_first_crossing_keeps_its_place ("2026-12-25", "moment=1798189200 ", "moment=1798189201 ");

  /* A minute into that day in Seoul, where a newer release was installed at once. */
  check_first_crossing_keeps_its_place ("2026-12-25", "", "moment=1798124460 ");
}

static void
end_at (BcGame *game, gint64 seconds_ahead)
{
  BcInstant when = { bc_day_today (), bc_instant_now ().seconds + seconds_ahead };

  g_assert_true (bc_game_apply (game, (BcEvent){ BC_EVENT_ENDED, .when = when }));
}

/* The other game has the same bridge, and is in the history by the time that ours ends. */
static void
check_order_of_our_game (gint64 others_seconds_ahead, gboolean is_ours_a_replay)
{
  g_autoptr (BcHistory) history = bc_history_new (store_path (NULL));
  g_autoptr (GPtrArray) journals = store_new_journals ();
  BcJournal *journal = store_begin ("DQ");
  g_autoptr (BcGame) ours = bc_game_ref (bc_journal_get_game (journal));
  g_autoptr (BcGame) other = bc_game_copy (ours);
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (BcRecords) records = NULL;
  g_autoptr (BcRecords) reread = NULL;
  guint n_damaged;

  other->setup.id++;
  end_at (other, others_seconds_ahead);
  end_at (ours, -60);
  ours->setup.opened.seconds -= 9999; /* which is not what counts */
  ours->setup.origin = other->setup.origin = BC_ORIGIN_CODE;
  bc_save_append_finished (text, other);
  store_put ("history.txt", text->str);

  g_ptr_array_add (journals, journal);
  g_assert_true (bc_history_add (history, journals, NULL));
  records = bc_history_get_records (history, journals);
  reread = store_read (&n_damaged, NULL);
  g_assert_cmpint (bc_records_is_replay (records, ours), ==, is_ours_a_replay);
  g_assert_cmpint (bc_records_is_replay (records, other), ==, !is_ours_a_replay);
  g_assert_cmpint (bc_records_is_replay (reread, ours), ==, is_ours_a_replay);
}

static void
test_game_counts_from_when_it_ended (void)
{
  check_order_of_our_game (-90, TRUE);
  check_order_of_our_game (-30, FALSE);
}

static void
test_game_counts_after_those_dated_in_the_future (void)
{
  check_order_of_our_game (3600, TRUE);
}

static void
test_clearing_deletes_damaged_copies (void)
{
  store_put ("history.txt", "junk\n");
  store_assert_history (0, 1);
  store_put ("game-1.txt.damaged-12", "junk");
  store_put ("history.txt.new", "left by a crash");
  store_put ("history.txt.damaged-1.mine", "kept");

  g_assert_true (clear (NULL));
  assert_takes_string (store_get ("history.txt.damaged-1.mine"), "kept");
  g_assert_cmpuint (store_count_files (), ==, 2);
}

static void
test_version_1_as_editors_leave_it (void)
{
  static const char *const forms[][2] = {
    { "UTF-8", "\n" },      { "UTF-8", "\r\n\r\n" }, { "UTF-8", "\r" },
    { "UTF-16LE", "\r\n" }, { "UTF-16BE", "\n" },    { "UTF-16LE", "\r" },
  };

  for (gsize i = 0; i < 2 * G_N_ELEMENTS (forms); i++)
    {
      g_autofree char *text = test_read_data (FIXTURE_HISTORY);
      g_autofree char *after = NULL;
      g_autoptr (BcRecords) records = NULL;
      guint n_damaged;

      store_put_as ("history.txt", i % 2 ? g_strchomp (text) : text, forms[i / 2][0],
                    forms[i / 2][1]);
      store_assert_history (6, 0);
      g_assert_true (store_file (store_begin ("DQ"), NULL));

      records = store_read (&n_damaged, NULL);
      g_assert_cmpuint (n_damaged, ==, 0);
      g_assert_cmpuint (records->played, ==, 7);
      g_assert_cmpuint (records->crossed, ==, 4);
      g_assert_cmpint (records->best[BC_WAY_CLASSIC][0][3].score.time_ms, ==, 6400);
      g_assert_cmpuint (records->best[BC_WAY_MEMORY][0][4].score.faults, ==, 1);
      g_assert_cmpuint (bc_records_get_streak (records, bc_day_from_string ("2026-12-26")), ==, 1);

      /* An editor can still read it: it is in one encoding to its end. */
      after = store_get ("history.txt");
      g_assert_true (g_utf8_validate (after, -1, NULL));
      g_assert_true (g_str_has_suffix (after, " commands=DQ\n"));
      g_assert_cmpuint (store_count_files (), ==, 1);
    }
}

static void
test_joined_histories_count_each_game_once (void)
{
  g_autofree char *shared = test_read_data (FIXTURE_HISTORY);
  g_autofree char *other = NULL;
  g_autofree char *joined = NULL;

  store_put ("history.txt", shared);
  g_assert_true (store_file (store_begin ("DQ"), NULL));
  other = store_get ("history.txt");

  joined = g_strconcat (shared, "\uFEFF", other, NULL);
  store_put ("history.txt", joined);
  store_assert_history (7, 0);
  g_assert_cmpuint (store_count_files (), ==, 1);
}

static void
test_joining_needs_no_last_newline (void)
{
  g_autofree char *text = g_strchomp (test_read_data (FIXTURE_HISTORY));
  const char *seams[] = { "", "\uFEFF" };

  for (gsize i = 0; i < G_N_ELEMENTS (seams); i++)
    {
      g_autofree char *joined = g_strconcat (text, seams[i], "bridge-crossing history 1\n", NULL);

      store_put ("history.txt", joined);
      store_assert_history (6, 0);
    }
}

static void
test_link_to_nothing_is_an_error (void)
{
  g_autoptr (GError) error = NULL;
  guint n_damaged;

  g_mkdir_with_parents (store_path (NULL), 0700);
  g_assert_no_errno (symlink ("unplugged/history.txt", store_path ("history.txt")));
  g_assert_null (store_read (&n_damaged, &error));
  g_assert_error (error, BC_ERROR, BC_ERROR_READ);
}

static void
test_bad_line_costs_only_itself (void)
{
  const char *victims[] = { "commands=UDD\n", "bridge-crossing history 1\n" };

  for (guint i = 0; i < G_N_ELEMENTS (victims); i++)
    {
      g_autofree char *original = test_read_data (FIXTURE_HISTORY);
      g_autofree char *copy = g_strdup_printf ("history.txt.damaged-%u", i + 1);
      g_autoptr (GString) text = g_string_new (original);

      g_string_replace (text, victims[i], "\xFF\n", 1);
      store_put ("history.txt", text->str);
      store_assert_history (5 + i, 1);
      store_assert_history (5 + i, 0);
      assert_takes_string (store_get (copy), text->str);
    }
}

static void
test_link_stays_a_link (void)
{
  g_autofree char *original = test_read_data (FIXTURE_HISTORY);
  g_autofree char *damaged = g_strconcat (original, "junk\n", NULL);
  g_autoptr (GString) repaired = g_string_new (original);

  g_string_replace (repaired, "history 1", "history 4", 1);
  store_put ("synced.txt", damaged);
  g_assert_no_errno (symlink ("synced.txt", store_path ("history.txt")));

  store_assert_history (6, 1);
  g_assert_true (g_file_test (store_path ("history.txt"), G_FILE_TEST_IS_SYMLINK));
  assert_takes_string (store_get ("synced.txt"), repaired->str);
  assert_takes_string (store_get ("history.txt.damaged-1"), damaged);

  g_assert_true (clear (NULL));
  g_assert_true (g_file_test (store_path ("history.txt"), G_FILE_TEST_IS_SYMLINK));
  assert_takes_string (store_get ("synced.txt"), "");
}

static void
test_newer_history_is_untouched (void)
{
  g_autofree char *ours = test_read_data (FIXTURE_HISTORY);
  g_autofree char *unended = g_strndup (ours, strlen (ours) - 1);
  const char *starts[] = { "", ours, unended };

  for (guint i = 0; i < G_N_ELEMENTS (starts); i++)
    {
      g_autofree char *text = g_strconcat (starts[i], "bridge-crossing history 5\n?", NULL);
      g_autoptr (GError) error = NULL;
      guint n_damaged;

      store_put ("history.txt", text);
      g_assert_null (store_read (&n_damaged, NULL));
      g_assert_false (store_file (store_begin ("UDD"), &error));
      g_assert_error (error, BC_ERROR, BC_ERROR_NEWER);
      g_assert_false (clear (NULL));

      assert_takes_string (store_get ("history.txt"), text);
      g_assert_cmpuint (store_count_files (), ==, 2 + i);
    }
}

static void
test_oversized_history_can_be_cleared (void)
{
  g_autofree char *games = test_read_data (FIXTURE_HISTORY);
  g_autoptr (GError) error = NULL;
  guint n_damaged;

  store_put ("history.txt", games);
  g_assert_no_errno (truncate (store_path ("history.txt"), BC_HISTORY_LIMIT + 1));
  g_assert_null (store_read (&n_damaged, &error));
  g_assert_error (error, BC_ERROR, BC_ERROR_TOO_LARGE);
  g_assert_true (has_game (1));

  g_assert_true (clear (NULL));
  store_assert_history (0, 0);
}

static void
test_pipe_does_not_block (void)
{
  g_mkdir_with_parents (store_path (NULL), 0700);
  g_assert_no_errno (mkfifo (store_path ("history.txt"), 0600));
  g_assert_false (clear (NULL));
  g_assert_false (has_game (1));
}

static void
test_full_disk_leaves_no_half_line (void)
{
  BcJournal *journal = store_begin ("UDD");
  gboolean added;

  store_limit_files (60);
  added = store_file (journal, NULL);
  store_limit_files (NO_LIMIT);

  g_assert_false (added);
  g_assert_null (store_get ("history.txt"));
  g_assert_cmpuint (store_count_files (), ==, 1);
}

static guint
add_and_count (BcHistory *history)
{
  g_autoptr (GPtrArray) journals = store_new_journals ();
  g_autoptr (BcRecords) records = NULL;

  g_ptr_array_add (journals, store_begin ("DQ"));
  g_assert_true (bc_history_add (history, journals, NULL));
  records = bc_history_get_records (history, journals);
  return records->played;
}

static void
test_file_is_read_again_only_when_it_changes (void)
{
  g_autoptr (BcHistory) history = bc_history_new (store_path (NULL));
  g_autofree char *text = NULL;
  struct stat info;

  g_assert_cmpuint (add_and_count (history), ==, 1);
  g_assert_true (store_file (store_begin ("DQ"), NULL)); /* by another process */
  g_assert_cmpuint (add_and_count (history), ==, 3);

  /* Spoil every game, but keep the size and the date. Only a second reading could tell. */
  g_assert_no_errno (stat (store_path ("history.txt"), &info));
  text = store_get ("history.txt");
  store_put ("history.txt", g_strdelimit (text, "=", '?'));
  utimensat (AT_FDCWD, store_path ("history.txt"),
             (struct timespec[]){ info.st_atim, info.st_mtim }, 0);
  g_assert_cmpuint (add_and_count (history), ==, 4);
}

static void
test_game_is_found_across_any_block (void)
{
  g_autofree char *games = test_read_data (FIXTURE_HISTORY);
  gsize at = (gsize) (strstr (games, "ffffffffffffffff") - games);

  for (gsize start = 65536 - 17; start <= 65536; start++)
    {
      g_autofree char *blank = g_strnfill (start - at, '\n');
      g_autofree char *text = g_strconcat (blank, games, NULL);

      store_put ("history.txt", text);
      g_assert_true (has_game (G_MAXUINT64));
      g_assert_false (has_game (6));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  test_add ("/history/finished-game-enters-once", test_finished_game_enters_once);
  test_add ("/history/version-2", test_version_2);
  test_add ("/history/version-3", test_version_3);
  test_add ("/history/version-4", test_version_4);
  test_add ("/history/version-rises-once-and-old-lines-stay",
            test_version_rises_once_and_old_lines_stay);
  test_add ("/history/games-count-in-the-order-they-were-played",
            test_games_count_in_the_order_they_were_played);
  test_add ("/history/game-counts-from-when-it-ended", test_game_counts_from_when_it_ended);
  test_add ("/history/game-counts-after-those-dated-in-the-future",
            test_game_counts_after_those_dated_in_the_future);
  test_add ("/history/clearing-deletes-damaged-copies", test_clearing_deletes_damaged_copies);
  test_add ("/history/version-1-as-editors-leave-it", test_version_1_as_editors_leave_it);
  test_add ("/history/joined-histories-count-each-game-once",
            test_joined_histories_count_each_game_once);
  test_add ("/history/joining-needs-no-last-newline", test_joining_needs_no_last_newline);
  test_add ("/history/link-to-nothing-is-an-error", test_link_to_nothing_is_an_error);
  test_add ("/history/bad-line-costs-only-itself", test_bad_line_costs_only_itself);
  test_add ("/history/link-stays-a-link", test_link_stays_a_link);
  test_add ("/history/newer-history-is-untouched", test_newer_history_is_untouched);
  test_add ("/history/oversized-history-can-be-cleared", test_oversized_history_can_be_cleared);
  test_add ("/history/pipe-does-not-block", test_pipe_does_not_block);
  test_add ("/history/full-disk-leaves-no-half-line", test_full_disk_leaves_no_half_line);
  test_add ("/history/file-is-read-again-only-when-it-changes",
            test_file_is_read_again_only_when_it_changes);
  test_add ("/history/game-is-found-across-any-block", test_game_is_found_across_any_block);

  return test_run ();
}
