/* A change of time zone. A test cannot replace /etc/localtime, so this program has an
 * inotify_add_watch() that watches its own folder in place of /etc, and it sets the zone by TZ. */

#include "core/day.h"
#include "gui/model/midnight.h"
#include "support.h"

#include <stdio.h>
#include <sys/inotify.h>
#include <sys/syscall.h>
#include <unistd.h>

#define SECONDS_IN_DAY 86400
#define PATIENCE_SECONDS 40

int
inotify_add_watch (int fd, const char *path, uint32_t mask)
{
  return (int) syscall (SYS_inotify_add_watch, fd,
                        g_str_equal (path, "/etc") ? test_folder () : path, mask);
}

static void
move_to_zone (int seconds_to_midnight)
{
  int behind = (int) ((time (NULL) + seconds_to_midnight) % SECONDS_IN_DAY);
  g_autofree char *zone =
      g_strdup_printf ("TEST+%d:%02d:%02d", behind / 3600, behind / 60 % 60, behind % 60);

  g_setenv ("TZ", zone, TRUE);
}

static void
note_day (gpointer day)
{
  *(BcDay *) day = bc_day_today ();
}

static void
wait_for_day (const BcDay *noted, BcDay day)
{
  alarm (PATIENCE_SECONDS);
  while (*noted < day)
    g_main_context_iteration (NULL, TRUE);
  alarm (0);
}

static void
test_new_zone_brings_its_day_and_its_midnight (void)
{
  g_autofree char *file = g_build_filename (test_folder (), "localtime", NULL);
  g_autofree char *spare = g_build_filename (test_folder (), "spare", NULL);
  BcDay noted = BC_NO_DAY;
  BcDay today;
  guint watch;

  move_to_zone (SECONDS_IN_DAY / 2);
  watch = bc_midnight_watch (note_day, &noted);

  /* As timedatectl does it. */
  move_to_zone (3);
  today = bc_day_today ();
  g_assert_no_errno (symlink ("elsewhere", spare));
  g_assert_no_errno (rename (spare, file));

  wait_for_day (&noted, today);
  wait_for_day (&noted, today + 1);
  g_assert_cmpuint (noted, ==, today + 1);
  g_source_remove (watch);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  test_add ("/midnight/new-zone-brings-its-day-and-its-midnight",
            test_new_zone_brings_its_day_and_its_midnight);

  return test_run ();
}
