/* Two players share a folder and are killed at random. Each tells a pipe what it has been told is
 * saved; all of that must be there afterwards, once. */

#include "core/store/history.h"
#include "core/store/recovery.h"
#include "core/store/save-line.h"
#include "support.h"

#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

#define N_ROUNDS 150
#define N_PLAYERS 2

typedef struct
{
  guint64 id;
  gsize n_commands;
} Receipt;

static GPtrArray *
new_journals (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) bc_journal_free);
}

static GPtrArray *
open_all (const char *folder)
{
  g_autoptr (GPtrArray) errors = g_ptr_array_new ();
  g_autoptr (GPtrArray) again = new_journals ();
  GPtrArray *journals = new_journals ();
  BcJournal *resumed = bc_recovery_scan (folder, NULL, journals, errors, NULL);

  for (; resumed != NULL; resumed = bc_recovery_scan (folder, NULL, again, errors, NULL))
    g_ptr_array_add (journals, resumed);

  g_assert_cmpuint (errors->len, ==, 0);
  return journals;
}

static void
finish (BcJournal *journal, int receipts)
{
  BcGame *game = bc_journal_get_game (journal);

  while (!bc_game_is_over (game))
    {
      BcEventKind command = test_random_command (game);
      Receipt receipt = { game->setup.id, strlen (test_commands (game)) + 1 };

      test_send (game, command);
      g_assert_true (bc_journal_flush (journal, NULL));
      g_assert_cmpint (write (receipts, &receipt, sizeof receipt), ==, sizeof receipt);
      g_usleep (20);
    }
}

static void
play_for_ever (const char *folder, int receipts)
{
  BcHistory *history = bc_history_new (folder);

  for (;;)
    {
      g_autoptr (GPtrArray) journals = open_all (folder);
      BcSetup setup = test_random_setup ();

      g_ptr_array_add (journals, bc_journal_new (folder, &setup));
      for (guint i = 0; i < journals->len; i++)
        finish (journals->pdata[i], receipts);
      g_assert_true (bc_history_add (history, journals, NULL));
    }
}

static void
note (GHashTable *games, guint64 id, gsize n_commands)
{
  g_hash_table_insert (games, g_memdup2 (&id, sizeof id), GSIZE_TO_POINTER (n_commands));
}

/* The number of commands of each stored game, by id. */
static GHashTable *
read_stored (const char *folder)
{
  GHashTable *games = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
  g_autofree char *path = g_build_filename (folder, "history.txt", NULL);
  g_autoptr (FILE) history = fopen (path, "re");
  g_autoptr (GString) line = g_string_new (NULL);
  g_autoptr (GPtrArray) journals = open_all (folder);

  while (history != NULL && bc_save_read_line (history, line) == BC_LINE_READ)
    {
      g_autoptr (BcGame) game = bc_save_parse_finished (line);

      if (game == NULL)
        continue;
      g_assert_false (g_hash_table_contains (games, &game->setup.id));
      note (games, game->setup.id, strlen (test_commands (game)));
    }

  for (guint i = 0; i < journals->len; i++)
    {
      const BcGame *game = bc_journal_get_game (journals->pdata[i]);

      note (games, game->setup.id, strlen (test_commands (game)));
    }

  return games;
}

static void
run_and_kill (const char *folder, int receipts)
{
  pid_t players[N_PLAYERS];

  for (int i = 0; i < N_PLAYERS; i++)
    {
      g_test_rand_int (); /* so that no two play the same game */
      players[i] = fork ();
      g_assert_no_errno (players[i]);
      if (players[i] == 0)
        play_for_ever (folder, receipts);
    }

  for (int i = 0; i < N_PLAYERS; i++)
    {
      int status;

      g_usleep (g_test_rand_int_range (0, 12000));
      kill (players[i], SIGKILL);
      waitpid (players[i], &status, 0);
      g_assert_true (WIFSIGNALED (status) && WTERMSIG (status) == SIGKILL);
    }
}

static void
test_nothing_lost_or_counted_twice (void)
{
  const char *folder = test_folder ();
  g_autoptr (GArray) receipts = g_array_new (FALSE, FALSE, sizeof (Receipt));
  g_autoptr (BcHistory) history = bc_history_new (folder);
  g_autoptr (GPtrArray) none = new_journals ();
  g_autoptr (BcRecords) records = NULL;
  guint n_damaged;
  int ends[2];

  g_assert_no_errno (pipe2 (ends, O_NONBLOCK));

  for (int round = 0; round < N_ROUNDS; round++)
    {
      g_autoptr (GHashTable) stored = NULL;
      Receipt receipt;

      run_and_kill (folder, ends[1]);
      while (read (ends[0], &receipt, sizeof receipt) == sizeof receipt)
        g_array_append_val (receipts, receipt);

      stored = read_stored (folder);
      for (guint i = 0; i < receipts->len; i++)
        {
          receipt = g_array_index (receipts, Receipt, i);
          g_assert_cmpuint (GPOINTER_TO_SIZE (g_hash_table_lookup (stored, &receipt.id)), >=,
                            receipt.n_commands);
        }
    }

  g_assert_true (bc_history_read (history, &n_damaged, NULL));
  records = bc_history_get_records (history, none);
  g_test_message ("%u games, %u commands", records->played, receipts->len);
  g_assert_cmpuint (records->played, >, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  test_add ("/kill/nothing-lost-or-counted-twice", test_nothing_lost_or_counted_twice);

  return test_run ();
}
