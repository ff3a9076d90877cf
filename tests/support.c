#include "support.h"

#include "core/logic/notation.h"

#include <ftw.h>
#include <stdio.h>

static char *folder;
static guint n_run;

static void
run_and_count (gconstpointer func)
{
  n_run++;
  ((GTestFunc) func) ();
}

void
test_add (const char *path, GTestFunc func)
{
  g_test_add_data_func (path, func, run_and_count);
}

int
test_run (void)
{
  int status = g_test_run ();

  if (n_run > 0)
    return status;

  g_printerr ("No test was run.\n");
  return EXIT_FAILURE;
}

static int
remove_entry (const char *path, const struct stat *info, int type, struct FTW *position)
{
  return remove (path);
}

static void
remove_folder (gpointer data)
{
  g_assert_no_errno (nftw (folder, remove_entry, 8, FTW_DEPTH | FTW_PHYS));
  g_clear_pointer (&folder, g_free);
}

const char *
test_folder (void)
{
  if (folder == NULL)
    {
      folder = g_dir_make_tmp ("bridge-crossing-XXXXXX", NULL);
      g_assert_nonnull (folder);
      g_test_queue_destroy (remove_folder, NULL);
    }

  return folder;
}

BcSetup
test_setup (const char *path)
{
  static guint64 last_id = 1000;
  BcBridge bridge = { 0 };
  BcSetup setup;

  g_assert_true (bc_bridge_from_string (path, &bridge));
  setup = bc_setup_for_bridge (bridge, BC_ORIGIN_RANDOM);
  setup.opened.day = bc_day_from_string ("2026-12-25");
  setup.id = ++last_id;
  return setup;
}

gboolean
test_send (BcGame *game, BcEventKind kind)
{
  return bc_game_apply (game, (BcEvent){ kind });
}

const char *
test_commands (const BcGame *game)
{
  char *commands = bc_game_list_commands (game);

  g_test_queue_free (commands);
  return commands;
}

void
test_apply (BcGame *game, const char *commands)
{
  for (const char *command = commands; *command != '\0'; command++)
    g_assert_true (test_send (game, (BcEventKind) *command));
}

BcGame *
test_play (const char *path, const char *commands)
{
  BcSetup setup = test_setup (path);
  BcGame *game = bc_game_new (&setup);

  test_apply (game, commands);
  return game;
}

BcGame *
test_open_puzzle (const char *path, BcGrade grade, const char *clues)
{
  BcSetup setup = test_setup (path);
  BcGame *game;

  bc_setup_set_way (&setup, BC_WAY_LOGIC, grade);
  game = bc_game_new (&setup);
  if (clues != NULL)
    g_assert_true (bc_notation_parse (clues, setup.bridge.length, &game->setup.clues));
  bc_setup_make_clues (&game->setup);
  return game;
}

BcEvent
test_click (const BcGame *game, guint step, BcPane pane)
{
  return bc_sides_is (bc_pencil_get_shown (&game->pencil).sides, step, pane)
             ? bc_pencil_rub_out (game, step)
             : bc_pencil_pane (game, step, pane);
}

gboolean
test_correct (BcGame *game, guint32 steps, BcSides sides)
{
  BcEvent event = bc_pencil_answer (
      game, &(BcHint){ .mark.sides.steps = steps, .deduction.found.sides = sides });

  return event.kind != BC_EVENT_CLOCK && bc_game_apply (game, event);
}

void
test_mark (BcGame *game, const char *letters)
{
  for (guint step = 0; letters[step] != '\0'; step++)
    if (letters[step] != '-')
      g_assert_true (bc_game_apply (game, test_click (game, step, letters[step] == 'U')));
}

char *
test_describe_marks (const BcGame *game)
{
  BcSides marks = bc_pencil_get_shown (&game->pencil).sides;
  char *letters = g_strnfill (game->setup.bridge.length, '-');

  for (guint step = 0; letters[step] != '\0'; step++)
    if (bc_sides_has (marks, step))
      letters[step] =
          (bc_sides_has (game->pencil.marks.trial.sides, step) ? "du"
                                                               : "DU")[marks.uppers >> step & 1];

  return letters;
}

static guint
random_number (gpointer data)
{
  return g_test_rand_bit ();
}

