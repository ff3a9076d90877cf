#include "core/store/history.h"
#include "support.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

/* These strings last until the program ends. */
static const char *
path_of (const char *name)
{
  g_autofree char *path = g_build_filename (test_folder (), "data", name, NULL);

  return g_intern_string (path);
}

#define FOLDER path_of (NULL)

static void
put (const char *name, const char *text)
{
  g_mkdir_with_parents (FOLDER, 0700);
  g_assert_true (g_file_set_contents (path_of (name), text, -1, NULL));
}

static char *
get (const char *name)
{
  char *text = NULL;

  g_file_get_contents (path_of (name), &text, NULL, NULL);
  return text;
}

static gboolean
send (BcJournal *journal, const char *commands)
{
  gboolean written = TRUE;

  for (const char *command = commands; *command != '\0'; command++)
    {
      g_assert_true (bc_game_apply (bc_journal_get_game (journal), (BcCommand) *command));
      written &= bc_journal_write (journal, *command, NULL);
    }

  return written;
}

static BcJournal *
begin (const char *commands)
{
  BcSetup setup = test_setup ("UDD");
  BcJournal *journal = bc_journal_new (FOLDER, &setup);

  g_assert_true (send (journal, commands));
  return journal;
}

/* The newest journal, or NULL. There must be an error with @code, or none if that is -1. */
static BcJournal *
resume (int code)
{
  g_autoptr (GPtrArray) errors = g_ptr_array_new_with_free_func ((GDestroyNotify) g_error_free);
  g_autoptr (GPtrArray) journals = bc_journal_open_all (FOLDER, errors);

  g_assert_cmpint (errors->len > 0 ? ((GError *) errors->pdata[0])->code : -1, ==, code);
  return journals->len > 0 ? g_ptr_array_steal_index (journals, 0) : NULL;
}

static void
assert_resumes (const char *log)
{
  g_autoptr (BcJournal) journal = resume (-1);

  g_assert_nonnull (journal);
  g_assert_cmpstr (bc_journal_get_game (journal)->log->str, ==, log);
}

static void
assert_history (guint played, guint damaged)
{
  guint n_damaged;
  g_autoptr (BcRecords) records = bc_history_read (FOLDER, &n_damaged, NULL);

  g_assert_cmpuint (records->played, ==, played);
  g_assert_cmpuint (n_damaged, ==, damaged);
}

/* A limit on file size fails writes as a full disk does, for root too. */
static void
limit_files (rlim_t size)
{
  struct rlimit limit;

  signal (SIGXFSZ, SIG_IGN);
  getrlimit (RLIMIT_FSIZE, &limit);
  limit.rlim_cur = MIN (size, limit.rlim_max);
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &limit));
}

static void
test_resume_and_go_on (void)
{
  g_autofree char *text = g_strchomp (test_read_data ("format-1/game-00c0ffee00c0ffee.txt"));
  BcJournal *journal;

  put ("game-1.txt", text);
  journal = resume (-1);
  g_assert_true (send (journal, "RU"));
  bc_journal_free (journal);
  assert_resumes ("UURUDURU");
}

static void
test_open_game_is_left_to_its_owner (void)
{
  BcJournal *journal = begin ("U");

  g_assert_null (resume (-1));
  bc_journal_free (journal);

  journal = resume (-1);
  g_assert_null (resume (-1));
  bc_journal_free (journal);
  assert_resumes ("U");
}

static void
test_finished_game_enters_once (void)
{
  g_autoptr (BcJournal) journal = begin ("UDD");

  g_assert_true (bc_history_add (FOLDER, journal, NULL));
  g_assert_false (g_file_test (bc_journal_get_path (journal), G_FILE_TEST_EXISTS));
  g_assert_true (bc_history_add (FOLDER, journal, NULL));
  assert_history (1, 0);

  g_assert_true (bc_history_clear (FOLDER, NULL));
  assert_history (0, 0);
}

static void
test_version_1_history (void)
{
  g_autofree char *text = test_read_data ("format-1/history.txt");
  g_autoptr (GString) resaved = g_string_new (g_strchomp (text));
  g_autoptr (BcJournal) journal = begin ("DQ");
  g_autoptr (BcRecords) records = NULL;
  guint n_damaged;

  g_string_replace (g_string_prepend (resaved, "\uFEFF"), "\n", "\r\n\r\n", 0);
  put ("history.txt", resaved->str);
  g_assert_true (bc_history_add (FOLDER, journal, NULL));

  records = bc_history_read (FOLDER, &n_damaged, NULL);
  g_assert_cmpuint (n_damaged, ==, 0);
  g_assert_cmpuint (records->played, ==, 7);
  g_assert_cmpuint (records->crossed, ==, 4);
  g_assert_cmpint (records->best[BC_WAY_CLASSIC][3].time_ms, ==, 6400);
  g_assert_cmpuint (records->best[BC_WAY_MEMORY][4].slips, ==, 1);
  g_assert_cmpuint (bc_records_get_streak (records, bc_day_from_string ("2026-12-26")), ==, 1);
}

