/* Sorting out the game files that a launch finds, whatever has copied or damaged them. */

#pragma once

#include "core/store/journal.h"

/* Returns the newest game in progress that no other process is playing, or NULL. With a @wanted
 * level or daily puzzle, it is that one; with NULL, any that is not on the shelf.
 *
 * Finished games that are not in the history yet go into @finished, oldest first. A file that does
 * not load adds a GError to @errors, and is renamed if it is damaged. Of several files with one
 * id, only the one that got furthest is kept, and a game that has ended is never resumed. */
BcJournal *bc_recovery_scan (const char *folder, const BcSetup *wanted, GPtrArray *finished,
                             GPtrArray *errors);
