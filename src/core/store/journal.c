#include "config.h"

#include "core/store/journal.h"

#include "core/store/disk.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

/* Journals pile up only while the history cannot be written. The rest wait for the next launch. */
#define MAX_OPEN_JOURNALS 64

struct _BcJournal
{
  BcGame *game;
  char *path;
  FILE *lock;       /* a resumed file, open for reading: that much works on a read-only disk */
  int fd;           /* open for appending, or -1 */
  GString *pending; /* what has not been written yet */
};

static BcJournal *
journal_new (BcGame *game, const char *path)
{
  BcJournal *journal = g_new0 (BcJournal, 1);

  journal->game = bc_game_ref (game);
  journal->path = g_strdup (path);
  journal->fd = -1;
  journal->pending = g_string_new (NULL);
  return journal;
}

BcJournal *
bc_journal_new (const char *folder, const BcSetup *setup)
{
  g_autoptr (GRand) rand = g_rand_new (); /* ids stay unique even if bridges are seeded */
  g_autoptr (BcGame) game = bc_game_new (setup);
  g_autofree char *path = NULL;
  BcJournal *journal;

  game->setup.begun = bc_day_today ();
  game->setup.id = (guint64) g_rand_int (rand) << 32 | g_rand_int (rand);

  path = g_strdup_printf ("%s/game-%016" G_GINT64_MODIFIER "x.txt", folder, game->setup.id);
  journal = journal_new (game, path);
  bc_save_append_start (journal->pending, &game->setup);
  return journal;
}

void
bc_journal_free (BcJournal *journal)
{
  if (journal->fd >= 0)
    close (journal->fd);
  g_clear_pointer (&journal->lock, fclose);
  g_string_free (journal->pending, TRUE);
  bc_game_unref (journal->game);
  g_free (journal->path);
  g_free (journal);
}

BcGame *
bc_journal_get_game (const BcJournal *journal)
{
  return journal->game;
}

const char *
bc_journal_get_path (const BcJournal *journal)
{
  return journal->path;
}

static gboolean
open_for_appending (BcJournal *journal, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (journal->path);
  const int flags = O_WRONLY | O_APPEND | O_CLOEXEC;

  if (journal->lock != NULL)
    journal->fd = open (journal->path, flags);
  else if (g_mkdir_with_parents (folder, 0700) == 0)
    journal->fd = open (journal->path, flags | O_CREAT | O_EXCL, 0600);

  if (journal->fd < 0)
    return bc_disk_fail_to_write (error);

  /* Nobody else can hold a new file's lock: they pass over a file that is still empty. */
  if (journal->lock == NULL)
    flock (journal->fd, LOCK_EX | LOCK_NB);

  return TRUE;
}

gboolean
bc_journal_write (BcJournal *journal, char event, GError **error)
{
  bc_save_append_event (journal->pending, journal->game->time_ms, event);

  if (journal->fd < 0 && !open_for_appending (journal, error))
    return FALSE;

  /* Never write a file that would be refused on reading. */
  if ((gsize) lseek (journal->fd, 0, SEEK_END) + journal->pending->len > BC_JOURNAL_LIMIT)
    {
      errno = EFBIG;
      return bc_disk_fail_to_write (error);
    }

  return bc_disk_write (journal->fd, journal->pending, error);
}

/* Returns NULL with no error if another process is playing the game. */
static BcJournal *
journal_open (const char *path, GError **error)
{
  g_autoptr (FILE) stream = bc_disk_open (path, BC_JOURNAL_LIMIT, error);
  g_autoptr (BcGame) game = NULL;
  BcJournal *journal;

  if (stream == NULL || (flock (fileno (stream), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK))
    return NULL;

  game = bc_save_read (stream, error);
  if (game == NULL)
    return NULL;

  journal = journal_new (game, path);
  journal->lock = g_steal_pointer (&stream);
  g_string_append_c (journal->pending, '\n'); /* in case the last line has none */
  return journal;
}

typedef struct
{
  char *path;
  gint64 modified_us;
} Candidate;

static void
clear_candidate (gpointer data)
{
  Candidate *candidate = data;

  g_free (candidate->path);
}

static int
compare_newest_first (gconstpointer a, gconstpointer b)
{
  gint64 first = ((const Candidate *) a)->modified_us;
  gint64 second = ((const Candidate *) b)->modified_us;

  return (first < second) - (first > second);
}

static GArray *
list_candidates (const char *folder)
{
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  GArray *candidates = g_array_new (FALSE, FALSE, sizeof (Candidate));
  const char *name;

  g_array_set_clear_func (candidates, clear_candidate);

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);
      Candidate candidate;
      struct stat info;

      /* An empty file is a game whose first write has not arrived, or never did. */
      if (!g_pattern_match_simple ("game-*.txt", name) || stat (path, &info) != 0
          || info.st_size == 0)
        continue;

      candidate.path = g_steal_pointer (&path);
      candidate.modified_us = info.st_mtim.tv_sec * G_USEC_PER_SEC + info.st_mtim.tv_nsec / 1000;
      g_array_append_val (candidates, candidate);
    }

  g_array_sort (candidates, compare_newest_first);
  return candidates;
}

GPtrArray *
bc_journal_open_all (const char *folder, GPtrArray *errors)
{
  g_autoptr (GArray) candidates = list_candidates (folder);
  GPtrArray *journals = g_ptr_array_new_with_free_func ((GDestroyNotify) bc_journal_free);

  for (guint i = 0; i < candidates->len && journals->len < MAX_OPEN_JOURNALS; i++)
    {
      const char *path = g_array_index (candidates, Candidate, i).path;
      GError *error = NULL;
      BcJournal *journal = journal_open (path, &error);

      /* Another copy may have moved it to the history since the folder was listed. */
      if (error != NULL && !g_file_test (path, G_FILE_TEST_EXISTS))
        g_clear_error (&error);

      if (g_error_matches (error, BC_ERROR, BC_ERROR_DAMAGED))
        {
          g_autofree char *kept = bc_disk_name_damaged_copy (path);

          /* If this fails the bytes stay where they are, which is just as safe. */
          rename (path, kept);
        }

      if (journal != NULL)
        g_ptr_array_add (journals, journal);
      else if (error != NULL)
        g_ptr_array_add (errors, error);
    }

  return journals;
}
