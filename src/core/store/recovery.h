/* Sorting out the game files that a launch finds, whatever has copied or damaged them. */

#pragma once

#include "core/store/journal.h"

/* Returns a game in progress that no other process is playing, or NULL. With a @wanted level or
 * daily puzzle, it is that one; with NULL, the newest that is not set aside. Of several copies of
 * it, the one with the most work opens, and one is deleted only if nothing goes with it.
 *
 * Finished games that are not in the history yet go into @finished, oldest first. A file that does
 * not load adds a GError to @errors, and is renamed if it is damaged. The games that are left in
 * their files go into @left, which may be NULL. */
BcJournal *bc_recovery_scan (const char *folder, const BcSetup *wanted, GPtrArray *finished,
                             GPtrArray *errors, GPtrArray *left);

gboolean bc_recovery_delete_set_aside (const char *folder, GError **error);
