#include "gui/model/saver.h"

#include "core/store/recovery.h"
#include "gui/model/stopwatch.h"

#define RETRY_SECONDS 3

/* A full or read-only disk fails in several ways, and one message covers them all. */
#define CANNOT_WRITE "write"

struct _BcSaver
{
  char *folder;
  BcHistoryStore *history;
  BcTroubleFunc func;
  gpointer user_data;

  BcJournal *journal; /* only while a game is in progress */
  GPtrArray *unsaved; /* journals that were set aside, and could not be written */
  GPtrArray *left;    /* the games that wait in their files */
  GHashTable *told;
  guint retry;
  BcStopwatch stopwatch;
};

static void retry (gpointer data);

static void
on_trouble (BcSaver *self, const GError *error)
{
  gboolean cannot_write = g_error_matches (error, BC_ERROR, BC_ERROR_WRITE);

  if (cannot_write && self->retry == 0)
    self->retry = g_timeout_add_once (RETRY_SECONDS * 1000, retry, self);

  if (g_hash_table_add (self->told, g_strdup (cannot_write ? CANNOT_WRITE : error->message)))
    self->func (error, self->user_data);
}

static void
after_writing (BcSaver *self, const GError *error)
{
  if (error != NULL)
    on_trouble (self, error);
  else if (!bc_history_store_has_waiting (self->history) && self->unsaved->len == 0)
    g_hash_table_remove (self->told, CANNOT_WRITE);

  bc_history_store_sync (self->history, self->journal);
}

static void
flush_unsaved (BcSaver *self)
{
  for (guint i = self->unsaved->len; i-- > 0;)
    {
      g_autoptr (GError) error = NULL;

      if (!bc_journal_flush (self->unsaved->pdata[i], &error))
        on_trouble (self, error);
      else
        {
          bc_history_store_sync (self->history, self->unsaved->pdata[i]);
          g_ptr_array_add (self->left, bc_game_ref (bc_journal_get_game (self->unsaved->pdata[i])));
          g_ptr_array_remove_index (self->unsaved, i);
        }
    }
}

static void
retry (gpointer data)
{
  g_autoptr (GError) error = NULL;
  BcSaver *self = data;

  self->retry = 0;
  flush_unsaved (self);
  if (bc_history_store_has_waiting (self->history))
    bc_history_store_update (self->history);
  if (self->journal == NULL)
    return;

  bc_journal_flush (self->journal, &error);
  after_writing (self, error);
}

void
bc_saver_put_away (BcSaver *self, BcJournal *journal)
{
  g_ptr_array_add (self->unsaved, journal);
  flush_unsaved (self);
}

void
bc_saver_save (BcSaver *self)
{
  const BcGame *game = bc_journal_get_game (self->journal);
  g_autoptr (GError) error = NULL;

  bc_journal_flush (self->journal, &error);
  after_writing (self, error);

  if (bc_game_is_over (game))
    bc_history_store_add (self->history, g_steal_pointer (&self->journal));
  else if (game->is_set_aside)
    bc_saver_put_away (self, g_steal_pointer (&self->journal));
}

gboolean
bc_saver_record (BcSaver *self, BcEvent event)
{
  BcGame *game = bc_saver_get_game (self);
  gboolean had_begun = bc_game_has_begun (game);
  BcInstant now = bc_instant_now ();

  event.time_ms = bc_stopwatch_read (&self->stopwatch);
  if (!bc_game_apply (game, event))
    return FALSE;

  if (!had_begun && bc_game_has_begun (game) && now.day != game->begun)
    bc_game_apply (game, (BcEvent){ BC_EVENT_BEGUN, .when = now });
  if (bc_game_is_over (game))
    bc_game_apply (game, (BcEvent){ BC_EVENT_ENDED, .when = now });
  return TRUE;
}

void
bc_saver_note (BcSaver *self, BcEventKind kind)
{
  bc_saver_record (self, (BcEvent){ kind });
  bc_saver_save (self);
}

void
bc_saver_run_clock (BcSaver *self, gboolean runs)
{
  bc_stopwatch_set_running (&self->stopwatch, runs);
}

BcGame *
bc_saver_get_game (BcSaver *self)
{
  return self->journal != NULL ? bc_journal_get_game (self->journal) : NULL;
}

