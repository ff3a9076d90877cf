/* What the records say of today, the Journey and the game on show. It follows the history and the
 * date.
 *
 * Properties, all read-only:
 *   new-record    whether the game has ended, and beat an earlier best
 *   replay        whether it has ended, on a bridge that the player had met before
 *   next-level    the level to go on to, if it is a level that was crossed; otherwise 0
 *
 * Signals:
 *   changed ()    the records, the date, the finished game or those begun may be different
 */

#pragma once

#include "gui/model/history-store.h"

#define BC_TYPE_PROGRESS (bc_progress_get_type ())
G_DECLARE_FINAL_TYPE (BcProgress, bc_progress, BC, PROGRESS, GObject)

BcProgress *bc_progress_new (BcHistoryStore *history);

/* @game is on show, and may be NULL. It takes @begun, from bc_saver_list_begun(). */
void bc_progress_follow (BcProgress *self, BcGame *game, GPtrArray *begun);

/* Until the history has been read, they are empty. */
const BcRecords *bc_progress_get_records (BcProgress *self);
gboolean bc_progress_is_loading (BcProgress *self);

/* Whether a game of that level, or that day's puzzle, has begun and not ended. An earlier game of
 * it may have been crossed. */
gboolean bc_progress_is_level_begun (BcProgress *self, guint level);
gboolean bc_progress_is_day_begun (BcProgress *self, BcDay day);

gboolean bc_progress_is_new_record (BcProgress *self);
gboolean bc_progress_is_replay (BcProgress *self);
guint bc_progress_get_next_level (BcProgress *self);
