#include "config.h"

#include "core/store/history.h"

#include "core/store/disk.h"
#include "core/store/tally.h"

#include <glib/gi18n.h>
#include <unistd.h>

#define BLOCK_SIZE 65536

struct _BcHistory
{
  char *folder;
  char *path;
  FILE *stream; /* open and locked during a call, if there is a file */

  /* What the file held when it had this stamp. */
  BcStamp stamp;
  BcTally tally;
  guint n_damaged;
  guint64 version; /* the newest that it names */

  guint n_untold; /* damaged lines that bc_history_read() has yet to report */
  GPtrArray *own; /* the games that were added through this object */
  BcMeter *meter; /* of a join, during one */
};

static void
forget (BcHistory *history)
{
  bc_tally_reset (&history->tally);
  history->stamp = (BcStamp){ 0 };
  history->n_damaged = 0;
  history->version = 0;
}

BcHistory *
bc_history_new (const char *folder)
{
  BcHistory *history = g_new0 (BcHistory, 1);

  history->folder = g_strdup (folder);
  history->path = g_build_filename (folder, BC_HISTORY_NAME, NULL);
  forget (history);
  history->own = g_ptr_array_new_with_free_func ((GDestroyNotify) bc_game_unref);
  return history;
}

void
bc_history_free (BcHistory *history)
{
  g_ptr_array_unref (history->own);
  bc_tally_clear (&history->tally);
  g_free (history->path);
  g_free (history->folder);
  g_free (history);
}

/* No file is an empty history, and leaves the stream NULL. */
static gboolean
lock (BcHistory *history, BcOpenFlags flags, gsize limit, GError **error)
{
  GError *trouble = NULL;

  history->stream = bc_disk_open (history->path, flags | BC_OPEN_WAIT, limit, &trouble);
  if (trouble == NULL)
    return TRUE;

  g_propagate_error (error, trouble);
  return FALSE;
}

static void
unlock (BcHistory *history)
{
  g_clear_pointer (&history->stream, fclose);
}

/* Reads the whole file, and writes each game once to @copy if there is one. */
static gboolean
scan (BcHistory *history, FILE *copy, GError **error)
{
  g_auto (BcHistoryReader) reader = { history->stream, history->meter };

  rewind (history->stream);
  bc_tally_read (&history->tally, &reader, copy);
  history->n_damaged = reader.n_damaged;
  history->version = reader.version;
  history->stamp = bc_stamp_for_stream (history->stream);
  return bc_history_reader_check (&reader, history->path, error);
}

static gboolean
catch_up (BcHistory *history, GError **error)
{
  guint64 old_inode = history->stamp.inode;

  if (history->stream == NULL)
    {
      forget (history);
      return TRUE;
    }

  if (bc_stamp_equal (history->stamp, bc_stamp_for_stream (history->stream)))
    return TRUE;

  if (!scan (history, NULL, error))
    {
      forget (history);
      return FALSE;
    }

  /* Another process has cleared it, and was asked to. */
  if (history->stamp.size == 0 && history->stamp.inode == old_inode)
    g_ptr_array_set_size (history->own, 0);

  history->n_untold = history->n_damaged;
  return TRUE;
}

/* The new file is on the disk before it takes the place of the old. */
static gboolean
copy_games (FILE *copy, gpointer data, GError **error)
{
  g_autoptr (GString) first_line = g_string_new (NULL);
  BcHistory *history = data;

  bc_save_append_version (first_line, BC_HISTORY_KIND);
  fputs (first_line->str, copy);

  return scan (history, copy, error) && (fflush (copy) == 0 || bc_disk_fail_to_write (error))
         && bc_disk_sync (fileno (copy), history->folder, error);
}

/* Writes the file again as UTF-8, with each game once and nothing else. */
static gboolean
rewrite (BcHistory *history, GError **error)
{
  g_autofree char *kept = history->n_damaged > 0 ? bc_disk_name_damaged_copy (history->path) : NULL;
  FILE *stream;

  if (kept != NULL && !bc_disk_keep_copy (history->path, history->stream, kept, error))
    return FALSE;

  stream = bc_disk_replace (history->path, copy_games, history, error);
  if (stream == NULL)
    {
      if (kept != NULL)
        unlink (kept); /* the original is still in its place */
      return FALSE;
    }

  unlock (history);
  history->stream = stream;
  history->stamp = bc_stamp_for_stream (stream);
  history->n_damaged = 0;
  history->version = BC_SAVE_VERSION;
  return TRUE;
}

