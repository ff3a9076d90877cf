#include "config.h"

#include "core/store/history.h"

#include "core/store/disk.h"

#include <fcntl.h>
#include <glib/gi18n.h>
#include <unistd.h>

#define KIND "history"
#define FILE_NAME "history.txt"
#define BLOCK_SIZE 65536

/* Joining can take a history over its limit, and its games have still ended. */
#define SEARCH_LIMIT (4 * BC_HISTORY_LIMIT)

struct _BcHistory
{
  char *folder;
  char *path;
  FILE *stream; /* open and locked during a call, if there is a file */

  /* What the file held when it had this stamp. */
  BcStamp stamp;
  GHashTable *ids;
  BcRecords *records;
  guint n_damaged;
  guint64 version; /* the newest that a game in it needs */

  guint n_untold; /* damaged lines that bc_history_read() has yet to report */
  GPtrArray *own; /* the games that were added through this object */
};

static void
forget (BcHistory *history)
{
  g_clear_pointer (&history->records, bc_records_free);
  g_hash_table_remove_all (history->ids);
  history->records = bc_records_new ();
  history->stamp = (BcStamp){ 0 };
  history->n_damaged = 0;
  history->version = 1;
}

BcHistory *
bc_history_new (const char *folder)
{
  BcHistory *history = g_new0 (BcHistory, 1);

  history->folder = g_strdup (folder);
  history->path = g_build_filename (folder, FILE_NAME, NULL);
  history->ids = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
  forget (history);
  history->own = g_ptr_array_new_with_free_func ((GDestroyNotify) bc_game_unref);
  return history;
}

