#include "core/store/journal.h"

#include "core/game/daily.h"
#include "core/store/disk.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>

struct _BcJournal
{
  BcGame *game;
  char *path;
  FILE *stream;    /* holds the lock; NULL before the first write */
  gboolean whole;  /* the file held the game... */
  guint n_written; /* ...up to this many events... */
  BcStamp stamp;   /* ...when it looked like this */
  gboolean is_new; /* and has not been handed out to sync */
};

static BcJournal *
journal_new (BcGame *game, const char *path)
{
  BcJournal *journal = g_new0 (BcJournal, 1);

  journal->game = bc_game_ref (game);
  journal->path = g_strdup (path);
  journal->n_written = game->log->len;
  return journal;
}

static guint64
make_id (void)
{
  g_autoptr (GRand) rand = g_rand_new (); /* ids stay unique even if bridges are seeded */

  return (guint64) g_rand_int (rand) << 32 | g_rand_int (rand);
}

BcJournal *
bc_journal_new (const char *folder, const BcSetup *setup)
{
  g_autoptr (BcGame) game = NULL;
  g_autofree char *path = NULL;
  BcSetup own = *setup;

  own.id = make_id ();
  own.opened = bc_instant_now ();
  bc_setup_recognize_daily (&own, own.opened.day);

  game = bc_game_new (&own);
  path = g_strdup_printf ("%s/game-%016" G_GINT64_MODIFIER "x.txt", folder, own.id);
  return journal_new (game, path);
}

BcJournal *
bc_journal_open (const char *path, GError **error)
{
  g_autoptr (FILE) stream = bc_disk_open (path, BC_OPEN_IF_FREE, BC_JOURNAL_LIMIT, error);
  gboolean is_old;
  g_autoptr (BcGame) game = stream != NULL ? bc_save_read (stream, &is_old, error) : NULL;
  BcJournal *journal;

  if (game == NULL)
    return NULL;

  journal = journal_new (game, path);
  journal->stamp = bc_stamp_for_stream (stream);

  /* A finished game needs no lock, and any number of them may be waiting. */
  if (!bc_game_is_over (game))
    journal->stream = g_steal_pointer (&stream);

  /* A file of an earlier version cannot take this one's events. */
  journal->whole = bc_game_is_over (game) || !is_old;
  return journal;
}

void
bc_journal_free (BcJournal *journal)
{
  /* A duplicate that waits to be synced would keep the lock, and the game from being opened. */
  if (journal->stream != NULL)
    flock (fileno (journal->stream), LOCK_UN);

  g_clear_pointer (&journal->stream, fclose);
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
write_game (FILE *stream, gpointer game, GError **error)
{
  g_autoptr (GString) text = g_string_new (NULL);

  bc_save_append_start (text, &((const BcGame *) game)->setup);
  bc_save_append_events (text, game, 0);
  if (text->len <= BC_JOURNAL_LIMIT)
    return bc_disk_append (stream, text, error);

  /* Never write a file that would be refused on reading. */
  errno = EFBIG;
  return bc_disk_fail_to_write (error);
}

static gboolean
rewrite (BcJournal *journal, GError **error)
{
  FILE *stream = bc_disk_replace (journal->path, write_game, journal->game, error);

  if (stream == NULL)
    return FALSE;

  g_clear_pointer (&journal->stream, fclose);
  journal->stream = stream;
  journal->is_new = TRUE;
  return TRUE;
}

static gboolean
append (BcJournal *journal)
{
  g_autoptr (GString) lines = g_string_new (NULL);

  bc_save_append_events (lines, journal->game, journal->n_written);
  return journal->stream != NULL && journal->stamp.size + lines->len <= BC_JOURNAL_LIMIT
         && bc_disk_can_append (journal->stream) && bc_disk_append (journal->stream, lines, NULL);
}

gboolean
bc_journal_flush (BcJournal *journal, GError **error)
{
  gboolean is_as_left =
      journal->whole && bc_stamp_equal (journal->stamp, bc_stamp_for_path (journal->path));

  if (is_as_left && journal->n_written == journal->game->log->len)
    return TRUE;

  journal->whole = (is_as_left && append (journal)) || rewrite (journal, error);
  if (journal->whole)
    {
      journal->n_written = journal->game->log->len;
      journal->stamp = bc_stamp_for_stream (journal->stream);
    }

  return journal->whole;
}

gboolean
bc_journal_fork (BcJournal *journal, GError **error)
{
  g_autoptr (BcGame) old = journal->game;
  BcSetup setup = old->setup;

  setup.id = make_id ();
  journal->game = bc_game_new (&setup);
  for (guint i = 0; i < old->log->len; i++)
    bc_game_apply (journal->game, *bc_game_get_event (old, i));

  journal->whole = FALSE;
  return bc_journal_flush (journal, error);
}

int
bc_journal_take_unsynced (BcJournal *journal)
{
  if (!journal->is_new)
    return -1;

  /* A duplicate shares the lock, so it is not a second descriptor to SMB. */
  journal->is_new = FALSE;
  return fcntl (fileno (journal->stream), F_DUPFD_CLOEXEC, 0);
}
