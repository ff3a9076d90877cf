/* Export and Import. */

#include "core/store/transfer.h"
#include "store-support.h"

#include <sys/stat.h>
#include <unistd.h>

static BcHistory *
read_history (void)
{
  BcHistory *history = bc_history_new (store_path (NULL));
  guint n_damaged;

  g_assert_true (bc_history_read (history, &n_damaged, NULL));
  return history;
}

static char *
import (const char *name, GError **error)
{
  g_autoptr (BcHistory) history = read_history ();

  return bc_transfer_import (history, store_path (name), NULL, error);
}

static void
put_fixture (const char *name, const char *fixture)
{
  g_autofree char *text = test_read_data (fixture);

  store_put (name, text);
}

static void
test_export_has_every_game_and_imports_whole (void)
{
  g_autoptr (GPtrArray) waiting = store_new_journals ();
  g_autoptr (BcHistory) history = NULL;
  g_autofree char *exported = NULL;

  put_fixture ("history.txt", "format-3/history.txt");
  g_ptr_array_add (waiting, store_begin ("DQ"));
  history = read_history ();
  assert_takes_string (bc_transfer_export (history, waiting, store_path ("out.txt"), NULL),
                       "Exported 19 games.");

  g_assert_no_errno (unlink (store_path ("history.txt")));
  assert_takes_string (import ("out.txt", NULL), "Imported 19 new games.");
  exported = store_get ("out.txt");
  assert_takes_string (store_get ("history.txt"), exported);
}

static char *
export_to (const char *name, GError **error)
{
  g_autoptr (GPtrArray) waiting = store_new_journals ();
  g_autoptr (BcHistory) history = read_history ();

  return bc_transfer_export (history, waiting, store_path (name), error);
}

static void
assert_has_export (const char *name)
{
  g_autofree char *expected = NULL;

  g_free (export_to ("plain.txt", NULL));
  expected = store_get ("plain.txt");
  g_assert_nonnull (expected);
  assert_takes_string (store_get (name), expected);
}

static void
test_export_writes_through_links_and_keeps_the_mode (void)
{
  struct stat info;

  put_fixture ("history.txt", FIXTURE_HISTORY);
  store_put ("old.txt", "stale");
  g_assert_no_errno (chmod (store_path ("old.txt"), 0640));
  g_assert_no_errno (symlink ("old.txt", store_path ("link")));
  g_assert_no_errno (symlink ("new.txt", store_path ("dangling")));

  assert_takes_string (export_to ("link", NULL), "Exported 6 games.");
  assert_takes_string (export_to ("dangling", NULL), "Exported 6 games.");
  g_assert_cmpuint (store_count_files (), ==, 5);
  assert_has_export ("old.txt");
  assert_has_export ("new.txt");
  g_assert_true (g_file_test (store_path ("link"), G_FILE_TEST_IS_SYMLINK));
  g_assert_no_errno (stat (store_path ("old.txt"), &info));
  g_assert_cmpuint (info.st_mode & ACCESSPERMS, ==, 0640);
}

/* A name of the greatest length leaves room for no longer one beside it, even for root. */
static void
test_export_writes_in_place_where_it_must (void)
{
  g_autofree char *name = g_strnfill (NAME_MAX, 'n');
  g_autofree char *longer = g_strnfill (9999, '?');

  put_fixture ("history.txt", FIXTURE_HISTORY);
  store_put (name, longer);
  assert_takes_string (export_to (name, NULL), "Exported 6 games.");
  assert_has_export (name);
}

