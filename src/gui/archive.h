/* The slow side of storage. It works on a thread of its own, in order, so no frame waits for it. */

#pragma once

#include "core/store/history.h"

#include <glib-object.h>

/* Signals:
 *   changed ()              the records were read again
 *   failed (GError *error)  once for each kind of trouble
 */
#define BC_TYPE_ARCHIVE (bc_archive_get_type ())
G_DECLARE_FINAL_TYPE (BcArchive, bc_archive, BC, ARCHIVE, GObject)

BcArchive *bc_archive_new (const char *folder);

/* NULL until the history has been read once. */
const BcRecords *bc_archive_get_records (BcArchive *self);

void bc_archive_read (BcArchive *self);
void bc_archive_clear (BcArchive *self);

/* Takes the journal of a finished game, and moves it to the history. */
void bc_archive_add (BcArchive *self, BcJournal *journal);

/* Makes sure that a new journal would outlive a power cut. */
void bc_archive_sync (BcArchive *self, const BcJournal *journal);

/* Emits "failed", unless the player has heard of this trouble already. */
void bc_archive_report (BcArchive *self, const GError *error);

/* Runs the main context until all the work is done. */
void bc_archive_wait (BcArchive *self);
