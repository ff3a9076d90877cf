#include "core/day.h"

#include <langinfo.h>
#include <time.h>

#define FIRST_DAY_OF_1970 719163
#define MAX_HOURS_AHEAD 14
#define MONDAY_ORIGIN 19971201

BcDay
bc_day_today (void)
{
  GDate date = { 0 };

  tzset (); /* the time zone can change while a window is open */
  g_date_set_time_t (&date, time (NULL));
  return g_date_get_julian (&date);
}

BcInstant
bc_instant_now (void)
{
  return (BcInstant){ bc_day_today (), g_get_real_time () / G_USEC_PER_SEC };
}

BcDay
bc_day_from_string (const char *text)
{
  static const char pattern[] = "0000-00-00";
  guint parts[3] = { 0 };
  guint part = 0;
  GDate date = { 0 };

  /* The terminating NUL is part of the pattern. */
  for (gsize i = 0; i < sizeof pattern; i++)
    {
      if (pattern[i] == '0' && g_ascii_isdigit (text[i]))
        parts[part] = parts[part] * 10 + (guint) g_ascii_digit_value (text[i]);
      else if (pattern[i] == text[i])
        part++;
      else
        return BC_NO_DAY;
    }

  if (!g_date_valid_dmy ((GDateDay) parts[2], parts[1], (GDateYear) parts[0]))
    return BC_NO_DAY;

  g_date_set_dmy (&date, (GDateDay) parts[2], parts[1], (GDateYear) parts[0]);
  return g_date_get_julian (&date);
}

char *
bc_day_to_string (BcDay day)
{
  GDate date = { 0 };

  g_date_set_julian (&date, day);
  return g_strdup_printf ("%04d-%02d-%02d", g_date_get_year (&date), g_date_get_month (&date),
                          g_date_get_day (&date));
}

gint64
bc_day_get_earliest_start (BcDay day)
{
  return (((gint64) day - FIRST_DAY_OF_1970) * 24 - MAX_HOURS_AHEAD) * 3600;
}

guint
bc_day_get_weekday (BcDay day)
{
  return (day - 1) % BC_N_WEEKDAYS;
}

/* Only glibc says. It counts from 1, at a date that it returns in place of a pointer. */
static guint
get_first_weekday (void)
{
#ifdef __GLIBC__
  const union
  {
    char *text;
    guint date;
  } origin = { nl_langinfo (_NL_TIME_WEEK_1STDAY) };
  guint first = (guint) nl_langinfo (_NL_TIME_FIRST_WEEKDAY)[0];

  return ((origin.date == MONDAY_ORIGIN ? G_DATE_MONDAY : G_DATE_SUNDAY) + first - 2)
         % BC_N_WEEKDAYS;
#else
  return 0;
#endif
}

BcDay
bc_day_get_week_start (BcDay day)
{
  return day - (bc_day_get_weekday (day) + BC_N_WEEKDAYS - get_first_weekday ()) % BC_N_WEEKDAYS;
}

char *
bc_day_format (BcDay day, const char *format)
{
  g_autoptr (GDate) date = g_date_new_julian (day);
  g_autoptr (GDateTime) noon = g_date_time_new_utc (
      g_date_get_year (date), (int) g_date_get_month (date), g_date_get_day (date), 12, 0, 0);

  return g_date_time_format (noon, format);
}
