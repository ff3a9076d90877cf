#include "config.h"

#include "gui/archive.h"

#include "core/store/disk.h"

#include <glib/gi18n.h>

struct _BcArchive
{
  GObject parent_instance;

  char *folder; /* never changes, so the worker may read it */
  GThreadPool *worker;
  guint n_jobs;
  BcRecords *records;
  GHashTable *reported;
};

typedef enum
{
  JOB_READ,
  JOB_ADD,
  JOB_CLEAR,
  JOB_SYNC,
} JobKind;

/* Belongs to one thread at a time. */
typedef struct
{
  BcArchive *archive;
  JobKind kind;
  BcJournal *journal; /* to add */
  char *path;         /* to sync */
  BcRecords *records;
  GError *error;
} Job;

enum
{
  CHANGED,
  FAILED,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (BcArchive, bc_archive, G_TYPE_OBJECT)

void
bc_archive_report (BcArchive *self, const GError *error)
{
  /* A full or read-only disk fails in several ways, and one message covers them all. */
  const char *trouble = error->code == BC_ERROR_WRITE ? "write" : error->message;

  if (g_hash_table_add (self->reported, g_strdup (trouble)))
    g_signal_emit (self, signals[FAILED], 0, error);
}

static void
finish_job (gpointer data)
{
  g_autofree Job *job = data;
  g_autoptr (BcArchive) self = job->archive;
  g_autoptr (GError) error = job->error;

  self->n_jobs--;
  g_free (job->path);

  if (job->records != NULL)
    {
      g_clear_pointer (&self->records, bc_records_free);
      self->records = job->records;
    }

  g_signal_emit (self, signals[CHANGED], 0);
  if (error != NULL)
    bc_archive_report (self, error);
}

static BcRecords *
read_and_repair (const char *folder, GError **error)
{
  guint n_damaged;
  BcRecords *records = bc_history_read (folder, &n_damaged, error);

  if (records == NULL)
    return bc_records_new ();

  if (n_damaged > 0)
    {
      /* If the repair fails, the file is as it was, and the message still holds. */
      bc_history_repair (folder, NULL);
      bc_fail (error, BC_ERROR_DAMAGED,
               ngettext ("%u line of the history is damaged. The old file was kept.",
                         "%u lines of the history are damaged. The old file was kept.", n_damaged),
               n_damaged);
    }

  return records;
}

/* On the worker's thread. */
static void
run_job (gpointer data, gpointer folder)
{
  Job *job = data;

  if (job->kind == JOB_ADD)
    bc_history_add (folder, job->journal, &job->error);
  else if (job->kind == JOB_CLEAR)
    bc_history_clear (folder, &job->error);

  if (job->kind == JOB_SYNC)
    bc_disk_sync (job->path, &job->error);
  else
    job->records = read_and_repair (folder, job->error == NULL ? &job->error : NULL);

  g_clear_pointer (&job->journal, bc_journal_free);
  g_idle_add_once (finish_job, job);
}

static void
push (BcArchive *self, Job job)
{
  job.archive = g_object_ref (self);
  self->n_jobs++;
  g_thread_pool_push (self->worker, g_memdup2 (&job, sizeof job), NULL);
}

void
bc_archive_read (BcArchive *self)
{
  push (self, (Job){ .kind = JOB_READ });
}

void
bc_archive_clear (BcArchive *self)
{
  g_hash_table_remove_all (self->reported); /* the player asked, so must hear if it fails */
  push (self, (Job){ .kind = JOB_CLEAR });
}

void
bc_archive_add (BcArchive *self, BcJournal *journal)
{
  push (self, (Job){ .kind = JOB_ADD, .journal = journal });
}

void
bc_archive_sync (BcArchive *self, const BcJournal *journal)
{
  push (self, (Job){ .kind = JOB_SYNC, .path = g_strdup (bc_journal_get_path (journal)) });
}

void
bc_archive_wait (BcArchive *self)
{
  while (self->n_jobs > 0)
    g_main_context_iteration (NULL, TRUE);
}

const BcRecords *
bc_archive_get_records (BcArchive *self)
{
  return self->records;
}

static void
bc_archive_finalize (GObject *object)
{
  BcArchive *self = BC_ARCHIVE (object);

  g_thread_pool_free (self->worker, FALSE, TRUE);
  g_clear_pointer (&self->records, bc_records_free);
  g_hash_table_unref (self->reported);
  g_free (self->folder);

  G_OBJECT_CLASS (bc_archive_parent_class)->finalize (object);
}

static void
bc_archive_class_init (BcArchiveClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = bc_archive_finalize;

  signals[CHANGED] = g_signal_new ("changed", BC_TYPE_ARCHIVE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 0);
  signals[FAILED] = g_signal_new ("failed", BC_TYPE_ARCHIVE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 1, G_TYPE_ERROR);
}

static void
bc_archive_init (BcArchive *self)
{
  self->reported = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
}

BcArchive *
bc_archive_new (const char *folder)
{
  BcArchive *self = g_object_new (BC_TYPE_ARCHIVE, NULL);

  self->folder = g_strdup (folder);
  self->worker = g_thread_pool_new (run_job, self->folder, 1, FALSE, NULL);
  return self;
}