static void
test_export_that_fails_names_the_file_and_changes_nothing (void)
{
  static const char *const cases[][2] = {
    { "no/folder", "“folder” could not be written: No such file or directory." },
    { "old.txt", "“old.txt” could not be written: File too large." },
    { "link", "“link” could not be written: File too large." },
    { "new.txt", "“new.txt” could not be written: File too large." },
    { "pipe", "“pipe” is not an ordinary file." },
    { "history.txt", "“history.txt” is the history itself. Choose another file." },
  };

  put_fixture ("history.txt", FIXTURE_HISTORY);
  store_put ("old.txt", "kept");
  g_assert_no_errno (symlink ("old.txt", store_path ("link")));
  g_assert_no_errno (mkfifo (store_path ("pipe"), 0600));

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;
      g_autofree char *report = NULL;

      store_limit_files (100);
      report = export_to (cases[i][0], &error);
      store_limit_files (NO_LIMIT);

      g_assert_null (report);
      g_assert_cmpstr (error->message + strlen ("[ERROR] "), ==, cases[i][1]);
      assert_takes_string (store_get ("old.txt"), "kept");
      g_assert_cmpuint (store_count_files (), ==, 4);
    }
}

static void
test_import_adds_only_what_is_new (void)
{
  g_autoptr (GPtrArray) none = store_new_journals ();
  g_autoptr (BcHistory) history = NULL;
  g_autoptr (BcRecords) records = NULL;

  put_fixture ("history.txt", FIXTURE_HISTORY);
  put_fixture ("other.txt", "format-2/history.txt");
  g_assert_true (store_file (store_begin ("DQ"), NULL));

  history = read_history ();
  assert_takes_string (bc_transfer_import (history, store_path ("other.txt"), NULL, NULL),
                       "Imported 6 new games.");
  records = bc_history_get_records (history, none);
  g_assert_cmpuint (records->played, ==, 13);

  assert_takes_string (import ("other.txt", NULL), "No game in that file is new.");
  assert_takes_string (import ("history.txt", NULL), "No game in that file is new.");
  store_assert_history (13, 0);
}

static void
test_import_reads_damaged_and_edited_files (void)
{
  g_autofree char *text = test_read_data (FIXTURE_HISTORY);

  store_put_as ("edited.txt", text, "UTF-16LE", "\r\n");
  text[0] = '?';
  strstr (text, "commands=UDQ")[0] = '?';
  store_put ("history.txt.damaged-1", text);

  assert_takes_string (import ("history.txt.damaged-1", NULL),
                       "Imported 5 new games. 2 damaged lines were left out.");
  assert_takes_string (import ("edited.txt", NULL), "Imported 1 new game.");
  store_assert_history (6, 0);
}

static void
test_import_of_anything_else_changes_nothing (void)
{
  g_autofree char *games = test_read_data (FIXTURE_HISTORY);
  g_autofree char *newer = g_strconcat (games, "bridge-crossing history 5\n", NULL);
  const struct
  {
    const char *name;
    BcError code;
  } files[] = {
    { "notes.txt", BC_ERROR_DAMAGED },  { "empty.txt", BC_ERROR_DAMAGED },
    { "saved.txt", BC_ERROR_DAMAGED },  { "newer.txt", BC_ERROR_NEWER },
    { "huge.txt", BC_ERROR_TOO_LARGE }, { "pipe", BC_ERROR_READ },
    { "missing.txt", BC_ERROR_READ },   { ".", BC_ERROR_READ },
  };

  store_put ("notes.txt", "milk\neggs\xFF\n");
  store_put ("empty.txt", "");
  put_fixture ("saved.txt", FIXTURE_GAME);
  store_put ("newer.txt", newer);
  store_put ("huge.txt", games);
  g_assert_no_errno (truncate (store_path ("huge.txt"), BC_HISTORY_LIMIT + 1));
  g_assert_no_errno (mkfifo (store_path ("pipe"), 0600));

  for (gsize i = 0; i < G_N_ELEMENTS (files); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (import (files[i].name, &error));
      g_assert_error (error, BC_ERROR, (int) files[i].code);
      g_assert_null (store_get ("history.txt"));
    }
}

static void
test_import_to_a_full_disk_adds_nothing (void)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *report = NULL;

  put_fixture ("history.txt", FIXTURE_HISTORY);
  put_fixture ("other.txt", "format-2/history.txt");
  store_limit_files (1200);
  report = import ("other.txt", &error);
  store_limit_files (NO_LIMIT);

  g_assert_null (report);
  g_assert_error (error, BC_ERROR, BC_ERROR_WRITE);
  store_assert_history (6, 0);
}

