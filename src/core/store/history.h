/* The file of finished games, and what has been learned from it.
 *
 * Games count in the order in which they ended, wherever they lie in the file.
 *
 * The file is read again only when something else has changed it, so adding a game costs the same
 * however long the history is. A call may still wait for a lock, a read or the disk: keep them all
 * off the main thread, and on one thread at a time.
 */

#pragma once

#include "core/game/records.h"
#include "core/store/history-reader.h"
#include "core/store/journal.h"

typedef struct _BcHistory BcHistory;

/* A history from elsewhere, on its way into this one. */
typedef struct
{
  BcHistoryReader reader;
  const char *path;
  int *percent;   /* set atomically as the work goes on, unless it is NULL */
  guint n_played; /* of the games that were new */
} BcJoin;

/* Touches no file. */
BcHistory *bc_history_new (const char *folder);
void bc_history_free (BcHistory *history);

/* Catches up with the file. If that has damaged lines, it is kept under another name and written
 * again without them, and @n_damaged says how many there were, once. */
gboolean bc_history_read (BcHistory *history, guint *n_damaged, GError **error);

/* Moves finished games from their @journals to the history, and empties that array. Wherever a
 * crash or an error interrupts this, a second call completes it, and each game is there once. */
gboolean bc_history_add (BcHistory *history, GPtrArray *journals, GError **error);

/* Adds the games of @source that the history lacks: all of them, or none. */
gboolean bc_history_join (BcHistory *history, BcJoin *source, GError **error);

const char *bc_history_get_path (const BcHistory *history);

/* The games in @journals, or added here earlier, that the file did not have when it was last
 * read. They are not referenced. */
GPtrArray *bc_history_list_unstored (const BcHistory *history, const GPtrArray *journals);

/* Whether a sync tool or an editor has put a file in its place that lacks games added here. They
 * still count, and the next bc_history_add() writes them again. */
gboolean bc_history_has_lost_games (const BcHistory *history);

/* The records of the games that were last read, followed by those still in @journals. */
BcRecords *bc_history_get_records (const BcHistory *history, const GPtrArray *journals);

/* Empties the history, whatever its size, unless a newer version wrote in it. Then deletes the
 * copies of damaged files. */
gboolean bc_history_clear (BcHistory *history, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BcHistory, bc_history_free)
