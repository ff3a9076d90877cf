#include "config.h"

#include "core/store/history.h"

#include "core/store/disk.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <sys/file.h>
#include <unistd.h>

#define KIND "history"

/* The history, locked for as long as this lives. */
typedef struct
{
  char *path;
  int lock;
} History;

typedef void (*GameFunc) (const BcGame *game, gpointer user_data);

/* The lock is on the folder because a repair replaces the file. A folder that is missing, or that
 * cannot be locked, does not stop the work. */
static History
history_lock (const char *folder)
{
  History history = {
    .path = g_build_filename (folder, "history.txt", NULL),
    .lock = open (folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC),
  };

  if (history.lock >= 0)
    TEMP_FAILURE_RETRY (flock (history.lock, LOCK_EX));

  return history;
}

static void
history_unlock (History *history)
{
  if (history->lock >= 0)
    close (history->lock);
  g_free (history->path);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (History, history_unlock)

static gboolean
check_version (guint64 version, GError **error)
{
  return version <= BC_SAVE_VERSION
         || bc_fail (
             error, BC_ERROR_NEWER,
             _ ("The history is from a newer version of Bridge Crossing. It was left as it is."));
}

/* Replays each game in turn, in constant memory. No file is an empty history. */
static gboolean
for_each_game (const History *history, GameFunc func, gpointer user_data, guint *n_damaged,
               GError **error)
{
  g_autoptr (GString) line = g_string_new (NULL);
  g_autoptr (FILE) stream = NULL;

  *n_damaged = 0;
  if (!g_file_test (history->path, G_FILE_TEST_EXISTS))
    return TRUE;

  stream = bc_disk_open (history->path, BC_HISTORY_LIMIT, error);
  if (stream == NULL)
    return FALSE;

  for (gboolean first = TRUE; bc_save_read_line (stream, line) != BC_LINE_END; first = FALSE)
    {
      guint64 version = first ? bc_save_parse_version (line, KIND) : 0;
      g_autoptr (BcGame) game = NULL;

      if (!check_version (version, error))
        return FALSE;
      if (version != 0)
        continue;

      game = bc_save_parse_finished (line);
      if (game != NULL)
        func (game, user_data);
      else
        (*n_damaged)++;
    }

  return !ferror (stream) || bc_disk_fail_to_read (history->path, error);
}

static void
add_to_records (const BcGame *game, gpointer records)
{
  bc_records_add (records, game);
}

BcRecords *
bc_history_read (const char *folder, guint *n_damaged, GError **error)
{
  g_auto (History) history = history_lock (folder);
  g_autoptr (BcRecords) records = bc_records_new ();

  if (!for_each_game (&history, add_to_records, records, n_damaged, error))
    return NULL;

  return g_steal_pointer (&records);
}

/* All or nothing: half a line would later be reported as damage. */
static gboolean
append_to (int fd, const BcGame *game, GError **error)
{
  g_autoptr (GString) text = g_string_new (NULL);
  off_t size = lseek (fd, 0, SEEK_END);
  char last = '\n';

  if (size == 0)
    bc_save_append_version (text, KIND);
  else if (pread (fd, &last, 1, size - 1) != 1 || last != '\n')
    g_string_append_c (text, '\n');
  bc_save_append_finished (text, game);

  if ((gsize) size + text->len > BC_HISTORY_LIMIT)
    return bc_fail (error, BC_ERROR_TOO_LARGE, _ ("The history is full. Clear it in Records."));

  if (bc_disk_write (fd, text, error))
    return TRUE;

  TEMP_FAILURE_RETRY (ftruncate (fd, size));
  return FALSE;
}

static gboolean
append (const History *history, const BcGame *game, GError **error)
{
  int fd = open (history->path, O_RDWR | O_APPEND | O_CREAT | O_CLOEXEC, 0600);
  gboolean appended;

  if (fd < 0)
    return bc_disk_fail_to_write (error);

  appended = append_to (fd, game, error);
  close (fd);
  return appended;
}

typedef struct
{
  guint64 id;
  gboolean found;
} Search;

static void
look_for_id (const BcGame *game, gpointer data)
{
  Search *search = data;

  search->found |= game->setup.id == search->id;
}

gboolean
bc_history_add (const char *folder, const BcJournal *journal, GError **error)
{
  g_auto (History) history = history_lock (folder);
  const BcGame *game = bc_journal_get_game (journal);
  Search search = { .id = game->setup.id };
  guint n_damaged;

  g_return_val_if_fail (bc_game_is_over (game), FALSE);

  if (!for_each_game (&history, look_for_id, &search, &n_damaged, error))
    return FALSE;
  if (!search.found && !append (&history, game, error))
    return FALSE;

  /* Until the history is on the disk, the journal is the only sure copy. */
  if (!bc_disk_sync (history.path, error))
    return FALSE;

  return unlink (bc_journal_get_path (journal)) == 0 || errno == ENOENT
         || bc_disk_fail_to_write (error);
}

static void
add_to_text (const BcGame *game, gpointer text)
{
  bc_save_append_finished (text, game);
}

/* A hard link needs no room on the disk; not every file system has them. */
static gboolean
keep_copy (const char *path, const char *copy)
{
  g_autofree char *bytes = NULL;
  gsize size;

  return link (path, copy) == 0
         || (g_file_get_contents (path, &bytes, &size, NULL)
             && g_file_set_contents (copy, bytes, (gssize) size, NULL));
}

gboolean
bc_history_repair (const char *folder, GError **error)
{
  g_auto (History) history = history_lock (folder);
  g_autoptr (GString) text = g_string_new (NULL);
  g_autofree char *copy = bc_disk_name_damaged_copy (history.path);
  guint n_damaged;

  bc_save_append_version (text, KIND);
  if (!for_each_game (&history, add_to_text, text, &n_damaged, error))
    return FALSE;
  if (n_damaged == 0)
    return TRUE;

  if (!keep_copy (history.path, copy))
    return bc_disk_fail_to_write (error);

  if (!g_file_set_contents_full (history.path, text->str, (gssize) text->len,
                                 G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE, 0600,
                                 NULL))
    {
      bc_disk_fail_to_write (error);
      unlink (copy); /* the original is still in its place */
      return FALSE;
    }

  return TRUE;
}

gboolean
bc_history_clear (const char *folder, GError **error)
{
  g_auto (History) history = history_lock (folder);
  g_autoptr (GString) line = g_string_new (NULL);
  g_autoptr (FILE) stream = NULL;

  if (!g_file_test (history.path, G_FILE_TEST_EXISTS))
    return TRUE;

  stream = bc_disk_open (history.path, G_MAXSIZE, error);
  if (stream == NULL)
    return FALSE;

  bc_save_read_line (stream, line);
  return check_version (bc_save_parse_version (line, KIND), error)
         && (unlink (history.path) == 0 || bc_disk_fail_to_write (error));
}
