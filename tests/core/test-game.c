#include "support.h"

static void
test_illegal_commands_change_nothing (void)
{
  static const struct
  {
    const char *played, *illegal;
  } cases[] = {
    { "", "RQxuEPZX" }, { "UU", "UD" },    { "UDD", "UDRQGAHST" },
    { "DQ", "UDRQG" },  { "UG", "UDRQG" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (BcGame) game = test_play ("UDD", cases[i].played);
      BcGame before;

      memcpy (&before, game, sizeof before);
      for (const char *command = cases[i].illegal; *command != '\0'; command++)
        g_assert_false (test_send (game, (BcEventKind) *command));

      g_assert_cmpmem (game, sizeof *game, &before, sizeof before);
      g_assert_cmpstr (test_commands (game), ==, cases[i].played);
    }
}

static void
fall_then_cross (const char *path, guint fatal)
{
  g_autofree char *walk = g_strndup (path, fatal + 1);
  BcPane broken = path[fatal] == 'U' ? BC_PANE_LOWER : BC_PANE_UPPER;
  g_autoptr (BcGame) game = NULL;

  walk[fatal] = broken == BC_PANE_UPPER ? 'U' : 'D';
  game = test_play (path, walk);
  g_assert_cmpint (game->phase, ==, BC_PHASE_FALLEN);
  g_assert_cmpint (bc_game_get_mark (game, fatal, broken), ==, 'X');
  g_assert_cmpint (bc_game_get_mark (game, fatal, !broken), ==, ' ');
  g_assert_cmpuint (bc_game_get_earlier_falls (game, fatal, broken), ==, 0);

  test_apply (game, "R");
  g_assert_cmpint (bc_game_get_mark (game, 0, path[0] == 'U'), ==, ' ');

  test_apply (game, path);
  g_assert_cmpint (game->phase, ==, BC_PHASE_WON);
  g_assert_cmpuint (game->attempts, ==, 2);
  g_assert_cmpuint (bc_game_get_earlier_falls (game, fatal, broken), ==, 1);
  g_assert_cmpuint (bc_game_get_earlier_falls (game, fatal, !broken), ==, 0);
}

static void
test_every_fall_on_every_short_bridge (void)
{
  for (guint length = 3; length <= 10; length++)
    for (guint32 uppers = 0; uppers < 1U << length; uppers++)
      {
        g_autofree char *path = bc_bridge_to_string ((BcBridge){ length, uppers });

        for (guint fatal = 0; fatal < length; fatal++)
          fall_then_cross (path, fatal);
      }
}

/* The rules again, worked out from the whole log with string operations and no shared code. */
static void
assert_matches_model (const BcGame *game)
{
  g_autofree char *path = bc_bridge_to_string (game->setup.bridge);
  g_autofree char *log = g_strconcat ("R", test_commands (game), NULL);
  g_auto (GStrv) attempts = g_strsplit (log, "R", -1);
  guint n_attempts = g_strv_length (attempts) - 1;
  const char *last = attempts[n_attempts];
  gsize known = game->setup.way == BC_WAY_MEMORY ? strlen (path) : 0;
  guint counts[2] = { 0 }; /* guesses, slips */
  gsize steps = 0;
  gboolean fell = FALSE;

  for (guint i = 1; i <= n_attempts; i++)
    {
      steps = strspn (attempts[i], "UD");
      fell = strncmp (attempts[i], path, steps) != 0;
      counts[steps <= known] += fell;
      known = MAX (known, steps);
    }

  g_assert_cmpuint (game->attempts, ==, n_attempts);
  g_assert_cmpuint (game->guesses, ==, counts[0]);
  g_assert_cmpuint (game->slips, ==, counts[1]);
  g_assert_cmpint (game->phase == BC_PHASE_WON, ==, g_str_equal (last, path));
  g_assert_cmpint (game->phase == BC_PHASE_LOST, ==, last[steps] != '\0');
  g_assert_cmpint (game->phase == BC_PHASE_FALLEN, ==, fell && last[steps] == '\0');

  for (guint step = 0; path[step] != '\0'; step++)
    for (int pane = 0; pane < BC_N_PANES; pane++)
      {
        gboolean trodden = step < steps && last[step] == "DU"[pane];

        g_assert_cmpint (bc_game_get_mark (game, step, pane), ==,
                         trodden ? "XO"[last[step] == path[step]] : ' ');
      }
}

static void
test_random_games_match_a_model (void)
{
  for (int i = 0; i < 1000; i++)
    {
      BcSetup setup = test_random_setup ();
      g_autoptr (BcGame) game = bc_game_new (&setup);

      while (!bc_game_is_over (game))
        {
          g_assert_true (test_send (game, test_random_command (game)));
          assert_matches_model (game);
        }
    }
}

static void
test_luck (void)
{
  static const guint table[][3] = { { 3, 0, 87 },  { 3, 1, 50 },   { 3, 3, 0 },
                                    { 10, 3, 82 }, { 20, 10, 41 }, { 20, 0, 99 } };

  for (gsize i = 0; i < G_N_ELEMENTS (table); i++)
    {
      g_autofree char *path = g_strnfill (table[i][0], 'U');
      g_autoptr (BcGame) game = test_play (path, "");

      for (guint step = 0; step < table[i][1]; step++)
        {
          test_apply (game, path + table[i][0] - step);
          test_apply (game, "DR");
        }

      g_assert_cmpuint (bc_game_get_luck (game), ==, 0);
      test_apply (game, path);
      g_assert_cmpuint (bc_game_get_luck (game), ==, table[i][2]);
    }
}

static void
test_memory_mode (void)
{
  g_autoptr (BcGame) game = test_play ("UDD", "");
  BcSetup setup = game->setup;

  g_assert_false (game->is_previewing);
  setup.way = BC_WAY_MEMORY;
  bc_game_unref (game);
  game = bc_game_new (&setup);
  g_assert_true (game->is_previewing);

  test_apply (game, "DR");
  g_assert_false (game->is_previewing);

  test_apply (game, "HA");
  g_assert_true (game->is_previewing);
  test_apply (game, "UDD");
  g_assert_cmpuint (game->slips, ==, 1);
  g_assert_cmpuint (bc_game_get_luck (game), ==, 0);
}

static void
test_turns_go_round (void)
{
  g_autoptr (BcGame) game = test_play ("UDD", "DRDRD");

  game->setup.players = 3;
  g_assert_cmpuint (bc_game_get_player (game, 0), ==, 3);
  g_assert_cmpuint (bc_game_get_player (game, 1), ==, 1);
  test_apply (game, "R");
  g_assert_cmpuint (bc_game_get_player (game, 0), ==, 1);
}

static void
test_sequels (void)
{
  static const struct
  {
    const char *commands;
    BcWay way;
    guint length;
  } cases[] = {
    { "UDD", BC_WAY_CLASSIC, 3 },
    { "UDD", BC_WAY_MEMORY, 4 },
    { "DRUDD", BC_WAY_MEMORY, 3 },
    { "DQ", BC_WAY_MEMORY, 3 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      BcSetup setup = test_setup ("UDD");
      g_autoptr (BcGame) game = (setup.way = cases[i].way, bc_game_new (&setup));

      test_apply (game, cases[i].commands);
      g_assert_cmpuint (bc_request_play_again (game, NULL).setup.bridge.length, ==,
                        cases[i].length);
      g_assert_cmpint (bc_request_play_again (game, NULL).setup.way, ==, cases[i].way);
      g_assert_cmpint (bc_request_play_again (game, NULL).setup.origin, ==, BC_ORIGIN_RANDOM);
      g_assert_true (bc_bridge_equal (bc_request_same_bridge (game).setup.bridge, setup.bridge));
      g_assert_cmpint (bc_request_same_bridge (game).setup.origin, ==, BC_ORIGIN_CODE);
    }
}

static void
test_falls_go_to_whoever_fell (void)
{
  for (int i = 0; i < 200; i++)
    {
      BcSetup setup = test_random_setup ();
      g_autoptr (BcGame) game = bc_game_new (&setup);
      guint falls[BC_MAX_PLAYERS + 1] = { 0 };

      while (!bc_game_is_over (game))
        {
          test_send (game, test_random_command (game));
          falls[bc_game_get_player (game, 0)] += game->phase == BC_PHASE_FALLEN;
        }

      for (guint player = 1; player <= setup.players; player++)
        g_assert_cmpuint (bc_game_get_player_falls (game, player), ==, falls[player]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  test_add ("/game/illegal-commands-change-nothing", test_illegal_commands_change_nothing);
  test_add ("/game/every-fall-on-every-short-bridge", test_every_fall_on_every_short_bridge);
  test_add ("/game/random-games-match-a-model", test_random_games_match_a_model);
  test_add ("/game/luck", test_luck);
  test_add ("/game/memory-mode", test_memory_mode);
  test_add ("/game/turns-go-round", test_turns_go_round);
  test_add ("/game/sequels", test_sequels);
  test_add ("/game/falls-go-to-whoever-fell", test_falls_go_to_whoever_fell);

  return test_run ();
}
