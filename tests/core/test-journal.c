/* A game's own file, and finding it again at a launch. */

#include "core/store/recovery.h"
#include "store-support.h"

#include <glib/gstdio.h>
#include <sys/resource.h>

static char *
read_own_file (const BcJournal *journal)
{
  char *text = NULL;

  g_assert_true (g_file_get_contents (bc_journal_get_path (journal), &text, NULL, NULL));
  return text;
}

static void
test_resume_and_go_on_as_editors_leave_it (void)
{
  static const char *const forms[][2] = {
    { "UTF-8", "\n" },      { "UTF-8", "\r" },    { "UTF-16LE", "\r\n" },
    { "UTF-16BE", "\r\n" }, { "UTF-16LE", "\r" }, { "UTF-16BE", "\n" },
  };

  for (gsize i = 0; i < 2 * G_N_ELEMENTS (forms); i++)
    {
      g_autofree char *text = test_read_data (FIXTURE_GAME);
      g_autofree char *after = NULL;
      BcJournal *journal;

      store_put_as ("game-1.txt", i % 2 ? g_strchomp (text) : text, forms[i / 2][0],
                    forms[i / 2][1]);
      journal = store_resume (NO_ERROR);
      g_assert_cmpint (bc_journal_get_game (journal)->time_ms, ==, 7250);
      g_assert_true (store_send (journal, "RU"));
      bc_journal_free (journal);

      store_assert_resumes ("UURUDURU");
      after = store_get ("game-1.txt");
      g_assert_true (g_str_has_suffix (after, "\n7250 R\n7250 U\n"));
    }
}

static void
test_open_game_is_left_to_its_owner (void)
{
  BcJournal *journal = store_begin ("U");
  g_autofree char *text = read_own_file (journal);

  store_put ("game-copy.txt", text);
  g_assert_null (store_resume (NO_ERROR));
  g_assert_no_errno (g_remove (store_path ("game-copy.txt")));
  bc_journal_free (journal);

  journal = store_resume (NO_ERROR);
  g_assert_null (store_resume (NO_ERROR));
  bc_journal_free (journal);
  store_assert_resumes ("U");
}

static void
test_file_that_was_touched_is_written_again (void)
{
  const char *scripts[] = {
    "sed -i '' game-*.txt",           "rm -r \"$PWD\"",
    "truncate -s 0 game-*.txt",       "truncate -s -3 game-*.txt",
    "echo junk >>$(echo game-*.txt)",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (scripts); i++)
    {
      BcJournal *journal = store_begin ("UUR");
      g_autofree char *path = g_strdup (bc_journal_get_path (journal));
      const char *argv[] = { "/bin/sh", "-c", scripts[i], NULL };
      int status;

      g_assert_true (g_spawn_sync (store_path (NULL), (char **) argv, NULL, G_SPAWN_DEFAULT, NULL,
                                   NULL, NULL, NULL, &status, NULL));
      g_assert_cmpint (status, ==, 0);

      g_assert_true (store_send (journal, "UD"));
      g_assert_null (store_resume (NO_ERROR)); /* the new file is locked too */
      bc_journal_free (journal);
      store_assert_resumes ("UURUD");
      g_assert_cmpuint (store_count_files (), ==, 1);
      g_remove (path);
    }
}

static void
test_full_disk_leaves_no_gap (void)
{
  BcJournal *journal = store_begin ("U");
  gboolean written;
  GStatBuf info;

  g_stat (bc_journal_get_path (journal), &info);
  store_limit_files ((guint64) info.st_size + 1);
  written = store_send (journal, "UR");
  store_limit_files (NO_LIMIT);
  g_assert_false (written);
  g_assert_cmpuint (store_count_files (), ==, 1);

  g_assert_true (store_send (journal, "UD"));
  bc_journal_free (journal);
  store_assert_resumes ("UURUD");
}

static void
test_full_disk_leaves_no_empty_file (void)
{
  g_autoptr (BcJournal) journal = store_begin ("");
  gboolean written;

  store_limit_files (0);
  written = store_send (journal, "U");
  store_limit_files (NO_LIMIT);

  g_assert_false (written);
  g_assert_cmpuint (store_count_files (), ==, 0);
}

static void
test_longer_copy_is_resumed (void)
{
  BcJournal *journal = store_begin ("U");
  g_autofree char *older = read_own_file (journal);

  store_send (journal, "UR");
  bc_journal_free (journal);
  store_put ("game-1 (1).txt", older);

  store_assert_resumes ("UUR");
  g_assert_cmpuint (store_count_files (), ==, 1);
}