BcSetup
test_random_setup (void)
{
  BcSetup setup = test_setup ("UUU");

  setup.bridge = bc_bridge_make (g_test_rand_int_range (3, 21), random_number, NULL);
  setup.way = g_test_rand_int_range (0, BC_N_WAYS);
  bc_setup_set_way (&setup, setup.way, g_test_rand_int_range (0, BC_N_GRADES));
  setup.origin = g_test_rand_int_range (BC_ORIGIN_RANDOM, BC_ORIGIN_DAILY + 1);
  setup.players = g_test_rand_int_range ((int) bc_way_get_info (setup.way)->min_players,
                                         (int) bc_way_get_info (setup.way)->max_players + 1);
  setup.scenery = (guint) g_test_rand_int_range (0, 5);
  setup.opened.seconds = g_test_rand_bit () ? g_test_rand_int_range (1, G_MAXINT32) : 0;
  setup.daily =
      setup.origin == BC_ORIGIN_DAILY ? setup.opened.day - g_test_rand_int_range (0, 900) : 0;
  setup.skipped = (guint) g_test_rand_int_range (0, (int) setup.players);
  setup.is_challenge = g_test_rand_bit ();
  if (setup.is_challenge)
    setup.rival = (BcScore){ g_test_rand_bit (),
                             (guint) g_test_rand_int_range (0, 99),
                             g_test_rand_int_range (0, 99999),
                             g_test_rand_int_range (BC_REACH_UNKNOWN, BC_MAX_LENGTH + 1),
                             g_test_rand_bit (),
                             g_test_rand_bit () };
  setup.id = (guint64) (guint32) g_test_rand_int () << 32 | (guint32) g_test_rand_int ();
  return setup;
}

BcEventKind
test_random_command (const BcGame *game)
{
  int roll = g_test_rand_int_range (0, 100);
  gboolean upper_holds;

  if (roll == 0)
    return BC_EVENT_GIVE_UP;
  if (game->phase == BC_PHASE_FALLEN)
    return roll < 10 ? BC_EVENT_QUIT : BC_EVENT_RETRY;

  /* Mostly right, so that long bridges get crossed too. */
  upper_holds = bc_bridge_get_safe_pane (game->setup.bridge, game->steps) == BC_PANE_UPPER;
  return upper_holds == (roll > 12) ? BC_EVENT_UP : BC_EVENT_DOWN;
}

void
test_assert_same_score (BcScore a, BcScore b)
{
  g_assert_cmpint (a.crossed, ==, b.crossed);
  g_assert_cmpuint (a.faults, ==, b.faults);
  g_assert_cmpint (a.time_ms, ==, b.time_ms);
  g_assert_cmpint (a.reached, ==, b.reached);
  g_assert_cmpint (a.had_help, ==, b.had_help);
  g_assert_cmpint (a.is_replay, ==, b.is_replay);
}

void
test_assert_same_game (const BcGame *a, const BcGame *b)
{
  g_assert_nonnull (a);
  g_assert_nonnull (b);
  g_assert_true (bc_bridge_equal (a->setup.bridge, b->setup.bridge));
  g_assert_cmpint (a->setup.way, ==, b->setup.way);
  g_assert_cmpint (a->setup.grade, ==, b->setup.grade);
  g_assert_cmpuint (a->setup.scenery, ==, b->setup.scenery);
  g_assert_cmpint (a->setup.origin, ==, b->setup.origin);
  g_assert_cmpuint (a->setup.players, ==, b->setup.players);
  g_assert_cmpuint (a->setup.skipped, ==, b->setup.skipped);
  g_assert_cmpint (a->setup.is_challenge, ==, b->setup.is_challenge);
  test_assert_same_score (a->setup.rival, b->setup.rival);
  g_assert_cmpuint (a->setup.daily, ==, b->setup.daily);
  g_assert_cmpuint (a->setup.opened.day, ==, b->setup.opened.day);
  g_assert_cmpint (a->setup.opened.seconds, ==, b->setup.opened.seconds);
  g_assert_cmpuint (a->setup.id, ==, b->setup.id);
  g_assert_cmpstr (test_commands (a), ==, test_commands (b));
  g_assert_cmpuint (a->begun, ==, b->begun);
  g_assert_cmpuint (a->ended.day, ==, b->ended.day);
  g_assert_cmpint (a->ended.seconds, ==, b->ended.seconds);
  g_assert_cmpint (a->is_set_aside, ==, b->is_set_aside);
  g_assert_cmpint (a->phase, ==, b->phase);
  g_assert_cmpint (a->time_ms, ==, b->time_ms);
  g_assert_cmpint (a->aided, ==, b->aided);
  g_assert_cmpuint (a->hints, ==, b->hints);
  g_assert_cmpint (a->marked, ==, b->marked);
}

char *
test_read_data (const char *name)
{
  g_autoptr (GError) error = NULL;
  char *text;

  g_file_get_contents (g_test_get_filename (G_TEST_DIST, "data", name, NULL), &text, NULL, &error);
  g_assert_no_error (error);
  return text;
}
