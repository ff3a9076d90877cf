#include "gui/model/midnight.h"

#include <gio/gio.h>
#include <glib-unix.h>
#include <sys/timerfd.h>
#include <time.h>

#define ZONE_FILE "/etc/localtime"

typedef struct
{
  int timer;
  GSourceOnceFunc func;
  gpointer user_data;
  GFileMonitor *zone; /* NULL if the system has none to spare */
} Watch;

/* Setting the timer also takes back the ring that is waiting on it. */
static void
wind (Watch *watch)
{
  time_t now = (time_t) (g_get_real_time () / G_USEC_PER_SEC);
  struct itimerspec alarm = { 0 };
  struct tm day;

  tzset ();
  localtime_r (&now, &day);
  day = (struct tm){
    .tm_year = day.tm_year, .tm_mon = day.tm_mon, .tm_mday = day.tm_mday + 1, .tm_isdst = -1
  };

  /* A second late, because time() can trail the timer's clock. */
  alarm.it_value.tv_sec = MAX (mktime (&day), now) + 1;
  timerfd_settime (watch->timer, TFD_TIMER_ABSTIME | TFD_TIMER_CANCEL_ON_SET, &alarm, NULL);
}

static void
ring (Watch *watch)
{
  wind (watch);
  watch->func (watch->user_data);
}

static gboolean
on_timer (int timer, GIOCondition condition, gpointer watch)
{
  ring (watch);
  return G_SOURCE_CONTINUE;
}

static void
free_watch (gpointer data)
{
  Watch *watch = data;

  g_clear_object (&watch->zone);
  close (watch->timer);
  g_free (watch);
}

guint
bc_midnight_watch (GSourceOnceFunc func, gpointer user_data)
{
  int timer = timerfd_create (CLOCK_REALTIME, TFD_CLOEXEC | TFD_NONBLOCK);
  g_autoptr (GFile) zone = g_vfs_get_file_for_path (g_vfs_get_local (), ZONE_FILE);
  Watch *watch;

  if (timer < 0)
    return 0;

  watch = g_new (Watch, 1);
  *watch = (Watch){ timer, func, user_data, g_file_monitor_file (zone, 0, NULL, NULL) };
  if (watch->zone != NULL)
    g_signal_connect_swapped (watch->zone, "changed", G_CALLBACK (ring), watch);

  wind (watch);
  return g_unix_fd_add_full (G_PRIORITY_DEFAULT, timer, G_IO_IN, on_timer, watch, free_watch);
}