static void
test_finished_game_is_never_resumed (void)
{
  const char *encodings[] = { "UTF-8", "UTF-16LE" };
  BcJournal *journal = store_begin ("U");
  g_autofree char *older = read_own_file (journal);
  g_autofree char *history = NULL;

  store_send (journal, "DD");
  store_put ("game-1 (1).txt", older);
  g_assert_true (store_file (journal, NULL));
  history = store_get ("history.txt");

  for (gsize i = 0; i < G_N_ELEMENTS (encodings); i++)
    {
      store_put_as ("history.txt", history, encodings[i], "\n");
      store_put ("game-1 (1).txt", older);
      g_assert_null (store_resume (NO_ERROR));
      g_assert_cmpuint (store_count_files (), ==, 1);
    }

  /* A line that was cut short is not a finished game, so the copy is all that is left of it. */
  history[strlen (history) - 2] = '\0';
  store_put ("history.txt", history);
  store_put ("game-1 (1).txt", older);
  store_assert_resumes ("U");
}

/* Beside a finished game, a copy that went its own way becomes another game. */
static void
test_copy_that_went_further_outlives_a_finished_one (void)
{
  for (int is_filed = 0; is_filed <= 1; is_filed++)
    {
      BcJournal *journal = store_begin ("D");
      guint64 id = bc_journal_get_game (journal)->setup.id;
      g_autofree char *start = read_own_file (journal);
      g_autofree char *longer = g_strconcat (start, "1 R\n2 U\n3 D\n", NULL);

      store_send (journal, "Q");
      if (is_filed)
        g_assert_true (store_file (journal, NULL));
      else
        bc_journal_free (journal);
      store_put ("game-1 (1).txt", longer);

      store_assert_resumes ("DRUD");
      journal = store_resume (NO_ERROR);
      g_assert_cmphex (bc_journal_get_game (journal)->setup.id, !=, id);
      bc_journal_free (journal);
    }
}

#define LEVEL_1                                                                                    \
  "bridge-crossing game 4\nopened=2026-12-27 mode=logic players=1 origin=level daily=- bridge=UUDD level=1 id=%016d\n%s"

static void
put_level (const char *name, int id, const char *events)
{
  g_autofree char *text = g_strdup_printf (LEVEL_1, id, events);

  store_put (name, text);
  g_usleep (10000); /* so that the next is the newer */
}

static void
test_the_most_work_opens_and_none_is_deleted (void)
{
  g_autoptr (GPtrArray) none = g_ptr_array_new ();
  const BcSetup level = bc_setup_for_level (1);
  static const char marks[] = "1 P U.-.-.-\n2 P U.U.-.-\n3 P U.U.D.-\n";
  static const struct
  {
    const char *older, *newer;
    guint n_events, n_files;
  } cases[] = {
    { marks, "9 U\n", 3, 2 },
    { marks, "1 P U.-.-.-\n", 3, 1 },
    { marks, "1 P D.-.-.-\n", 3, 2 },
    { "1 U\n2 U\n3 S\n", "99999\n", 3, 1 },
    { "1 U\n", "1 U\n2 S\n3 T\n4 U\n", 4, 1 },
  };

  for (gsize i = 0; i < 2 * G_N_ELEMENTS (cases); i++)
    {
      put_level ("game-1.txt", 1, cases[i / 2].older);
      put_level ("game-2.txt", 1 + (int) i % 2, cases[i / 2].newer);

      for (int launch = 0; launch < 2; launch++)
        {
          g_autoptr (BcJournal) journal =
              launch == 0 ? store_resume (NO_ERROR)
                          : bc_recovery_scan (store_path (NULL), &level, none, none, NULL);

          g_assert_cmpuint (bc_journal_get_game (journal)->log->len, ==, cases[i / 2].n_events);
          g_assert_cmpuint (store_count_files (), ==, cases[i / 2].n_files);
        }
    }
}

static void
test_no_older_copy_resumes_a_game_that_is_set_aside (void)
{
  put_level ("game-1.txt", 1, "9 U\n");
  put_level ("game-2.txt", 2, "1 P U.-.-.-\n2 P U.U.-.-\n3 S\n");
  g_assert_null (store_resume (NO_ERROR));
  g_assert_cmpuint (store_count_files (), ==, 2);
}