void
bc_history_free (BcHistory *history)
{
  g_ptr_array_unref (history->own);
  bc_records_free (history->records);
  g_hash_table_unref (history->ids);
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

static gboolean
check_version (guint64 version, GError **error)
{
  return version <= BC_SAVE_VERSION
         || bc_fail (
             error, BC_ERROR_NEWER,
             _ ("The history is from a newer version of Bridge Crossing. It was left as it is."));
}

static gboolean
has_counted (const BcHistory *history, const BcGame *game)
{
  return g_hash_table_contains (history->ids, &game->setup.id);
}

/* Returns FALSE for a game that has been counted already. */
static gboolean
count (BcHistory *history, BcGame *game)
{
  if (!g_hash_table_add (history->ids, g_memdup2 (&game->setup.id, sizeof game->setup.id)))
    return FALSE;

  history->version = MAX (history->version, bc_save_get_version (&game->setup));
  bc_records_add (history->records, game);
  return TRUE;
}

/* Replays every line, and writes each game once to @copy if there is one. Histories that were
 * joined have first lines in the middle, and may share games. */
static gboolean
scan (BcHistory *history, FILE *copy, GError **error)
{
  g_autoptr (GString) line = g_string_new (NULL);

  forget (history);
  rewind (history->stream);

  while (bc_save_read_line (history->stream, line) != BC_LINE_END)
    {
      g_autoptr (BcGame) game = NULL;

      if (!check_version (bc_save_take_version (line, KIND), error))
        return FALSE;
      if (line->len == 0)
        continue;

      game = bc_save_parse_finished (line);
      if (game == NULL)
        history->n_damaged++;
      else if (count (history, game) && copy != NULL)
        {
          bc_save_append_finished (g_string_truncate (line, 0), game);
          fputs (line->str, copy);
        }
    }

  if (ferror (history->stream))
    return bc_disk_fail_to_read (history->path, error);

  history->stamp = bc_stamp_for_stream (history->stream);
  return TRUE;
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

static gboolean
copy_bytes (FILE *copy, gpointer original, GError **error)
{
  g_autofree char *block = g_malloc (BLOCK_SIZE);
  gsize size;

  rewind (original);
  while ((size = fread (block, 1, BLOCK_SIZE, original)) > 0)
    fwrite (block, 1, size, copy);

  return (!ferror (original) && fflush (copy) == 0) || bc_disk_fail_to_write (error);
}

/* A hard link needs no room on the disk; not every file system has them. */
static gboolean
keep_copy (BcHistory *history, const char *path, GError **error)
{
  g_autoptr (FILE) copy = NULL;

  if (linkat (AT_FDCWD, history->path, AT_FDCWD, path, AT_SYMLINK_FOLLOW) == 0)
    return TRUE;

  copy = bc_disk_replace (path, copy_bytes, history->stream, error);
  return copy != NULL && bc_disk_sync (fileno (copy), history->folder, error);
}

/* The new file is on the disk before it takes the place of the old. */
static gboolean
copy_games (FILE *copy, gpointer data, GError **error)
{
  g_autoptr (GString) first_line = g_string_new (NULL);
  BcHistory *history = data;

  bc_save_append_version (first_line, KIND, history->version);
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

  if (kept != NULL && !keep_copy (history, kept, error))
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

static gboolean
append (BcHistory *history, BcGame *game, GError **error)
{
  g_autoptr (GString) text = g_string_new (NULL);
  guint version = bc_save_get_version (&game->setup);
  gboolean appended;

  if (has_counted (history, game))
    return TRUE;

  /* An older release would take this game for damage. A new first line makes it keep off. */
  if (history->stamp.size == 0 || version > history->version)
    bc_save_append_version (text, KIND, version);
  bc_save_append_finished (text, game);

  if (history->stamp.size + text->len > BC_HISTORY_LIMIT)
    return bc_fail (error, BC_ERROR_TOO_LARGE, _ ("The history is full. Clear it in Records."));

  appended = bc_disk_append (history->stream, text, error);
  history->stamp = bc_stamp_for_stream (history->stream);
  return appended && count (history, game);
}

static gboolean
append_all (BcHistory *history, GPtrArray *journals, GError **error)
{
  if (!catch_up (history, error)
      || !(bc_disk_can_append (history->stream) || rewrite (history, error)))
    return FALSE;

  for (guint i = 0; i < history->own->len; i++)
    if (!append (history, history->own->pdata[i], error))
      return FALSE;

  for (guint i = 0; i < journals->len; i++)
    if (!append (history, bc_journal_get_game (journals->pdata[i]), error))
      return FALSE;

  return bc_disk_sync (fileno (history->stream), history->folder, error);
}

gboolean
bc_history_has_lost_games (const BcHistory *history)
{
  for (guint i = 0; i < history->own->len; i++)
    if (!has_counted (history, history->own->pdata[i]))
      return TRUE;

  return FALSE;
}

gboolean
bc_history_add (BcHistory *history, GPtrArray *journals, GError **error)
{
  gboolean is_new = !g_file_test (history->path, G_FILE_TEST_EXISTS | G_FILE_TEST_IS_SYMLINK);
  gboolean added;

  if (journals->len == 0 && !bc_history_has_lost_games (history))
    return TRUE;
  if (!lock (history, BC_OPEN_CREATE, BC_HISTORY_LIMIT, error))
    return FALSE;

  added = append_all (history, journals, error);
  if (is_new && bc_stamp_for_stream (history->stream).size == 0)
    unlink (history->path);
  unlock (history);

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
  BcRecords *records = bc_records_copy (history->records);
  guint n_own = history->own->len;
  g_autoptr (GHashTable) counted = g_hash_table_new (g_int64_hash, g_int64_equal);

  for (guint i = 0; i < n_own + journals->len; i++)
    {
      BcGame *game =
          i < n_own ? history->own->pdata[i] : bc_journal_get_game (journals->pdata[i - n_own]);

      if (!has_counted (history, game) && g_hash_table_add (counted, &game->setup.id))
        bc_records_add (records, game);
    }

  return records;
}

/* Truncating needs no room on the disk, and keeps a link. */
static gboolean
empty (FILE *stream, GError **error)
{
  g_autoptr (GString) line = g_string_new (NULL);

  while (bc_save_read_line (stream, line) != BC_LINE_END)
    if (!check_version (bc_save_take_version (line, KIND), error))
      return FALSE;

  return ftruncate (fileno (stream), 0) == 0 || bc_disk_fail_to_write (error);
}

gboolean
bc_history_clear (BcHistory *history, GError **error)
{
  gboolean cleared =
      !g_file_test (history->path, G_FILE_TEST_EXISTS)
      || (lock (history, BC_OPEN_CREATE, G_MAXSIZE, error) && empty (history->stream, error));

  if (cleared)
    {
      forget (history);
      g_ptr_array_set_size (history->own, 0);
    }
  unlock (history);
  return cleared;
}

/* FALSE only if @text is surely not in the file. UTF-16, known by its NULs, could hide it. */
static gboolean
may_hold (FILE *stream, const char *text)
{
  g_autofree char *block = g_malloc (BLOCK_SIZE);
  gsize length = strlen (text);
  gssize size;

  for (off_t at = 0; (size = pread (fileno (stream), block, BLOCK_SIZE, at)) > (gssize) length;
       at += size - (gssize) length)
    if (memmem (block, (gsize) size, text, length) != NULL
        || memchr (block, '\0', (gsize) size) != NULL)
      return TRUE;

  return FALSE;
}

gboolean
bc_history_has_game (const char *folder, guint64 id)
{
  g_autofree char *path = g_build_filename (folder, FILE_NAME, NULL);
  g_autofree char *digits = g_strdup_printf ("%016" G_GINT64_MODIFIER "x", id);
  g_autoptr (GString) line = g_string_new (NULL);
  g_autoptr (FILE) stream = bc_disk_peek (path, SEARCH_LIMIT);

  if (stream == NULL || !may_hold (stream, digits))
    return FALSE;

  while (bc_save_read_line (stream, line) != BC_LINE_END)
    {
      g_autoptr (BcGame) game =
          strstr (line->str, digits) != NULL ? bc_save_parse_finished (line) : NULL;

      if (game != NULL && game->setup.id == id)
        return TRUE;
    }

  return FALSE;
}
