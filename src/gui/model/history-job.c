#include "config.h"

#include "gui/model/history-job.h"

#include "core/store/disk.h"
#include "core/store/recovery.h"
#include "core/store/transfer.h"

#include <glib/gi18n.h>
#include <unistd.h>

BcHistoryJob *
bc_history_job_new (void)
{
  BcHistoryJob *job = g_new0 (BcHistoryJob, 1);

  job->journals = g_ptr_array_new ();
  job->unsynced = -1;
  job->errors = g_ptr_array_new_with_free_func ((GDestroyNotify) g_error_free);
  return job;
}

void
bc_history_job_free (BcHistoryJob *job)
{
  g_ptr_array_unref (job->journals);
  g_clear_pointer (&job->just_ended, bc_game_unref);
  g_clear_pointer (&job->records, bc_records_free);
  g_clear_error (&job->read_error);
  g_ptr_array_unref (job->errors);
  g_clear_object (&job->file);
  g_free (job->report);
  g_free (job);
}

static void
keep_error (BcHistoryJob *job, GError **error)
{
  if (*error != NULL)
    g_ptr_array_add (job->errors, g_steal_pointer (error));
}

static void
clear (const char *folder, BcHistory *history, GPtrArray *waiting, GError **error)
{
  if (!bc_history_clear (history, error) || !bc_recovery_delete_set_aside (folder, error))
    return;

  for (guint i = 0; i < waiting->len; i++)
    bc_disk_remove (bc_journal_get_path (waiting->pdata[i]), NULL);
  g_ptr_array_set_size (waiting, 0);
}

static gboolean
catch_up (BcHistoryJob *job, BcHistory *history, GError **error)
{
  guint n_damaged;

  if (!bc_history_read (history, &n_damaged, &job->read_error))
    {
      g_propagate_error (error, g_error_copy (job->read_error));
      return FALSE;
    }

  if (n_damaged > 0)
    bc_fail (error, BC_ERROR_DAMAGED,
             ngettext ("%u line of the history is damaged. The old file was kept.",
                       "%u lines of the history are damaged. The old file was kept.", n_damaged),
             n_damaged);
  return TRUE;
}

static char *
transfer (BcHistoryJob *job, BcHistory *history, GPtrArray *waiting)
{
  const char *path = g_file_peek_path (job->file);
  g_autoptr (GError) error = NULL;
  char *report = NULL;

  if (job->read_error != NULL)
    error = g_error_copy (job->read_error);
  else if (path == NULL)
    bc_fail (&error, BC_ERROR_READ, _ ("That place is not on this computer. Choose one that is."));
  else if (job->is_export)
    report = bc_transfer_export (history, waiting, path, &error);
  else
    report = bc_transfer_import (history, path, &job->percent, &error);

  return report != NULL ? report : g_strdup (error->message);
}

void
bc_history_job_run (BcHistoryJob *job, const char *folder, BcHistory *history, GPtrArray *waiting)
{
  GError *error = NULL;
  gboolean readable;

  if (job->unsynced >= 0)
    {
      bc_disk_sync (job->unsynced, folder, &error);
      keep_error (job, &error);
      close (job->unsynced);
    }

  if (job->clear)
    clear (folder, history, waiting, &error);
  keep_error (job, &error);

  readable = catch_up (job, history, &error);
  keep_error (job, &error);

  g_ptr_array_extend (waiting, job->journals, NULL, NULL);
  if (readable)
    bc_history_add (history, waiting, &error);
  keep_error (job, &error);

  /* A game that the history did not take is safe as long as its own file is whole. */
  for (guint i = 0; i < waiting->len && error == NULL; i++)
    bc_journal_flush (waiting->pdata[i], &error);
  keep_error (job, &error);

  if (job->file != NULL)
    job->report = transfer (job, history, waiting);

  job->records = bc_history_get_records (history, waiting);
  job->left_waiting = waiting->len > 0 || bc_history_has_lost_games (history);
}