static void
test_a_rewrite_keeps_every_event (void)
{
  g_autofree char *text = test_read_data ("format-4/game-00c0ffee00000006.txt");
  g_autoptr (BcJournal) journal = NULL;
  g_autofree char *rewritten = NULL;

  store_put ("game-1.txt", text);
  journal = bc_journal_open (store_path ("game-1.txt"), NULL);
  store_put ("game-1.txt", "junk");
  g_assert_true (bc_journal_flush (journal, NULL));

  /* The challenge is in the setup by now, too. */
  rewritten = read_own_file (journal);
  g_assert_cmpstr (strstr (rewritten, " moment="), ==, strstr (text, " moment="));
}

static void
test_every_waiting_game_is_found (void)
{
  g_autoptr (BcHistory) history = bc_history_new (store_path (NULL));
  g_autoptr (GPtrArray) finished = store_new_journals ();
  g_autoptr (GPtrArray) errors = g_ptr_array_new ();
  struct rlimit old;

  for (int i = 0; i < 200; i++)
    bc_journal_free (store_begin ("DQ"));

  getrlimit (RLIMIT_NOFILE, &old);
  g_assert_no_errno (setrlimit (RLIMIT_NOFILE, &(struct rlimit){ 32, old.rlim_max }));
  g_assert_null (bc_recovery_scan (store_path (NULL), NULL, finished, errors, NULL));
  setrlimit (RLIMIT_NOFILE, &old);

  g_assert_true (bc_history_add (history, finished, NULL));
  store_assert_history (200, 0);
  g_assert_cmpuint (store_count_files (), ==, 1);
}

static void
test_damaged_games_are_kept (void)
{
  store_put ("game-1.txt", "first");
  g_assert_null (store_resume (BC_ERROR_DAMAGED));
  store_put ("game-1.txt", "second");
  g_assert_null (store_resume (BC_ERROR_DAMAGED));
  g_assert_null (store_resume (NO_ERROR));

  assert_takes_string (store_get ("game-1.txt.damaged-1"), "first");
  assert_takes_string (store_get ("game-1.txt.damaged-2"), "second");
}

static void
test_newer_game_is_untouched (void)
{
  store_put ("game-1.txt", "bridge-crossing game 5\n?");
  g_assert_null (store_resume (BC_ERROR_NEWER));
  assert_takes_string (store_get ("game-1.txt"), "bridge-crossing game 5\n?");
}

static void
test_size_limit (void)
{
  g_autoptr (BcJournal) journal = store_begin ("");
  BcGame *game = bc_journal_get_game (journal);

  store_put ("game-1.txt", "");
  g_assert_null (store_resume (NO_ERROR));
  g_assert_no_errno (truncate (store_path ("game-1.txt"), BC_JOURNAL_LIMIT + 1));
  g_assert_null (store_resume (BC_ERROR_TOO_LARGE));

  while (game->log->len < BC_JOURNAL_LIMIT / 4)
    test_apply (game, "DR");
  g_assert_false (store_send (journal, "D"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  test_add ("/journal/resume-and-go-on-as-editors-leave-it",
            test_resume_and_go_on_as_editors_leave_it);
  test_add ("/journal/open-game-is-left-to-its-owner", test_open_game_is_left_to_its_owner);
  test_add ("/journal/file-that-was-touched-is-written-again",
            test_file_that_was_touched_is_written_again);
  test_add ("/journal/full-disk-leaves-no-gap", test_full_disk_leaves_no_gap);
  test_add ("/journal/full-disk-leaves-no-empty-file", test_full_disk_leaves_no_empty_file);
  test_add ("/journal/longer-copy-is-resumed", test_longer_copy_is_resumed);
  test_add ("/journal/finished-game-is-never-resumed", test_finished_game_is_never_resumed);
  test_add ("/journal/copy-that-went-further-outlives-a-finished-one",
            test_copy_that_went_further_outlives_a_finished_one);
  test_add ("/journal/the-most-work-opens-and-none-is-deleted",
            test_the_most_work_opens_and_none_is_deleted);
  test_add ("/journal/no-older-copy-resumes-a-game-that-is-set-aside",
            test_no_older_copy_resumes_a_game_that_is_set_aside);
  test_add ("/journal/a-rewrite-keeps-every-event", test_a_rewrite_keeps_every_event);
  test_add ("/journal/every-waiting-game-is-found", test_every_waiting_game_is_found);
  test_add ("/journal/damaged-games-are-kept", test_damaged_games_are_kept);
  test_add ("/journal/newer-game-is-untouched", test_newer_game_is_untouched);
  test_add ("/journal/size-limit", test_size_limit);

  return test_run ();
}
