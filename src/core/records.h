/* Totals, bests and daily streaks, worked out from finished games in the order of play. */

#pragma once

#include "core/code.h"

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
  BC_DAY_CROSSED, /* begun on the day, so it counts for a streak */
} BcDayState;

/* Read the fields freely, but for the last three. */
typedef struct
{
  guint played;
  guint crossed;
  BcBest best[BC_N_WAYS][BC_N_GRADES][BC_MAX_LENGTH + 1]; /* by length */
  BcResult recent[BC_N_RECENT];                           /* oldest first */
  guint n_recent;
  GHashTable *dailies;

  GArray *met;       /* a bit for each bridge that would now be a replay */
  GArray *named;     /* and for each that was opened by its code or its numbers */
  BcBridge last_met; /* which would be too */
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

BcDayState bc_records_get_day (const BcRecords *records, BcDay day);

/* The first crossing of that day's bridge, or NULL. */
BcGame *bc_records_get_daily_crossing (const BcRecords *records, BcDay day);

/* The days in a row whose bridge was begun on the day, and crossed. Today can still be to come. */
guint bc_records_get_streak (const BcRecords *records, BcDay today);
guint bc_records_get_best_streak (const BcRecords *records);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BcRecords, bc_records_free)