static void
test_damaged_games_are_kept (void)
{
  put ("game-1.txt", "first");
  g_assert_null (resume (BC_ERROR_DAMAGED));
  put ("game-1.txt", "second");
  g_assert_null (resume (BC_ERROR_DAMAGED));
  g_assert_null (resume (-1));

  assert_takes_string (get ("game-1.txt.damaged-1"), "first");
  assert_takes_string (get ("game-1.txt.damaged-2"), "second");
}

static void
test_bad_history_line_costs_only_itself (void)
{
  const char *victims[] = { "commands=UDD\n", "bridge-crossing history 1\n" };

  for (guint i = 0; i < G_N_ELEMENTS (victims); i++)
    {
      g_autofree char *original = test_read_data ("format-1/history.txt");
      g_autofree char *copy = g_strdup_printf ("history.txt.damaged-%u", i + 1);
      g_autoptr (GString) text = g_string_new (original);

      g_string_replace (text, victims[i], "\xFF\n", 1);
      put ("history.txt", text->str);
      assert_history (5 + i, 1);

      g_assert_true (bc_history_repair (FOLDER, NULL));
      assert_history (5 + i, 0);
      assert_takes_string (get (copy), text->str);
    }
}

static void
test_newer_files_are_untouched (void)
{
  g_autoptr (BcJournal) journal = begin ("UDD");
  g_autoptr (GError) error = NULL;

  put ("game-1.txt", "bridge-crossing game 2\n?");
  put ("history.txt", "bridge-crossing history 2\n?");

  g_assert_null (resume (BC_ERROR_NEWER));
  g_assert_false (bc_history_add (FOLDER, journal, &error));
  g_assert_error (error, BC_ERROR, BC_ERROR_NEWER);
  g_assert_false (bc_history_repair (FOLDER, NULL));
  g_assert_false (bc_history_clear (FOLDER, NULL));

  assert_takes_string (get ("game-1.txt"), "bridge-crossing game 2\n?");
  assert_takes_string (get ("history.txt"), "bridge-crossing history 2\n?");
  g_assert_true (g_file_test (bc_journal_get_path (journal), G_FILE_TEST_EXISTS));
}

static void
test_size_limits (void)
{
  g_autoptr (BcJournal) journal = begin ("U");
  g_autoptr (GError) error = NULL;
  guint n_damaged;

  put ("game-1.txt", "");
  put ("history.txt", "");
  g_assert_null (resume (-1));

  g_assert_no_errno (truncate (path_of ("game-1.txt"), BC_JOURNAL_LIMIT + 1));
  g_assert_no_errno (truncate (path_of ("history.txt"), BC_HISTORY_LIMIT + 1));
  g_assert_null (resume (BC_ERROR_TOO_LARGE));
  g_assert_null (bc_history_read (FOLDER, &n_damaged, &error));
  g_assert_error (error, BC_ERROR, BC_ERROR_TOO_LARGE);

  g_assert_no_errno (truncate (bc_journal_get_path (journal), BC_JOURNAL_LIMIT - 1));
  g_assert_false (send (journal, "D"));
}

static void
test_pipe_does_not_block (void)
{
  g_mkdir_with_parents (FOLDER, 0700);
  g_assert_no_errno (mkfifo (path_of ("history.txt"), 0600));
  g_assert_false (bc_history_clear (FOLDER, NULL));
}

static void
test_full_disk_leaves_no_gap (void)
{
  BcJournal *journal = begin ("U");
  gboolean written;
  GStatBuf info;

  g_stat (bc_journal_get_path (journal), &info);
  limit_files ((rlim_t) info.st_size + 1);
  written = send (journal, "UR");
  limit_files (RLIM_INFINITY);
  g_assert_false (written);

  g_assert_true (send (journal, "UD"));
  bc_journal_free (journal);
  assert_resumes ("UURUD");
}

static void
test_full_disk_leaves_no_half_line (void)
{
  BcJournal *journal = begin ("UDD");
  gboolean added;

  limit_files (60);
  added = bc_history_add (FOLDER, journal, NULL);
  limit_files (RLIM_INFINITY);
  bc_journal_free (journal);

  g_assert_false (added);
  assert_history (0, 0);
  assert_resumes ("UDD");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/store/resume-and-go-on", test_resume_and_go_on);
  g_test_add_func ("/store/open-game-is-left-to-its-owner", test_open_game_is_left_to_its_owner);
  g_test_add_func ("/store/finished-game-enters-once", test_finished_game_enters_once);
  g_test_add_func ("/store/version-1-history", test_version_1_history);
  g_test_add_func ("/store/damaged-games-are-kept", test_damaged_games_are_kept);
  g_test_add_func ("/store/bad-history-line-costs-only-itself",
                   test_bad_history_line_costs_only_itself);
  g_test_add_func ("/store/newer-files-are-untouched", test_newer_files_are_untouched);
  g_test_add_func ("/store/size-limits", test_size_limits);
  g_test_add_func ("/store/pipe-does-not-block", test_pipe_does_not_block);
  g_test_add_func ("/store/full-disk-leaves-no-gap", test_full_disk_leaves_no_gap);
  g_test_add_func ("/store/full-disk-leaves-no-half-line", test_full_disk_leaves_no_half_line);

  return g_test_run ();
}
