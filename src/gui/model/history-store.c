#include "gui/model/history-store.h"

#include "gui/model/history-job.h"

#define PROGRESS_INTERVAL_MS 100

struct _BcHistoryStore
{
  GObject parent_instance;

  GQueue jobs; /* the first is running */
  BcRecords *records;
  GError *error;
  gboolean has_waiting;
  guint progress_timer; /* only during an import */

  /* Only the running job touches these. */
  char *folder;
  BcHistory *history;
  GPtrArray *waiting;
};

enum
{
  PROP_STATE = 1,
  PROP_RECORDS,
  PROP_ERROR,
  PROP_BUSY,
  PROP_IMPORT_PERCENT,
  N_PROPS,
};

static GParamSpec *props[N_PROPS];
static guint failed_signal;
static guint transferred_signal;

G_DEFINE_FINAL_TYPE (BcHistoryStore, bc_history_store, G_TYPE_OBJECT)
G_DEFINE_BOXED_TYPE (BcRecords, bc_records, bc_records_copy, bc_records_free)
G_DEFINE_ENUM_TYPE (BcHistoryState, bc_history_state,
                    G_DEFINE_ENUM_VALUE (BC_HISTORY_LOADING, "loading"),
                    G_DEFINE_ENUM_VALUE (BC_HISTORY_READY, "ready"),
                    G_DEFINE_ENUM_VALUE (BC_HISTORY_FAILED, "failed"))

/* A job can go wrong in several ways, so it has the errors. */
static void
run_in_thread (GTask *task, gpointer source, gpointer job, GCancellable *cancellable)
{
  BcHistoryStore *self = source;

  bc_history_job_run (job, self->folder, self->history, self->waiting);
  g_task_return_boolean (task, TRUE);
}

static void start_first_job (BcHistoryStore *self);

static gboolean
tell_progress (gpointer self)
{
  g_object_notify_by_pspec (self, props[PROP_IMPORT_PERCENT]);
  return G_SOURCE_CONTINUE;
}

static void
take_records (BcHistoryStore *self, BcHistoryJob *job)
{
  g_clear_pointer (&self->records, bc_records_free);
  g_clear_error (&self->error);
  self->records = g_steal_pointer (&job->records);
  self->error = g_steal_pointer (&job->read_error);
  self->has_waiting = job->left_waiting;

  /* Games can have ended while the job ran. */
  for (GList *link = self->jobs.head; link != NULL; link = link->next)
    {
      const BcHistoryJob *later = link->data;

      self->has_waiting |= later->journals->len > 0;
      if (later->just_ended != NULL)
        bc_records_add (self->records, later->just_ended);
    }
}

static void
on_job_done (GObject *source, GAsyncResult *result, gpointer data)
{
  BcHistoryStore *self = BC_HISTORY_STORE (source);
  BcHistoryState old_state = bc_history_store_get_state (self);
  BcHistoryJob *job = g_queue_pop_head (&self->jobs);

  g_clear_handle_id (&self->progress_timer, g_source_remove);
  take_records (self, job);
  if (bc_history_store_is_busy (self))
    start_first_job (self);

  g_object_freeze_notify (source);
  g_object_notify_by_pspec (source, props[PROP_RECORDS]);
  g_object_notify_by_pspec (source, props[PROP_ERROR]);
  if (job->file != NULL)
    tell_progress (self);
  if (bc_history_store_get_state (self) != old_state)
    g_object_notify_by_pspec (source, props[PROP_STATE]);
  if (!bc_history_store_is_busy (self))
    g_object_notify_by_pspec (source, props[PROP_BUSY]);
  g_object_thaw_notify (source);

  for (guint i = 0; i < job->errors->len; i++)
    g_signal_emit (self, failed_signal, 0, job->errors->pdata[i]);
  if (job->report != NULL)
    g_signal_emit (self, transferred_signal, 0, job->report);
  bc_history_job_free (job);
}

static void
start_first_job (BcHistoryStore *self)
{
  g_autoptr (GTask) task = g_task_new (self, NULL, on_job_done, NULL);
  BcHistoryJob *job = g_queue_peek_head (&self->jobs);

  if (job->file != NULL && !job->is_export)
    self->progress_timer = g_timeout_add (PROGRESS_INTERVAL_MS, tell_progress, self);

  g_task_set_task_data (task, job, NULL);
  g_task_run_in_thread (task, run_in_thread);
}

static void
queue_job (BcHistoryStore *self, BcHistoryJob *job)
{
  self->has_waiting |= job->journals->len > 0;
  g_queue_push_tail (&self->jobs, job);
  if (self->jobs.length > 1)
    return;

  start_first_job (self);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_BUSY]);
}

void
bc_history_store_update (BcHistoryStore *self)
{
  g_return_if_fail (BC_IS_HISTORY_STORE (self));

  /* A job that has not started yet will do it. */
  if (self->jobs.length < 2)
    queue_job (self, bc_history_job_new ());
}

void
bc_history_store_add (BcHistoryStore *self, BcJournal *journal)
{
  BcHistoryJob *job;

  g_return_if_fail (BC_IS_HISTORY_STORE (self));
  g_return_if_fail (bc_game_is_over (bc_journal_get_game (journal)));

  job = bc_history_job_new ();
  job->just_ended = bc_game_ref (bc_journal_get_game (journal));
  g_ptr_array_add (job->journals, journal);

  if (self->records != NULL)
    {
      bc_records_add (self->records, job->just_ended);
      g_object_notify_by_pspec (G_OBJECT (self), props[PROP_RECORDS]);
    }

  queue_job (self, job);
}

