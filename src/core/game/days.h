/* What the records say of the daily puzzles, taken together. */

#pragma once

#include "core/game/records.h"

typedef enum
{
  BC_DAY_MARK_NONE,
  BC_DAY_MARK_BEGUN,
  BC_DAY_MARK_CROSSED,
  BC_DAY_MARK_CLEAN, /* first crossed with no fall and no hint */
} BcDayMark;

/* Only the saves can tell whether a day's puzzle @is_begun. */
BcDayMark bc_days_get_mark (const BcRecords *records, BcDay day, gboolean is_begun);

/* The latest day, up to @today, whose puzzle has not been crossed. */
BcDay bc_days_find_uncrossed (const BcRecords *records, BcDay today);

/* The median time of the first crossings on the same weekday, within a year of @day. It leaves out
 * replays and @day itself, and is -1 if that leaves none. */
gint64 bc_days_get_usual_time (const BcRecords *records, BcDay day);

/* Whether today's puzzle comes before the Journey. For a newcomer to puzzles it does not. */
gboolean bc_days_is_today_next (const BcRecords *records, BcDay today, gboolean is_begun);
