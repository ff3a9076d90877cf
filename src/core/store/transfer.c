#include "config.h"

#include "core/store/transfer.h"

#include "core/store/disk.h"
#include "core/store/history-reader.h"

#include <glib/gi18n.h>

/* Games on their way, each of them once. */
typedef struct
{
  GString *lines;
  GHashTable *ids;
  guint n_games; /* that count as played */
} Parcel;

static Parcel
make_parcel (void)
{
  return (Parcel){ g_string_new (NULL),
                   g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL) };
}

static void
clear_parcel (Parcel *parcel)
{
  g_string_free (parcel->lines, TRUE);
  g_hash_table_unref (parcel->ids);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Parcel, clear_parcel)

static void
pack (Parcel *parcel, const BcGame *game)
{
  if (!g_hash_table_add (parcel->ids, g_memdup2 (&game->setup.id, sizeof game->setup.id)))
    return;

  bc_save_append_finished (parcel->lines, game);
  parcel->n_games += bc_game_has_begun (game) ? 1 : 0;
}

static gboolean
pack_history (Parcel *parcel, const char *path, GError **error)
{
  g_autoptr (FILE) stream = bc_disk_peek (path, BC_HISTORY_LIMIT, error);
  g_auto (BcHistoryReader) reader = { stream };

  if (stream == NULL)
    return FALSE;

  for (BcGame *game; (game = bc_history_reader_next (&reader)) != NULL; bc_game_unref (game))
    pack (parcel, game);

  return bc_history_reader_check (&reader, path, error);
}

char *
bc_transfer_export (BcHistory *history, const GPtrArray *journals, const char *path, GError **error)
{
  g_autoptr (GPtrArray) unstored = bc_history_list_unstored (history, journals);
  const char *own_path = bc_history_get_path (history);
  g_auto (Parcel) parcel = make_parcel ();
  g_autoptr (GError) cause = NULL;

  bc_save_append_version (parcel.lines, BC_HISTORY_KIND);
  if (g_file_test (own_path, G_FILE_TEST_EXISTS) && !pack_history (&parcel, own_path, error))
    return NULL;
  for (guint i = 0; i < unstored->len; i++)
    pack (&parcel, unstored->pdata[i]);

  if (!g_file_set_contents (path, parcel.lines->str, (gssize) parcel.lines->len, &cause))
    {
      /* Translators: %s is the system's reason. */
      bc_fail (error, BC_ERROR_WRITE, _ ("The records could not be exported. %s"), cause->message);
      return NULL;
    }

  return g_strdup_printf (ngettext ("Exported %u game.", "Exported %u games.", parcel.n_games),
                          parcel.n_games);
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
bc_transfer_import (BcHistory *history, const char *path, GError **error)
{
  g_autoptr (FILE) stream = bc_disk_peek (path, BC_HISTORY_LIMIT, error);
  g_autofree char *name = g_path_get_basename (path);
  g_auto (BcHistoryReader) reader = { stream };
  g_auto (Parcel) parcel = make_parcel ();
  gboolean has_games = FALSE;

  if (stream == NULL)
    return NULL;

  for (BcGame *game; (game = bc_history_reader_next (&reader)) != NULL; bc_game_unref (game))
    {
      has_games = TRUE;
      if (!bc_history_has_counted (history, game))
        pack (&parcel, game);
    }

  if (!bc_history_reader_check (&reader, path, error))
    return NULL;

  /* The first line may be what was damaged. */
  if (reader.version == 0 && !has_games)
    {
      bc_fail (error, BC_ERROR_DAMAGED, _ ("“%s” is not a history of Bridge Crossing."), name);
      return NULL;
    }

  if (parcel.lines->len > 0 && !bc_history_join (history, parcel.lines, error))
    return NULL;

  return describe_import (parcel.n_games, reader.n_damaged);
}
