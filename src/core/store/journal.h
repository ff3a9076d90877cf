/* The file that one game is written to as it is played.
 *
 * It is only ever appended to, so no crash can spoil what it already holds. It stays locked while
 * open, so a second copy of the program leaves it alone. Nothing here waits for the disk.
 */

#pragma once

#include "core/save.h"

#define BC_JOURNAL_LIMIT ((gsize) 4 * 1024 * 1024)

typedef struct _BcJournal BcJournal;

/* Begins a game, giving it today's date and an id. The file appears with the first write. */
BcJournal *bc_journal_new (const char *folder, const BcSetup *setup);

/* Opens the journals in @folder that no other process holds, newest first. A damaged one is
 * renamed out of the way; that, and any other trouble, is added to @errors as a GError. */
GPtrArray *bc_journal_open_all (const char *folder, GPtrArray *errors);

/* Closes the file and keeps it. */
void bc_journal_free (BcJournal *journal);

BcGame *bc_journal_get_game (const BcJournal *journal);
const char *bc_journal_get_path (const BcJournal *journal);

/* Appends a command or a BC_EVENT, at the game's time. What cannot be written now is kept, and
 * goes out with the next one, so the file never has a gap. */
gboolean bc_journal_write (BcJournal *journal, char event, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BcJournal, bc_journal_free)
