#include "config.h"

#include "core/store/transfer.h"

#include "core/store/disk.h"

#include <glib/gi18n.h>

typedef struct
{
  BcHistory *history;
  const GPtrArray *journals;
  FILE *stream;
  GHashTable *ids; /* of the games that have been written */
  guint n_played;
} Export;

static void
write_once (Export *export, const BcGame *game)
{
  g_autoptr (GString) line = g_string_new (NULL);

  if (!g_hash_table_add (export->ids, g_memdup2 (&game->setup.id, sizeof game->setup.id)))
    return;

  bc_save_append_finished (line, game);
  fputs (line->str, export->stream);
  export->n_played += bc_game_has_begun (game) ? 1 : 0;
}

static gboolean
write_stored (Export *export, const char *path, GError **error)
{
  g_autoptr (FILE) stream = bc_disk_peek (path, BC_HISTORY_LIMIT, error);
  g_auto (BcHistoryReader) reader = { stream };

  if (stream == NULL)
    return FALSE;

  for (BcGame *game; (game = bc_history_reader_next (&reader)) != NULL; bc_game_unref (game))
    write_once (export, game);

  return bc_history_reader_check (&reader, path, error);
}

static gboolean
write_all (FILE *stream, gpointer data, GError **error)
{
  Export *export = data;
  g_autoptr (GPtrArray) unstored = bc_history_list_unstored (export->history, export->journals);
  g_autoptr (GString) first_line = g_string_new (NULL);
  const char *own_path = bc_history_get_path (export->history);

  export->stream = stream;
  bc_save_append_version (first_line, BC_HISTORY_KIND);
  fputs (first_line->str, stream);

  if (g_file_test (own_path, G_FILE_TEST_EXISTS) && !write_stored (export, own_path, error))
    return FALSE;
  for (guint i = 0; i < unstored->len; i++)
    write_once (export, unstored->pdata[i]);

  return TRUE;
}

char *
bc_transfer_export (BcHistory *history, const GPtrArray *journals, const char *path, GError **error)
{
  g_autoptr (GHashTable) ids = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
  g_autofree char *name = g_path_get_basename (path);
  BcStamp own = bc_stamp_for_path (bc_history_get_path (history));
  Export export = { history, journals, .ids = ids };

  if (own.inode != 0 && bc_stamp_equal (own, bc_stamp_for_path (path)))
    {
      bc_fail (error, BC_ERROR_WRITE, _ ("“%s” is the history itself. Choose another file."), name);
      return NULL;
    }

  if (!bc_disk_write_chosen (path, write_all, &export, error))
    return NULL;

  return g_strdup_printf (ngettext ("Exported %u game.", "Exported %u games.", export.n_played),
                          export.n_played);
}

static char *
describe_import (guint n_games, guint n_damaged)
{
  GString *text = g_string_new (NULL);

  if (n_games == 0)
    g_string_append (text, _ ("No game in that file is new."));
  else
    g_string_append_printf (
        text, ngettext ("Imported %u new game.", "Imported %u new games.", n_games), n_games);

  if (n_damaged > 0)
    g_string_append_printf (
        g_string_append_c (text, ' '),
        ngettext ("%u damaged line was left out.", "%u damaged lines were left out.", n_damaged),
        n_damaged);

  return g_string_free (text, FALSE);
}

char *
bc_transfer_import (BcHistory *history, const char *path, int *percent, GError **error)
{
  g_autoptr (FILE) stream = bc_disk_peek (path, BC_HISTORY_LIMIT, error);
  g_autofree char *name = g_path_get_basename (path);
  BcJoin source = { { stream }, path, percent };
  gboolean joined = stream != NULL && bc_history_join (history, &source, error);

  bc_history_reader_clear (&source.reader);
  if (!joined)
    return NULL;

  /* The first line may be what was damaged. */
  if (source.reader.version == 0 && source.reader.n_games == 0)
    {
      bc_fail (error, BC_ERROR_DAMAGED, _ ("“%s” is not a history of Bridge Crossing."), name);
      return NULL;
    }

  return describe_import (source.n_played, source.reader.n_damaged);
}
