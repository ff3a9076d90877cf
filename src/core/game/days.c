#include "core/game/days.h"

#define WEEKS_IN_YEAR 52

static const BcGame *
get_crossing (const BcRecords *records, BcDay day)
{
  return bc_records_get_daily_crossing (records, BC_ORIGIN_PUZZLE, day);
}

BcDayMark
bc_days_get_mark (const BcRecords *records, BcDay day, gboolean is_begun)
{
  const BcGame *crossing = get_crossing (records, day);

  if (crossing == NULL)
    return is_begun ? BC_DAY_MARK_BEGUN : BC_DAY_MARK_NONE;

  return bc_game_get_merit (crossing) == BC_MERIT_FLAWLESS ? BC_DAY_MARK_CLEAN
                                                           : BC_DAY_MARK_CROSSED;
}

BcDay
bc_days_find_uncrossed (const BcRecords *records, BcDay today)
{
  BcDay day = today;

  while (get_crossing (records, day) != NULL)
    day--;

  return day;
}

static int
compare_times (const void *a, const void *b)
{
  gint64 first = *(const gint64 *) a;
  gint64 second = *(const gint64 *) b;

  return (first > second) - (first < second);
}

gint64
bc_days_get_usual_time (const BcRecords *records, BcDay day)
{
  gint64 times[2 * WEEKS_IN_YEAR];
  gsize n = 0;

  for (int week = -WEEKS_IN_YEAR; week <= WEEKS_IN_YEAR; week++)
    {
      const BcGame *crossing = get_crossing (records, day + (BcDay) (week * BC_N_WEEKDAYS));

      if (week != 0 && crossing != NULL && !bc_records_is_replay (records, crossing))
        times[n++] = crossing->time_ms;
    }

  if (n == 0)
    return -1;

  qsort (times, n, sizeof *times, compare_times);
  return (times[(n - 1) / 2] + times[n / 2]) / 2;
}

gboolean
bc_days_is_today_next (const BcRecords *records, BcDay today, gboolean is_begun)
{
  return get_crossing (records, today) == NULL
         && (is_begun || records->levels_done != 0 || bc_records_get_best_streak (records) > 0);
}
