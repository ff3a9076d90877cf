/* The file that one game is written to as it is played.
 *
 * The game in memory is the truth. While the file is as the journal left it, each event is one
 * appended line; after a failed write, or another program's change, the file is replaced whole. It
 * stays locked while open, so a second copy of the program leaves it alone.
 *
 * These calls write but never sync, so they wait for the disk only as long as the kernel does.
 */

#pragma once

#include "core/store/save.h"

#define BC_JOURNAL_LIMIT ((gsize) 4 * 1024 * 1024)

typedef struct _BcJournal BcJournal;

/* Opens a game, giving it today's date and an id. The file appears with the first write. */
BcJournal *bc_journal_new (const char *folder, const BcSetup *setup);

/* Returns NULL with no error if the file has gone, or another process is playing it. */
BcJournal *bc_journal_open (const char *path, GError **error);

/* Closes the file and keeps it. */
void bc_journal_free (BcJournal *journal);

BcGame *bc_journal_get_game (const BcJournal *journal);
const char *bc_journal_get_path (const BcJournal *journal);

/* Brings the file up to the game's log. */
gboolean bc_journal_flush (BcJournal *journal, GError **error);

/* Puts a game of its own, with the same log and a new id, in place of this one. */
gboolean bc_journal_fork (BcJournal *journal, GError **error);

/* Once for each new file, a descriptor for another thread to sync and close. Otherwise -1. */
int bc_journal_take_unsynced (BcJournal *journal);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BcJournal, bc_journal_free)
