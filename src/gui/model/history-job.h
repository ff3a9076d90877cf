/* One turn of the history store's disk work, done on another thread. Every job is an update: it
 * catches up with the file, and stores the finished games that wait. */

#pragma once

#include "core/store/history.h"

#include <gio/gio.h>

typedef struct
{
  /* What to do, beside an update */
  GPtrArray *journals;
  BcGame *just_ended;
  int unsynced; /* a descriptor to sync and close, or -1 */
  gboolean clear;
  GFile *file; /* to export to, or else to import */
  gboolean is_export;
  int percent; /* of an import; atomic */

  /* What came of it */
  BcRecords *records;
  gboolean left_waiting;
  GError *read_error;
  GPtrArray *errors;
  char *report; /* on the file */
} BcHistoryJob;

BcHistoryJob *bc_history_job_new (void);
void bc_history_job_free (BcHistoryJob *job);

/* @waiting has the journals of finished games that @history has not taken, before and after. */
void bc_history_job_run (BcHistoryJob *job, const char *folder, BcHistory *history,
                         GPtrArray *waiting);
