/* The file of finished games.
 *
 * Each call locks the folder against other copies of the program, and may read the whole file or
 * wait for the disk. Keep them all off the thread that draws.
 */

#pragma once

#include "core/records.h"
#include "core/store/journal.h"

#define BC_HISTORY_LIMIT ((gsize) 256 * 1024 * 1024)

/* Works out the records, leaving out the @n_damaged lines that do not replay. */
BcRecords *bc_history_read (const char *folder, guint *n_damaged, GError **error);

/* Moves a finished game from its journal to the history. Wherever a crash interrupts this, a
 * second call completes it, and the game is there once. */
gboolean bc_history_add (const char *folder, const BcJournal *journal, GError **error);

/* Rewrites the history without its damaged lines, and keeps the old file beside it. */
gboolean bc_history_repair (const char *folder, GError **error);

/* Deletes the history, unless a newer version wrote it. */
gboolean bc_history_clear (const char *folder, GError **error);