/* Each game comes twice, and the file is many blocks long. */
static void
put_many (const char *name, guint n_games, const char *ending)
{
  g_autoptr (GString) text = g_string_new ("bridge-crossing history 1\n");

  for (guint i = 0; i < 2 * n_games; i++)
    g_string_append_printf (text,
                            "begun=2026-01-01 mode=classic players=1 origin=random daily=- "
                            "bridge=UDD id=%016x aid=no ms=1 commands=UDD\n",
                            1000 + i % n_games);
  store_put (name, g_string_append (text, ending)->str);
}

static void
test_long_import_is_all_or_nothing (void)
{
  g_autoptr (GPtrArray) none = store_new_journals ();
  g_autofree char *before = test_read_data (FIXTURE_HISTORY);
  g_autoptr (BcHistory) history = NULL;
  g_autoptr (BcRecords) records = NULL;
  g_autofree char *report = NULL;
  int percent = 0;

  store_put ("history.txt", before);
  put_many ("many.txt", 3000, "");
  put_many ("newer.txt", 3000, "bridge-crossing history 999\n");
  history = read_history ();

  store_limit_files (200000);
  report = bc_transfer_import (history, store_path ("many.txt"), NULL, NULL);
  store_limit_files (NO_LIMIT);
  g_assert_null (report);
  assert_takes_string (store_get ("history.txt"), before);

  g_assert_null (bc_transfer_import (history, store_path ("newer.txt"), NULL, NULL));
  assert_takes_string (store_get ("history.txt"), before);
  records = bc_history_get_records (history, none);
  g_assert_cmpuint (records->played, ==, 6);

  assert_takes_string (bc_transfer_import (history, store_path ("many.txt"), &percent, NULL),
                       "Imported 3000 new games.");
  g_assert_cmpint (percent, >, 60);
  store_assert_history (3006, 0);
}

static gsize largest_write;

ssize_t
pwrite (int fd, const void *bytes, size_t size, off_t offset)
{
  largest_write = MAX (largest_write, size);
  return lseek (fd, offset, SEEK_SET) < 0 ? -1 : write (fd, bytes, size);
}

static void
test_import_holds_only_a_part_of_the_file (void)
{
  put_many ("many.txt", 3000, "");
  largest_write = 0;
  assert_takes_string (import ("many.txt", NULL), "Imported 3000 new games.");
  g_assert_cmpuint (largest_write, >, 0);
  g_assert_cmpuint (largest_write, <, 100000);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  test_add ("/transfer/export-has-every-game-and-imports-whole",
            test_export_has_every_game_and_imports_whole);
  test_add ("/transfer/export-writes-through-links-and-keeps-the-mode",
            test_export_writes_through_links_and_keeps_the_mode);
  test_add ("/transfer/export-writes-in-place-where-it-must",
            test_export_writes_in_place_where_it_must);
  test_add ("/transfer/export-that-fails-names-the-file-and-changes-nothing",
            test_export_that_fails_names_the_file_and_changes_nothing);
  test_add ("/transfer/long-import-is-all-or-nothing", test_long_import_is_all_or_nothing);
  test_add ("/transfer/import-holds-only-a-part-of-the-file",
            test_import_holds_only_a_part_of_the_file);
  test_add ("/transfer/import-adds-only-what-is-new", test_import_adds_only_what_is_new);
  test_add ("/transfer/import-reads-damaged-and-edited-files",
            test_import_reads_damaged_and_edited_files);
  test_add ("/transfer/import-of-anything-else-changes-nothing",
            test_import_of_anything_else_changes_nothing);
  test_add ("/transfer/import-to-a-full-disk-adds-nothing",
            test_import_to_a_full_disk_adds_nothing);

  return test_run ();
}