void
bc_history_store_recover (BcHistoryStore *self, GPtrArray *journals)
{
  BcHistoryJob *job;

  g_return_if_fail (BC_IS_HISTORY_STORE (self));

  if (journals->len == 0)
    return;

  job = bc_history_job_new ();
  while (journals->len > 0)
    g_ptr_array_add (job->journals, g_ptr_array_steal_index (journals, 0));
  queue_job (self, job);
}

void
bc_history_store_sync (BcHistoryStore *self, BcJournal *journal)
{
  BcHistoryJob *job;
  int fd;

  g_return_if_fail (BC_IS_HISTORY_STORE (self));

  fd = bc_journal_take_unsynced (journal);
  if (fd < 0)
    return;

  job = bc_history_job_new ();
  job->unsynced = fd;
  queue_job (self, job);
}

void
bc_history_store_clear (BcHistoryStore *self)
{
  BcHistoryJob *job;

  g_return_if_fail (BC_IS_HISTORY_STORE (self));

  job = bc_history_job_new ();
  job->clear = TRUE;
  queue_job (self, job);
}

static void
queue_transfer (BcHistoryStore *self, GFile *file, gboolean is_export)
{
  BcHistoryJob *job;

  g_return_if_fail (BC_IS_HISTORY_STORE (self));

  job = bc_history_job_new ();
  job->file = g_object_ref (file);
  job->is_export = is_export;
  queue_job (self, job);
}

void
bc_history_store_export (BcHistoryStore *self, GFile *file)
{
  queue_transfer (self, file, TRUE);
}

void
bc_history_store_import (BcHistoryStore *self, GFile *file)
{
  queue_transfer (self, file, FALSE);
}

BcHistoryState
bc_history_store_get_state (BcHistoryStore *self)
{
  g_return_val_if_fail (BC_IS_HISTORY_STORE (self), BC_HISTORY_FAILED);

  if (self->records == NULL)
    return BC_HISTORY_LOADING;

  return self->error != NULL ? BC_HISTORY_FAILED : BC_HISTORY_READY;
}

const BcRecords *
bc_history_store_get_records (BcHistoryStore *self)
{
  g_return_val_if_fail (BC_IS_HISTORY_STORE (self), NULL);

  return self->records;
}

const GError *
bc_history_store_get_error (BcHistoryStore *self)
{
  g_return_val_if_fail (BC_IS_HISTORY_STORE (self), NULL);

  return self->error;
}

gboolean
bc_history_store_is_busy (BcHistoryStore *self)
{
  g_return_val_if_fail (BC_IS_HISTORY_STORE (self), FALSE);

  return self->jobs.length > 0;
}

gboolean
bc_history_store_has_waiting (BcHistoryStore *self)
{
  g_return_val_if_fail (BC_IS_HISTORY_STORE (self), FALSE);

  return self->has_waiting;
}

static void
bc_history_store_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  BcHistoryStore *self = BC_HISTORY_STORE (object);
  BcHistoryJob *job = g_queue_peek_head (&self->jobs);

  switch (id)
    {
    case PROP_STATE:
      g_value_set_enum (value, bc_history_store_get_state (self));
      break;
    case PROP_RECORDS:
      g_value_set_boxed (value, self->records);
      break;
    case PROP_ERROR:
      g_value_set_boxed (value, self->error);
      break;
    case PROP_BUSY:
      g_value_set_boolean (value, bc_history_store_is_busy (self));
      break;
    case PROP_IMPORT_PERCENT:
      g_value_set_int (value, self->progress_timer != 0 ? g_atomic_int_get (&job->percent) : -1);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

/* A task holds a reference, so there are no jobs by now. */
static void
bc_history_store_finalize (GObject *object)
{
  BcHistoryStore *self = BC_HISTORY_STORE (object);

  g_clear_pointer (&self->records, bc_records_free);
  g_clear_error (&self->error);
  g_ptr_array_unref (self->waiting);
  bc_history_free (self->history);
  g_free (self->folder);

  G_OBJECT_CLASS (bc_history_store_parent_class)->finalize (object);
}

static void
bc_history_store_class_init (BcHistoryStoreClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = bc_history_store_get_property;
  object_class->finalize = bc_history_store_finalize;

  props[PROP_STATE] =
      g_param_spec_enum ("state", NULL, NULL, BC_TYPE_HISTORY_STATE, BC_HISTORY_LOADING, flags);
  props[PROP_RECORDS] = g_param_spec_boxed ("records", NULL, NULL, BC_TYPE_RECORDS, flags);
  props[PROP_ERROR] = g_param_spec_boxed ("error", NULL, NULL, G_TYPE_ERROR, flags);
  props[PROP_BUSY] = g_param_spec_boolean ("busy", NULL, NULL, FALSE, flags);
  props[PROP_IMPORT_PERCENT] = g_param_spec_int ("import-percent", NULL, NULL, -1, 100, -1, flags);
  g_object_class_install_properties (object_class, N_PROPS, props);

  failed_signal = g_signal_new ("failed", BC_TYPE_HISTORY_STORE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_ERROR);
  transferred_signal = g_signal_new ("transferred", BC_TYPE_HISTORY_STORE, G_SIGNAL_RUN_LAST, 0,
                                     NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
bc_history_store_init (BcHistoryStore *self)
{
  self->waiting = g_ptr_array_new_with_free_func ((GDestroyNotify) bc_journal_free);
}

BcHistoryStore *
bc_history_store_new (const char *folder)
{
  BcHistoryStore *self;

  g_return_val_if_fail (folder != NULL, NULL);

  self = g_object_new (BC_TYPE_HISTORY_STORE, NULL);
  self->folder = g_strdup (folder);
  self->history = bc_history_new (folder);
  return self;
}
