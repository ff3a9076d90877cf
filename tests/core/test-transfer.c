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

  return bc_transfer_import (history, store_path (name), error);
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

static void
test_export_that_cannot_be_written_says_so (void)
{
  g_autoptr (GPtrArray) waiting = store_new_journals ();
  g_autoptr (BcHistory) history = read_history ();
  g_autoptr (GError) error = NULL;

  g_assert_null (bc_transfer_export (history, waiting, store_path ("no/folder"), &error));
  g_assert_error (error, BC_ERROR, BC_ERROR_WRITE);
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
  assert_takes_string (bc_transfer_import (history, store_path ("other.txt"), NULL),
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

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  test_add ("/transfer/export-has-every-game-and-imports-whole",
            test_export_has_every_game_and_imports_whole);
  test_add ("/transfer/export-that-cannot-be-written-says-so",
            test_export_that_cannot_be_written_says_so);
  test_add ("/transfer/import-adds-only-what-is-new", test_import_adds_only_what_is_new);
  test_add ("/transfer/import-reads-damaged-and-edited-files",
            test_import_reads_damaged_and_edited_files);
  test_add ("/transfer/import-of-anything-else-changes-nothing",
            test_import_of_anything_else_changes_nothing);
  test_add ("/transfer/import-to-a-full-disk-adds-nothing",
            test_import_to_a_full_disk_adds_nothing);

  return test_run ();
}