static void
add_if_begun (GPtrArray *begun, BcGame *game)
{
  if (game != NULL && bc_setup_is_named (&game->setup) && bc_game_has_begun (game))
    g_ptr_array_add (begun, bc_game_ref (game));
}

GPtrArray *
bc_saver_list_begun (BcSaver *self)
{
  GPtrArray *begun = g_ptr_array_new_with_free_func ((GDestroyNotify) bc_game_unref);

  for (guint i = 0; i < self->left->len; i++)
    add_if_begun (begun, self->left->pdata[i]);
  for (guint i = 0; i < self->unsaved->len; i++)
    add_if_begun (begun, bc_journal_get_game (self->unsaved->pdata[i]));
  add_if_begun (begun, bc_saver_get_game (self));
  return begun;
}

BcJournal *
bc_saver_create (BcSaver *self, const BcSetup *setup)
{
  return bc_journal_new (self->folder, setup);
}

BcJournal *
bc_saver_find (BcSaver *self, const BcSetup *wanted)
{
  g_autoptr (GPtrArray) errors = g_ptr_array_new_with_free_func ((GDestroyNotify) g_error_free);
  g_autoptr (GPtrArray) finished = g_ptr_array_new ();
  BcJournal *journal;

  for (guint i = 0; wanted != NULL && i < self->unsaved->len; i++)
    if (bc_setup_has_same_name (wanted, &bc_journal_get_game (self->unsaved->pdata[i])->setup))
      return g_ptr_array_steal_index (self->unsaved, i);

  g_ptr_array_set_size (self->left, 0);
  journal = bc_recovery_scan (self->folder, wanted, finished, errors, self->left);
  bc_history_store_recover (self->history, finished);
  for (guint i = 0; i < errors->len; i++)
    on_trouble (self, errors->pdata[i]);

  return journal;
}

void
bc_saver_take (BcSaver *self, BcJournal *journal)
{
  const BcGame *game = journal != NULL ? bc_journal_get_game (journal) : NULL;

  g_return_if_fail (self->journal == NULL);

  self->journal = journal;
  bc_stopwatch_set (&self->stopwatch, game != NULL ? game->time_ms : 0);
  if (game != NULL && game->is_set_aside)
    bc_saver_note (self, BC_EVENT_TAKE_UP);
  else if (game != NULL && game->log->len == 0)
    bc_saver_note (self, BC_EVENT_CLOCK);
}

void
bc_saver_clear (BcSaver *self)
{
  bc_saver_forget_troubles (self); /* the player asked, so must hear if it fails */
  g_ptr_array_set_size (self->unsaved, 0);
  g_ptr_array_set_size (self->left, 0);
  bc_history_store_clear (self->history);
}

void
bc_saver_finish (BcSaver *self)
{
  bc_saver_run_clock (self, FALSE);
  if (self->journal != NULL)
    bc_saver_note (self, BC_EVENT_CLOCK);
  flush_unsaved (self);

  /* Even with nothing waiting, something may have replaced the history since it was read. */
  if (bc_history_store_has_waiting (self->history)
      || bc_history_store_get_state (self->history) == BC_HISTORY_READY)
    bc_history_store_update (self->history);
}

void
bc_saver_forget_troubles (BcSaver *self)
{
  g_hash_table_remove_all (self->told);
}

BcSaver *
bc_saver_new (const char *folder, BcHistoryStore *history, BcTroubleFunc func, gpointer user_data)
{
  BcSaver *self = g_new0 (BcSaver, 1);

  self->folder = g_strdup (folder);
  self->history = g_object_ref (history);
  self->func = func;
  self->user_data = user_data;
  self->unsaved = g_ptr_array_new_with_free_func ((GDestroyNotify) bc_journal_free);
  self->left = g_ptr_array_new_with_free_func ((GDestroyNotify) bc_game_unref);
  self->told = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_signal_connect_swapped (history, "failed", G_CALLBACK (on_trouble), self);
  return self;
}

void
bc_saver_free (BcSaver *self)
{
  g_signal_handlers_disconnect_by_data (self->history, self);
  g_clear_handle_id (&self->retry, g_source_remove);
  g_clear_pointer (&self->journal, bc_journal_free);
  g_ptr_array_unref (self->unsaved);
  g_ptr_array_unref (self->left);
  g_hash_table_unref (self->told);
  g_object_unref (self->history);
  g_free (self->folder);
  g_free (self);
}
