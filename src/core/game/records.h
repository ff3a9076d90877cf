/* Totals, bests, daily streaks and the Journey's progress, worked out from finished games in the
 * order in which they ended. */

#pragma once

#include "core/game/game.h"
#include "core/game/journey.h"

#define BC_N_RECENT 20

typedef struct
{
  guint64 id;
  BcScore score;         /* not crossed if there is no best */
  gboolean beat_another; /* it took the place of an earlier best */
} BcBest;

/* A finished game that can be looked at again. */
typedef struct
{
  BcGame *game;
  gboolean is_replay; /* the player had met its bridge before */
} BcResult;

typedef enum
{
  BC_DAY_UNOPENED,
  BC_DAY_OPENED, /* or crossed ahead of its day */
  BC_DAY_CROSSED_LATE,
  BC_DAY_CROSSED, /* in time to count for a streak */
} BcDayState;

typedef enum
{
  BC_LEVEL_LOCKED,
  BC_LEVEL_OPEN,
  BC_LEVEL_DONE,
  BC_LEVEL_CLEAN, /* crossed with no fall and no hint */
} BcLevelState;

/* Read the fields freely, down to the blank line. */
typedef struct
{
  guint played;
  guint crossed;
  BcBest best[BC_N_WAYS][BC_N_GRADES][BC_MAX_LENGTH + 1]; /* by length */
  BcResult recent[BC_N_RECENT];                           /* oldest first */
  guint n_recent;
  GHashTable *dailies;

  guint64 levels_met, levels_done, levels_clean; /* bit n is level n */
  guint64 last_done[BC_N_CHAPTERS]; /* the id of the game that last added to those done in each */
  GArray *met;                      /* a bit for each bridge that would now be a replay */
  GArray *named;                    /* and for each that was opened by its code or its numbers */
  BcBridge last_met;                /* which would be too */
} BcRecords;

BcRecords *bc_records_new (void);
BcRecords *bc_records_copy (const BcRecords *records);
void bc_records_free (BcRecords *records);

/* They may keep a reference to @game, which must not change any more. */
void bc_records_add (BcRecords *records, BcGame *game);

/* Whether @game is the best crossing of its way, grade and length, and beat an earlier one to be
 * so. */
gboolean bc_records_is_new_record (const BcRecords *records, const BcGame *game);

/* Whether @game is a recent game or a day's first crossing, and its bridge had been met before. */
gboolean bc_records_is_replay (const BcRecords *records, const BcGame *game);

/* The longest bridge that has a best with no fault in @way, or 0. */
guint bc_records_get_longest_clean (const BcRecords *records, BcWay way);

/* Of that day's bridge or its puzzle, as @origin says. */
BcDayState bc_records_get_day (const BcRecords *records, BcOrigin origin, BcDay day);

/* Its first crossing, or NULL. */
BcGame *bc_records_get_daily_crossing (const BcRecords *records, BcOrigin origin, BcDay day);

gboolean bc_records_keeps_streak (const BcRecords *records, BcDay day);

/* The days in a row whose bridge or puzzle was crossed in time. Today can still be to come. */
guint bc_records_get_streak (const BcRecords *records, BcDay today);
guint bc_records_get_best_streak (const BcRecords *records);

/* The three lowest main levels that are not done are open, and those that stars have paid for. */
BcLevelState bc_records_get_level (const BcRecords *records, guint level);

/* Whether @game crossed the last level that was left in its chapter. */
gboolean bc_records_completes_chapter (const BcRecords *records, const BcGame *game);

/* The lowest level that is not done, or one past the last if all are. */
guint bc_records_get_first_undone (const BcRecords *records);

/* The first open level after @level, or else the first of all; 0 if none is open. */
guint bc_records_get_next_level (const BcRecords *records, guint level);

/* For the next game outside the Journey. The chapters that have been reached take turns. */
guint bc_records_choose_scenery (const BcRecords *records);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BcRecords, bc_records_free)
