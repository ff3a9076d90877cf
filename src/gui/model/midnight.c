#include "gui/model/midnight.h"

#include <glib-unix.h>
#include <sys/timerfd.h>
#include <time.h>

typedef struct
{
  int timer;
  GSourceOnceFunc func;
  gpointer user_data;
} Watch;

/* Setting the timer also takes back the ring that is waiting on it. */
static void
wind (Watch *watch)
{
  time_t now = (time_t) (g_get_real_time () / G_USEC_PER_SEC);
  struct itimerspec alarm = { 0 };
  struct tm day;

  localtime_r (&now, &day);
  day = (struct tm){
    .tm_year = day.tm_year, .tm_mon = day.tm_mon, .tm_mday = day.tm_mday + 1, .tm_isdst = -1
  };

  /* A second late, because time() can trail the timer's clock. */
  alarm.it_value.tv_sec = MAX (mktime (&day), now) + 1;
  timerfd_settime (watch->timer, TFD_TIMER_ABSTIME | TFD_TIMER_CANCEL_ON_SET, &alarm, NULL);
}

static gboolean
on_ring (int timer, GIOCondition condition, gpointer data)
{
  Watch *watch = data;

  wind (watch);
  watch->func (watch->user_data);
  return G_SOURCE_CONTINUE;
}

static void
free_watch (gpointer data)
{
  Watch *watch = data;

  close (watch->timer);
  g_free (watch);
}

guint
bc_midnight_watch (GSourceOnceFunc func, gpointer user_data)
{
  int timer = timerfd_create (CLOCK_REALTIME, TFD_CLOEXEC | TFD_NONBLOCK);
  Watch *watch;

  if (timer < 0)
    return 0;

  watch = g_new (Watch, 1);
  *watch = (Watch){ timer, func, user_data };
  wind (watch);
  return g_unix_fd_add_full (G_PRIORITY_DEFAULT, timer, G_IO_IN, on_ring, watch, free_watch);
}
