#include "core/store/journal.h"

#include "core/game/daily.h"
#include "core/store/disk.h"

#include <errno.h>
#include <fcntl.h>

struct _BcJournal
{
  BcGame *game;
  gboolean has_begun; /* as of the last write */
  char *path;
  FILE *stream;    /* holds the lock; NULL before the first write */
  gboolean whole;  /* the file held all of the game... */
  BcStamp stamp;   /* ...when it looked like this */
  gboolean is_new; /* and has not been handed out to sync */
};

static BcJournal *
journal_new (BcGame *game, const char *path)
{
  BcJournal *journal = g_new0 (BcJournal, 1);

  journal->game = bc_game_ref (game);
  journal->path = g_strdup (path);
  journal->has_begun = bc_game_has_begun (game);
  return journal;
}

static void
date_today (BcSetup *setup)
{
  setup->begun = bc_day_today ();
  setup->moment = g_get_real_time () / G_USEC_PER_SEC;
  bc_setup_recognize_daily (setup);
}

BcJournal *
bc_journal_new (const char *folder, const BcSetup *setup)
{
  g_autoptr (GRand) rand = g_rand_new (); /* ids stay unique even if bridges are seeded */
  g_autoptr (BcGame) game = bc_game_new (setup);
  g_autofree char *path = NULL;

  game->setup.id = (guint64) g_rand_int (rand) << 32 | g_rand_int (rand);
  date_today (&game->setup);

  path = g_strdup_printf ("%s/game-%016" G_GINT64_MODIFIER "x.txt", folder, game->setup.id);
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
is_whole (const BcJournal *journal)
{
  return journal->whole && bc_stamp_equal (journal->stamp, bc_stamp_for_path (journal->path));
}

static gboolean
write_game (FILE *stream, gpointer game, GError **error)
{
  g_autoptr (GString) text = g_string_new (NULL);

  bc_save_append_game (text, game);
  if (text->len <= BC_JOURNAL_LIMIT)
    return bc_disk_append (stream, text, error);

  /* Never write a file that would be refused on reading. */
  errno = EFBIG;
  return bc_disk_fail_to_write (error);
}

gboolean
bc_journal_flush (BcJournal *journal, GError **error)
{
  FILE *stream;

  if (is_whole (journal))
    return TRUE;

  stream = bc_disk_replace (journal->path, write_game, journal->game, error);
  if (stream == NULL)
    return FALSE;

  g_clear_pointer (&journal->stream, fclose);
  journal->stream = stream;
  journal->whole = TRUE;
  journal->stamp = bc_stamp_for_stream (stream);
  journal->is_new = TRUE;
  return TRUE;
}

/* A game can be opened on one day and begun on another, and it is the second that counts. */
static void
note_beginning (BcJournal *journal)
{
  BcGame *game = journal->game;

  if (!journal->has_begun && bc_game_has_begun (game) && game->setup.begun != bc_day_today ())
    {
      date_today (&game->setup);
      journal->whole = FALSE;
    }

  journal->has_begun = bc_game_has_begun (game);
}

void
bc_journal_set_rival (BcJournal *journal, BcScore rival)
{
  journal->game->setup.is_challenge = TRUE;
  journal->game->setup.rival = rival;
  journal->whole = FALSE;
}

gboolean
bc_journal_write (BcJournal *journal, char event, GError **error)
{
  g_autoptr (GString) line = g_string_new (NULL);

  note_beginning (journal);
  bc_save_append_event (line, journal->game, event);

  journal->whole = journal->stream != NULL && is_whole (journal)
                   && journal->stamp.size + line->len <= BC_JOURNAL_LIMIT
                   && bc_disk_can_append (journal->stream)
                   && bc_disk_append (journal->stream, line, NULL);
  if (!journal->whole)
    return bc_journal_flush (journal, error);

  journal->stamp = bc_stamp_for_stream (journal->stream);
  return TRUE;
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