gboolean
bc_history_read (BcHistory *history, guint *n_damaged, GError **error)
{
  gboolean read = lock (history, 0, BC_HISTORY_LIMIT, error) && catch_up (history, error);

  /* If the repair fails, the file is as it was, and its other lines still count. */
  if (!read)
    forget (history);
  else if (history->n_untold > 0 && history->n_damaged > 0)
    rewrite (history, NULL);

  *n_damaged = history->n_untold;
  history->n_untold = 0;
  unlock (history);
  return read;
}

/* Locks the file, which is made if need be, and leaves it ready for more lines. */
static gboolean
begin_adding (BcHistory *history, GError **error)
{
  return lock (history, BC_OPEN_CREATE, BC_HISTORY_LIMIT, error) && catch_up (history, error)
         && (bc_disk_can_append (history->stream) || rewrite (history, error));
}

/* Adds all of @lines, or none. */
static gboolean
append (BcHistory *history, const GString *lines, GError **error)
{
  g_autoptr (GString) text = g_string_new (NULL);

  /* An older release would take these games for damage. A new first line makes it keep off. */
  if (history->version < BC_SAVE_VERSION)
    bc_save_append_version (text, BC_HISTORY_KIND);
  g_string_append_len (text, lines->str, (gssize) lines->len);

  if (history->stamp.size + text->len > BC_HISTORY_LIMIT)
    return bc_fail (error, BC_ERROR_TOO_LARGE, _ ("The history is full. Clear it in Records."));
  if (!bc_disk_append (history->stream, text, error))
    return FALSE;

  history->version = BC_SAVE_VERSION;
  history->stamp = bc_stamp_for_stream (history->stream);
  return TRUE;
}

static gboolean
append_game (BcHistory *history, const BcGame *played, GError **error)
{
  g_autoptr (BcGame) game = bc_game_copy (played);
  g_autoptr (GString) line = g_string_new (NULL);

  /* Games that a wrong clock dated in the future still ended before this one. */
  if (history->tally.latest > bc_instant_now ().seconds && game->ended.day != BC_NO_DAY)
    bc_game_apply (game,
                   (BcEvent){ BC_EVENT_ENDED, .when = { game->ended.day, history->tally.latest } });

  bc_save_append_finished (line, game);
  return append (history, line, error)
         && (bc_tally_add (&history->tally, game) || scan (history, NULL, error));
}

/* Waits for the disk if all went @well, and leaves no empty file where there was none. */
static gboolean
end_adding (BcHistory *history, gboolean well, gboolean is_new, GError **error)
{
  well = well && bc_disk_sync (fileno (history->stream), history->folder, error);
  if (is_new && history->stream != NULL && bc_stamp_for_stream (history->stream).size == 0)
    unlink (history->path);
  unlock (history);
  return well;
}

static gboolean
is_missing (const BcHistory *history)
{
  return !g_file_test (history->path, G_FILE_TEST_EXISTS | G_FILE_TEST_IS_SYMLINK);
}

/* Only a block of lines is in memory at a time. */
static gboolean
append_new_games (BcHistory *history, BcHistoryReader *reader, guint *n_played, GError **error)
{
  g_autoptr (GString) lines = g_string_new (NULL);

  for (;;)
    {
      g_autoptr (BcGame) game = bc_history_reader_next (reader);

      if (game == NULL)
        return lines->len == 0 || append (history, lines, error);

      if (!bc_tally_claim (&history->tally, game))
        continue;

      *n_played += bc_game_has_begun (game) ? 1 : 0;
      bc_save_append_finished (lines, game);
      if (lines->len < BLOCK_SIZE)
        continue;

      if (!append (history, lines, error))
        return FALSE;
      g_string_truncate (lines, 0);
    }
}

