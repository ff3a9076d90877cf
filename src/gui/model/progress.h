/* What the records say of today, the Journey and the game on show. It follows the history and the
 * date.
 *
 * Properties, all read-only:
 *   new-record    whether the game has ended, and beat an earlier best
 *   replay        whether it has ended, on a bridge that the player had met before
 *   next-level    the level to go on to, if it is a level that was crossed; otherwise 0
 *   today         BcDay
 *   daily         BcDailyState of today's puzzle
 *   streak
 *   first-undone  the lowest level not done; one past the last if all are, and 0 while loading
 *
 * Signals:
 *   changed ()    the records, the date or the puzzles that are begun may be different
 */

#pragma once

#include "gui/model/history-store.h"

typedef enum
{
  BC_DAILY_UNKNOWN, /* the history is still loading */
  BC_DAILY_WAITING,
  BC_DAILY_BEGUN,
  BC_DAILY_CROSSED,
} BcDailyState;

#define BC_TYPE_DAILY_STATE (bc_daily_state_get_type ())
GType bc_daily_state_get_type (void);

#define BC_TYPE_PROGRESS (bc_progress_get_type ())
G_DECLARE_FINAL_TYPE (BcProgress, bc_progress, BC, PROGRESS, GObject)

BcProgress *bc_progress_new (BcHistoryStore *history);

/* @game is on show, and may be NULL. It takes @begun, from bc_saver_list_begun(). */
void bc_progress_follow (BcProgress *self, BcGame *game, GPtrArray *begun);

/* Whether a game of that level, or that day's puzzle, has begun and not ended. An earlier game of
 * it may have been crossed. */
gboolean bc_progress_is_level_begun (BcProgress *self, guint level);
gboolean bc_progress_is_day_begun (BcProgress *self, BcDay day);

gboolean bc_progress_is_new_record (BcProgress *self);
gboolean bc_progress_is_replay (BcProgress *self);
guint bc_progress_get_next_level (BcProgress *self);
