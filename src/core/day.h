/* Calendar days, as numbers that can be compared and counted back. */

#pragma once

#include <glib.h>

/* GDate's Julian day: yesterday is one less. */
typedef guint32 BcDay;

#define BC_NO_DAY 0
#define BC_N_WEEKDAYS 7

/* A time by the wall clock. Either part is 0 if it is not known. */
typedef struct
{
  BcDay day;      /* where the player was */
  gint64 seconds; /* since 1970 */
} BcInstant;

/* Today where the player is. */
BcDay bc_day_today (void);
BcInstant bc_instant_now (void);

/* Reads exactly YYYY-MM-DD. Gives BC_NO_DAY for any other text, or a day that does not exist. */
BcDay bc_day_from_string (const char *text);
char *bc_day_to_string (BcDay day);

/* When @day begins in the time zone that is furthest ahead, in seconds since 1970. */
gint64 bc_day_get_earliest_start (BcDay day);

/* From 0 for Monday. */
guint bc_day_get_weekday (BcDay day);

/* The first day of @day's week, as the locale has weeks. */
BcDay bc_day_get_week_start (BcDay day);

/* By a @format of g_date_time_format(). */
char *bc_day_format (BcDay day, const char *format);
