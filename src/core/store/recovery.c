#include "core/store/recovery.h"

#include "core/game/copies.h"
#include "core/store/disk.h"
#include "core/store/history-reader.h"

/* What a file holds. It is not kept open, because there may be more than a process can open. */
typedef struct
{
  char *path;
  gint64 modified_ns;
  BcGame *game;
  gboolean is_set_aside;
} Copy;

static void
clear_copy (gpointer data)
{
  Copy *copy = data;

  g_free (copy->path);
  bc_game_unref (copy->game);
}

static Copy *
get_copy (GArray *copies, guint index)
{
  return &g_array_index (copies, Copy, index);
}

static int
compare_newest_first (gconstpointer a, gconstpointer b)
{
  gint64 first = ((const Copy *) a)->modified_ns;
  gint64 second = ((const Copy *) b)->modified_ns;

  return (first < second) - (first > second);
}

static int
compare_best_first (gconstpointer a, gconstpointer b)
{
  int order = bc_copies_compare (((const Copy *) a)->game, ((const Copy *) b)->game);

  return order != 0 ? order : compare_newest_first (a, b);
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

/* The best come first. */
static GArray *
list_copies (const char *folder, GPtrArray *errors)
{
  g_autoptr (GHashTable) playing =
      g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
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
                     bc_game_ref (bc_journal_get_game (journal)),
                     bc_journal_get_game (journal)->is_set_aside };
      g_array_append_val (copies, copy);
    }

  for (guint i = copies->len; i-- > 0;)
    if (g_hash_table_contains (playing, &get_copy (copies, i)->game->setup.id))
      g_array_remove_index_fast (copies, i);

  g_array_sort (copies, compare_best_first);
  return copies;
}

/* A copy that has gone its own way becomes a game of its own. */
static void
fork_copy (Copy *copy, GPtrArray *errors)
{
  g_autoptr (BcJournal) journal = open_or_report (copy->path, errors);

  if (journal != NULL)
    bc_journal_fork (journal, NULL); /* if this fails, the next scan tries again */
}

/* Deletes each copy that a better one has all of. If it was the newer, the better takes its place
 * at the next launch. */
static void
weed_out (GArray *copies, GPtrArray *errors)
{
  for (guint i = copies->len; i-- > 0;)
    {
      Copy *copy = get_copy (copies, i);
      Copy *better = NULL;
      gboolean shares_id = FALSE;

      for (guint j = i; j-- > 0;)
        {
          if (bc_copies_is_spare (copy->game, get_copy (copies, j)->game))
            better = get_copy (copies, j);
          shares_id |= copy->game->setup.id == get_copy (copies, j)->game->setup.id;
        }

      if (better != NULL && copy->modified_ns > better->modified_ns)
        {
          better->modified_ns = copy->modified_ns;
          better->is_set_aside = copy->is_set_aside;
        }

      if (better != NULL)
        {
          bc_disk_remove (copy->path, NULL);
          g_array_remove_index (copies, i);
        }
      else if (shares_id)
        fork_copy (copy, errors);
    }
}

/* Setting one copy of a game aside goes for the older ones too. */
static gboolean
is_set_aside (GArray *copies, const Copy *copy)
{
  for (guint i = 0; !copy->is_set_aside && i < copies->len; i++)
    if (get_copy (copies, i)->is_set_aside && get_copy (copies, i)->modified_ns > copy->modified_ns
        && bc_copies_are_of_one_game (get_copy (copies, i)->game, copy->game))
      return TRUE;

  return copy->is_set_aside;
}

/* The newest that is asked for names the game, and the best copy of that game opens. Two processes
 * can each leave a game in progress; the older waits for a later launch. */
static int
choose (GArray *copies, const BcSetup *wanted)
{
  const Copy *newest = NULL;

  for (guint i = 0; i < copies->len; i++)
    {
      const Copy *copy = get_copy (copies, i);

      if ((wanted != NULL ? bc_setup_has_same_name (wanted, &copy->game->setup)
                          : !is_set_aside (copies, copy))
          && (newest == NULL || copy->modified_ns > newest->modified_ns))
        newest = copy;
    }

  for (guint i = 0; newest != NULL && i < copies->len; i++)
    if (bc_copies_are_of_one_game (get_copy (copies, i)->game, newest->game))
      return (int) i;

  return -1;
}

/* Returns FALSE, having deleted its file, if the game has ended since and this adds nothing. */
static gboolean
outlives_history (const char *folder, BcJournal *journal)
{
  g_autoptr (BcGame) ended = bc_history_find_game (folder, bc_journal_get_game (journal)->setup.id);

  if (ended != NULL && bc_copies_is_in_summary (bc_journal_get_game (journal), ended))
    {
      bc_disk_remove (bc_journal_get_path (journal), NULL);
      return FALSE;
    }

  if (ended != NULL)
    bc_journal_fork (journal, NULL);
  return TRUE;
}

/* Moves the finished games from @copies to @finished, oldest first. */
static void
take_finished (GArray *copies, GPtrArray *finished, GPtrArray *errors)
{
  g_array_sort (copies, compare_newest_first);
  for (guint i = copies->len; i-- > 0;)
    if (bc_game_is_over (get_copy (copies, i)->game))
      {
        BcJournal *journal = open_or_report (get_copy (copies, i)->path, errors);

        if (journal != NULL)
          g_ptr_array_add (finished, journal);
        g_array_remove_index (copies, i);
      }

  g_array_sort (copies, compare_best_first);
}

BcJournal *
bc_recovery_scan (const char *folder, const BcSetup *wanted, GPtrArray *finished, GPtrArray *errors,
                  GPtrArray *left)
{
  g_autoptr (GArray) copies = list_copies (folder, errors);
  BcJournal *found = NULL;

  weed_out (copies, errors);
  take_finished (copies, finished, errors);

  for (int i; found == NULL && (i = choose (copies, wanted)) >= 0;
       g_array_remove_index (copies, (guint) i))
    {
      g_autoptr (BcJournal) journal = open_or_report (get_copy (copies, (guint) i)->path, errors);

      /* Another process may have taken the game on since it was listed. */
      if (journal != NULL && bc_game_is_over (bc_journal_get_game (journal)))
        g_ptr_array_add (finished, g_steal_pointer (&journal));
      else if (journal != NULL && outlives_history (folder, journal))
        found = g_steal_pointer (&journal);
    }

  for (guint i = 0; left != NULL && i < copies->len; i++)
    g_ptr_array_add (left, bc_game_ref (get_copy (copies, i)->game));
  return found;
}

gboolean
bc_recovery_delete_set_aside (const char *folder, GError **error)
{
  g_autoptr (GPtrArray) errors = g_ptr_array_new_with_free_func ((GDestroyNotify) g_error_free);
  g_autoptr (GArray) copies = list_copies (folder, errors);

  for (guint i = 0; i < copies->len; i++)
    if (get_copy (copies, i)->game->is_set_aside
        && !bc_disk_remove (get_copy (copies, i)->path, error))
      return FALSE;

  return TRUE;
}
