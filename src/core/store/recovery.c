#include "core/store/recovery.h"

#include "core/store/disk.h"
#include "core/store/history.h"

/* What a file holds. It is not kept open, because there may be more than a process can open. */
typedef struct
{
  char *path;
  gint64 modified_ns;
  BcGame *game;
} Copy;

static void
clear_copy (gpointer data)
{
  Copy *copy = data;

  g_free (copy->path);
  bc_game_unref (copy->game);
}

static int
compare_oldest_first (gconstpointer a, gconstpointer b)
{
  gint64 first = ((const Copy *) a)->modified_ns;
  gint64 second = ((const Copy *) b)->modified_ns;

  return (first > second) - (first < second);
}

static BcJournal *
open_or_report (const char *path, GPtrArray *errors)
{
  GError *error = NULL;
  BcJournal *journal = bc_journal_open (path, &error);

  if (g_error_matches (error, BC_ERROR, BC_ERROR_DAMAGED))
    {
      g_autofree char *kept = bc_disk_name_damaged_copy (path);

      /* If this fails the bytes stay where they are, which is just as safe. */
      rename (path, kept);
    }

  if (error != NULL)
    g_ptr_array_add (errors, error);
  return journal;
}

/* A copy of a game that another process is playing must not be played here as well. */
static void
note_if_playing (const char *path, GHashTable *playing)
{
  g_autoptr (FILE) stream = bc_disk_peek (path, BC_JOURNAL_LIMIT, NULL);
  g_autoptr (BcGame) game = stream != NULL ? bc_save_read (stream, NULL, NULL) : NULL;

  if (game != NULL)
    g_hash_table_add (playing, g_memdup2 (&game->setup.id, sizeof game->setup.id));
}

static GArray *
list_copies (const char *folder, GHashTable *playing, GPtrArray *errors)
{
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  GArray *copies = g_array_new (FALSE, FALSE, sizeof (Copy));
  const char *name;

  g_array_set_clear_func (copies, clear_copy);

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);
      g_autoptr (BcJournal) journal = NULL;
      BcStamp stamp = bc_stamp_for_path (path);
      Copy copy;

      /* An empty file is a game whose first write has not arrived, or never did. */
      if (!g_pattern_match_simple ("game-*.txt", name) || stamp.size == 0)
        continue;

      journal = open_or_report (path, errors);
      if (journal == NULL)
        {
          note_if_playing (path, playing);
          continue;
        }

      copy = (Copy){ g_steal_pointer (&path), stamp.modified_ns,
                     bc_game_ref (bc_journal_get_game (journal)) };
      g_array_append_val (copies, copy);
    }

  g_array_sort (copies, compare_oldest_first);
  return copies;
}

static gboolean
got_further (const BcGame *game, const BcGame *other)
{
  if (bc_game_is_over (game) != bc_game_is_over (other))
    return bc_game_is_over (game);

  return game->log->len != other->log->len ? game->log->len > other->log->len
                                           : game->time_ms > other->time_ms;
}

/* Maps each id to its best copy. */
static GHashTable *
choose_copies (GArray *copies)
{
  GHashTable *chosen = g_hash_table_new (g_int64_hash, g_int64_equal);

  for (guint i = 0; i < copies->len; i++)
    {
      Copy *copy = &g_array_index (copies, Copy, i);
      Copy *rival = g_hash_table_lookup (chosen, &copy->game->setup.id);

      if (rival == NULL || got_further (copy->game, rival->game))
        g_hash_table_insert (chosen, &copy->game->setup.id, copy);
    }

  return chosen;
}

BcJournal *
bc_recovery_scan (const char *folder, const BcSetup *wanted, GPtrArray *finished, GPtrArray *errors)
{
  g_autoptr (GHashTable) playing =
      g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
  g_autoptr (GArray) copies = list_copies (folder, playing, errors);
  g_autoptr (GHashTable) chosen = choose_copies (copies);
  BcJournal *resumed = NULL;

  /* Two processes can each leave a game in progress. The older waits for a later launch. */
  for (guint i = copies->len; i-- > 0;)
    {
      Copy *copy = &g_array_index (copies, Copy, i);
      guint64 id = copy->game->setup.id;
      gboolean over = bc_game_is_over (copy->game);
      gboolean resumes = !over && resumed == NULL
                         && (wanted != NULL ? bc_setup_has_same_shelf (wanted, &copy->game->setup)
                                            : !copy->game->is_shelved);
      g_autoptr (BcJournal) journal = NULL;

      if (g_hash_table_contains (playing, &id))
        continue;

      if (g_hash_table_lookup (chosen, &id) != copy
          || (resumes && bc_history_has_game (folder, id)))
        bc_disk_remove (copy->path, NULL);
      else if (over || resumes)
        journal = open_or_report (copy->path, errors);

      /* Another process may have taken the game on since it was listed. */
      if (journal != NULL && bc_game_is_over (bc_journal_get_game (journal)))
        g_ptr_array_insert (finished, 0, g_steal_pointer (&journal));
      else if (journal != NULL)
        resumed = g_steal_pointer (&journal);
    }

  return resumed;
}