/* The lock is held, so the file can be cut back to where it ended. */
static gboolean
join (BcHistory *history, BcJoin *source, GError **error)
{
  guint64 old_size = history->stamp.size;

  if (append_new_games (history, &source->reader, &source->n_played, error)
      && bc_history_reader_check (&source->reader, source->path, error)
      && (history->stamp.size == old_size || scan (history, NULL, error)))
    return TRUE;

  if (ftruncate (fileno (history->stream), (off_t) old_size) != 0 || !scan (history, NULL, NULL))
    forget (history);
  return FALSE;
}

gboolean
bc_history_join (BcHistory *history, BcJoin *source, GError **error)
{
  gboolean is_new = is_missing (history);
  gboolean joined = begin_adding (history, error);

  /* The source is read once. Then the two are counted, and again if they must be put in order. */
  BcMeter meter = { source->percent, 3 * bc_stamp_for_stream (source->reader.stream).size
                                         + 2 * history->stamp.size };

  history->meter = source->reader.meter = source->percent != NULL ? &meter : NULL;
  joined = joined && join (history, source, error);
  history->meter = source->reader.meter = NULL;
  return end_adding (history, joined, is_new, error);
}

GPtrArray *
bc_history_list_unstored (const BcHistory *history, const GPtrArray *journals)
{
  g_autoptr (GHashTable) listed = g_hash_table_new (g_int64_hash, g_int64_equal);
  GPtrArray *games = g_ptr_array_new ();
  guint n_own = history->own->len;

  for (guint i = 0; i < n_own + journals->len; i++)
    {
      BcGame *game =
          i < n_own ? history->own->pdata[i] : bc_journal_get_game (journals->pdata[i - n_own]);

      if (!bc_tally_has (&history->tally, game) && g_hash_table_add (listed, &game->setup.id))
        g_ptr_array_add (games, game);
    }

  return games;
}

gboolean
bc_history_has_lost_games (const BcHistory *history)
{
  for (guint i = 0; i < history->own->len; i++)
    if (!bc_tally_has (&history->tally, history->own->pdata[i]))
      return TRUE;

  return FALSE;
}

gboolean
bc_history_add (BcHistory *history, GPtrArray *journals, GError **error)
{
  g_autoptr (GPtrArray) games = NULL;
  gboolean is_new = is_missing (history);
  gboolean added;

  if (journals->len == 0 && !bc_history_has_lost_games (history))
    return TRUE;

  added = begin_adding (history, error);
  games = bc_history_list_unstored (history, journals);
  for (guint i = 0; added && i < games->len; i++)
    added = append_game (history, games->pdata[i], error);
  added = end_adding (history, added, is_new, error);

  /* Until the history is on the disk, a journal is the only sure copy of its game. */
  while (added && journals->len > 0)
    {
      added = bc_disk_remove (bc_journal_get_path (journals->pdata[0]), error);
      if (added)
        {
          g_ptr_array_add (history->own, bc_game_ref (bc_journal_get_game (journals->pdata[0])));
          g_ptr_array_remove_index (journals, 0);
        }
    }

  return added;
}

BcRecords *
bc_history_get_records (const BcHistory *history, const GPtrArray *journals)
{
  g_autoptr (GPtrArray) unstored = bc_history_list_unstored (history, journals);
  BcRecords *records = bc_records_copy (history->tally.records);

  for (guint i = 0; i < unstored->len; i++)
    bc_records_add (records, unstored->pdata[i]);

  return records;
}

const char *
bc_history_get_path (const BcHistory *history)
{
  return history->path;
}

/* Truncating needs no room on the disk, and keeps a link. */
static gboolean
empty (BcHistory *history, GError **error)
{
  g_auto (BcHistoryReader) reader = { history->stream };
  BcGame *game;

  while ((game = bc_history_reader_next (&reader)) != NULL)
    bc_game_unref (game);

  return bc_history_reader_check (&reader, history->path, error)
         && (ftruncate (fileno (history->stream), 0) == 0 || bc_disk_fail_to_write (error));
}

gboolean
bc_history_clear (BcHistory *history, GError **error)
{
  gboolean cleared =
      !g_file_test (history->path, G_FILE_TEST_EXISTS)
      || (lock (history, BC_OPEN_CREATE, G_MAXSIZE, error) && empty (history, error));

  if (cleared)
    {
      forget (history);
      g_ptr_array_set_size (history->own, 0);
    }
  unlock (history);
  return cleared && bc_disk_remove_leftovers (history->path, error);
}
