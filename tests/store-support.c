#include "store-support.h"

#include "core/store/recovery.h"

#include <signal.h>
#include <sys/resource.h>

const char *
store_path (const char *name)
{
  g_autofree char *path = g_build_filename (test_folder (), "data", name, NULL);

  return g_intern_string (path);
}

static void
put_bytes (const char *name, const char *bytes, gsize size)
{
  g_autoptr (FILE) stream = NULL;

  /* In place, as many editors save. */
  g_mkdir_with_parents (store_path (NULL), 0700);
  stream = fopen (store_path (name), "we");
  g_assert_cmpuint (fwrite (bytes, 1, size, stream), ==, size);
}

void
store_put (const char *name, const char *text)
{
  put_bytes (name, text, strlen (text));
}

void
store_put_as (const char *name, const char *text, const char *encoding, const char *newline)
{
  g_autoptr (GString) edited = g_string_append (g_string_new ("\uFEFF"), text);
  g_autofree char *bytes = NULL;
  gsize size;

  g_string_replace (edited, "\n", newline, 0);
  bytes = g_convert (edited->str, -1, encoding, "UTF-8", NULL, &size, NULL);
  put_bytes (name, bytes, size);
}

char *
store_get (const char *name)
{
  char *text = NULL;

  g_file_get_contents (store_path (name), &text, NULL, NULL);
  return text;
}

guint
store_count_files (void)
{
  g_autoptr (GDir) dir = g_dir_open (store_path (NULL), 0, NULL);
  guint count = 0;

  while (dir != NULL && g_dir_read_name (dir) != NULL)
    count++;

  return count;
}

void
store_limit_files (guint64 size)
{
  struct rlimit limit;

  signal (SIGXFSZ, SIG_IGN);
  getrlimit (RLIMIT_FSIZE, &limit);
  limit.rlim_cur = MIN (size, limit.rlim_max);
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &limit));
}

gboolean
store_send (BcJournal *journal, const char *commands)
{
  gboolean written = TRUE;

  for (const char *command = commands; *command != '\0'; command++)
    {
      g_assert_true (test_send (bc_journal_get_game (journal), (BcEventKind) *command));
      written &= bc_journal_flush (journal, NULL);
    }

  return written;
}

BcJournal *
store_begin (const char *commands)
{
  BcSetup setup = test_setup ("UDD");
  BcJournal *journal = bc_journal_new (store_path (NULL), &setup);

  g_assert_true (store_send (journal, commands));
  return journal;
}

GPtrArray *
store_new_journals (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) bc_journal_free);
}

BcJournal *
store_resume (int code)
{
  g_autoptr (GPtrArray) errors = g_ptr_array_new_with_free_func ((GDestroyNotify) g_error_free);
  g_autoptr (GPtrArray) finished = store_new_journals ();
  BcJournal *journal = bc_recovery_scan (store_path (NULL), NULL, finished, errors, NULL);

  g_assert_cmpint (errors->len > 0 ? ((GError *) errors->pdata[0])->code : NO_ERROR, ==, code);
  return journal;
}

void
store_assert_resumes (const char *log)
{
  g_autoptr (BcJournal) journal = store_resume (NO_ERROR);

  g_assert_nonnull (journal);
  g_assert_cmpstr (test_commands (bc_journal_get_game (journal)), ==, log);
}

gboolean
store_file (BcJournal *journal, GError **error)
{
  g_autoptr (BcHistory) history = bc_history_new (store_path (NULL));
  g_autoptr (GPtrArray) journals = store_new_journals ();

  g_ptr_array_add (journals, journal);
  return bc_history_add (history, journals, error);
}

BcRecords *
store_read (guint *n_damaged, GError **error)
{
  g_autoptr (BcHistory) history = bc_history_new (store_path (NULL));
  g_autoptr (GPtrArray) none = store_new_journals ();

  return bc_history_read (history, n_damaged, error) ? bc_history_get_records (history, none)
                                                     : NULL;
}

void
store_assert_history (guint played, guint damaged)
{
  guint n_damaged;
  g_autoptr (BcRecords) records = store_read (&n_damaged, NULL);

  g_assert_nonnull (records);
  g_assert_cmpuint (records->played, ==, played);
  g_assert_cmpuint (n_damaged, ==, damaged);
}
