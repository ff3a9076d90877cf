/* Totals, bests and daily streaks, worked out from finished games in the order they ended. */

#pragma once

#include "core/code.h"

#define BC_N_RECENT 20

/* As much of a finished game as the records show. */
typedef struct
{
  guint64 id;
  gboolean crossed;
  gboolean beat_another; /* it took the place of an earlier best */
  guint guesses;
  guint slips;
  guint faults; /* the falls that count against it in its way */
  gint64 time_ms;
} BcScore;

/* Read the fields freely. */
typedef struct
{
  guint played;
  guint crossed;
  BcScore best[BC_N_WAYS][BC_MAX_LENGTH + 1]; /* by length; not crossed if there is none */
  BcScore recent[BC_N_RECENT];                /* oldest first */
  guint n_recent;
  GHashTable *dailies;
  guint8 named[(1 << BC_DAILY_LENGTH) / 8]; /* a bit for each would-be daily that was named */
} BcRecords;

BcRecords *bc_records_new (void);
BcRecords *bc_records_copy (const BcRecords *records);
void bc_records_free (BcRecords *records);

void bc_records_add (BcRecords *records, const BcGame *game);

/* Whether @game is the best crossing of its way and length, and beat an earlier one to be so. */
gboolean bc_records_is_new_record (const BcRecords *records, const BcGame *game);

gboolean bc_records_has_crossed_daily (const BcRecords *records, BcDay day);

/* The days in a row whose bridge was begun on the day, and crossed. Today can still be to come. */
guint bc_records_get_streak (const BcRecords *records, BcDay today);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BcRecords, bc_records_free)
