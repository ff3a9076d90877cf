/* What reaches the disk, and in what order. Only a power cut would show it, so this program has an
 * fsync() of its own that takes notes. */

#include "config.h"

#include "core/game/journey.h"
#include "gui/model/session.h"
#include "store-support.h"

#include <errno.h>
#include <sys/syscall.h>
#include <unistd.h>

/* For each call, the file's name with no id. A history's has the number of files at that time. */
static GString *syncs;

int
fsync (int fd)
{
  g_autofree char *link = g_strdup_printf ("/proc/self/fd/%d", fd);
  g_autofree char *path = g_file_read_link (link, NULL);
  g_autofree char *name = g_path_get_basename (path);

  if (g_str_has_prefix (name, "history"))
    g_string_append_printf (syncs, "%s:%u ", name, store_count_files ());
  else
    g_string_append_printf (syncs, "%s ", g_str_has_prefix (name, "game-") ? "game" : name);

  return (int) syscall (SYS_fsync, fd);
}

/* As on a file system with no hard links, where a damaged history has to be copied. */
int
linkat (int from_folder, const char *from, int to_folder, const char *to, int flags)
{
  errno = EPERM;
  return -1;
}

static void
assert_syncs (BcHistoryStore *history, const char *expected)
{
  while (bc_history_store_is_busy (history))
    g_main_context_iteration (NULL, TRUE);

  g_assert_cmpstr (g_strchomp (syncs->str), ==, expected);
  g_string_truncate (syncs, 0);
}

static BcSession *
open_session (BcHistoryStore *history)
{
  g_autoptr (GSettings) settings = g_settings_new (APP_ID);

  return bc_session_new (store_path (NULL), settings, history);
}

static void
begin (BcSession *session, BcSetup setup)
{
  bc_session_request (session, TEST_INSIST (setup));
}

static void
play (BcSession *session, const char *commands)
{
  for (const char *command = commands; *command != '\0'; command++)
    bc_session_apply (session, (BcEvent){ (BcEventKind) *command });
}

static void
test_game_is_always_on_the_disk (void)
{
  g_autoptr (BcHistoryStore) history = bc_history_store_new (store_path (NULL));
  g_autoptr (BcSession) session = open_session (history);

  begin (session, test_setup ("UDD"));
  assert_syncs (history, "game data");
  play (session, "UD");
  assert_syncs (history, "");

  /* The game's own file is the second, and goes only afterwards. */
  play (session, "D");
  assert_syncs (history, "history.txt:2 data");
  g_assert_cmpuint (store_count_files (), ==, 1);
}

static void
test_game_set_aside_on_a_full_disk_is_synced_later (void)
{
  g_autoptr (BcHistoryStore) history = bc_history_store_new (store_path (NULL));
  g_autoptr (BcSession) session = open_session (history);

  store_limit_files (0);
  begin (session, bc_setup_for_level (1));
  play (session, "U");
  begin (session, test_setup ("UDD"));
  store_limit_files (NO_LIMIT);
  assert_syncs (history, "");

  bc_session_suspend (session);
  assert_syncs (history, "game data game data");
}

static void
test_repair_is_synced_before_it_replaces_the_history (void)
{
  g_autoptr (BcHistoryStore) history = bc_history_store_new (store_path (NULL));

  store_put ("history.txt", "bridge-crossing history 1\njunk\n");
  bc_history_store_update (history);
  assert_syncs (history, "history.txt.damaged-1:2 data history.txt.new:3 data");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  syncs = g_string_new (NULL);

  test_add ("/sync/game-is-always-on-the-disk", test_game_is_always_on_the_disk);
  test_add ("/sync/game-set-aside-on-a-full-disk-is-synced-later",
            test_game_set_aside_on_a_full_disk_is_synced_later);
  test_add ("/sync/repair-is-synced-before-it-replaces-the-history",
            test_repair_is_synced_before_it_replaces_the_history);

  return test_run ();
}
