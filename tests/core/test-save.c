#include "core/store/save.h"
#include "support.h"

#define FIXTURE "format-1/game-00c0ffee00c0ffee.txt"

static BcGame *
read_text (char *text, gsize size, GError **error)
{
  g_autoptr (FILE) stream = fmemopen (text, size, "r");

  return bc_save_read (stream, NULL, error);
}

static GString *
edit_fixture (const char *find, const char *replace)
{
  g_autofree char *original = test_read_data (FIXTURE);
  GString *text = g_string_new (original);

  g_assert_cmpuint (g_string_replace (text, find, replace, 0), >, 0);
  return text;
}

static void
assert_is_fixture_game (GString *text)
{
  g_autoptr (BcGame) game = read_text (text->str, text->len, NULL);
  g_autoptr (BcGame) expected = test_play ("UDDUU", "UURUDU");

  expected->setup.way = BC_WAY_PASS_AND_PLAY;
  expected->setup.players = 3;
  expected->setup.id = 0x00C0FFEE00C0FFEE;
  expected->time_ms = 7250;
  expected->aided = TRUE;
  test_assert_same_game (game, expected);
}

static BcFacts
make_random_facts (guint length)
{
  guint32 steps = (guint32) g_test_rand_int () & BC_FIRST_STEPS (length);
  guint32 places = (guint32) g_test_rand_int () & BC_FIRST_STEPS (length - 1);

  return (BcFacts){ { steps, steps & (guint32) g_test_rand_int () },
                    { places, places & (guint32) g_test_rand_int () } };
}

/* The rules may refuse it. */
static BcEvent
make_random_event (const BcGame *game)
{
  static const char kinds[] = "PPMZYWXKAHCB";
  BcEvent event = { kinds[g_test_rand_int_range (0, sizeof kinds)], game->time_ms + 7 };
  guint length = game->setup.bridge.length;

  if (event.kind == BC_EVENT_MARK || event.kind == BC_EVENT_STROKE)
    {
      event.marks = game->pencil.marks;
      bc_marks_write (&event.marks, make_random_facts (length));
    }
  if (event.kind == BC_EVENT_HINT)
    event.hint.subject = make_random_facts (length);
  if (event.kind == BC_EVENT_CHALLENGE)
    event.rival = test_random_setup ().rival;
  if (event.kind == BC_EVENT_BEGUN)
    event.when = (BcInstant){ game->begun + 1, g_test_rand_int_range (0, G_MAXINT32) };
  return event;
}

static BcGame *
play_at_random (GString *text)
{
  BcSetup setup = test_random_setup ();
  BcGame *game = bc_game_new (&setup);

  while (!bc_game_is_over (game))
    {
      bc_game_apply (game, make_random_event (game));
      bc_game_apply (game, (BcEvent){ test_random_command (game), game->time_ms + 900 });
    }
  if (g_test_rand_bit ())
    bc_game_apply (game, (BcEvent){ BC_EVENT_ENDED, .when = { game->begun, 1798450000 } });

  bc_save_append_start (text, &setup);
  bc_save_append_events (text, game, 0);
  return game;
}

static void
test_random_games_round_trip (void)
{
  for (int i = 0; i < 500; i++)
    {
      g_autoptr (GString) text = g_string_new (NULL);
      g_autoptr (BcGame) game = play_at_random (text);
      g_autoptr (BcGame) loaded = read_text (text->str, text->len, NULL);
      g_autoptr (BcGame) from_history = NULL;

      test_assert_same_game (loaded, game);
      g_assert_cmpmem (&loaded->pencil.marks, sizeof (BcMarks), &game->pencil.marks,
                       sizeof (BcMarks));
      g_assert_cmpuint (loaded->pencil.page, ==, game->pencil.page);
      g_assert_true (bc_facts_equal (loaded->hinted, game->hinted));

      bc_save_append_finished (g_string_truncate (text, 0), game);
      from_history = bc_save_parse_finished (g_string_truncate (text, text->len - 1));
      test_assert_same_game (from_history, game);
    }
}

/* A cut in the first two lines is damage. Any later one keeps exactly the commands before it. */
static void
test_cut_at_every_byte (void)
{
  for (int i = 0; i < 12; i++)
    {
      g_autoptr (GString) text = g_string_new (NULL);
      g_autoptr (BcGame) game = play_at_random (text);
      gsize start = (gsize) (strchr (strstr (text->str, "id="), '\n') - text->str);
      gsize n_commands = 0;

      for (gsize size = 1; size <= text->len; size++)
        {
          g_autoptr (GError) error = NULL;
          g_autoptr (BcGame) loaded = read_text (text->str, size, &error);

          if (size < start)
            {
              g_assert_error (error, BC_ERROR, BC_ERROR_DAMAGED);
              continue;
            }

          n_commands += strchr ("UDRQG", text->str[size - 1]) != NULL
                        && g_ascii_isdigit (text->str[size - 3]);
          g_assert_no_error (error);
          g_assert_cmpmem (test_commands (loaded), strlen (test_commands (loaded)),
                           test_commands (game), n_commands);
        }
    }
}

static void
test_cut_history_line_is_never_a_game (void)
{
  g_autoptr (BcGame) game = test_play ("UDDU", "UURUDDU");
  g_autoptr (GString) text = g_string_new (NULL);

  bc_save_append_finished (text, game);
  for (gssize size = 0; size < (gssize) text->len - 1; size++)
    {
      g_autoptr (GString) cut = g_string_new_len (text->str, size);

      g_assert_null (bc_save_parse_finished (cut));
    }
}

static void
test_version_1_as_editors_leave_it (void)
{
  static const char *const edits[][2] = {
    { "\n", "\n" },           { "\n", "\r\n" },
    { "\n", "\n\n \n" },      { "\n", " \t\n" },
    { " ", "\t " },           { "bridge-crossing", "\uFEFFbridge-crossing" },
    { "7250 U\n", "7250 U" }, { "bridge-crossing", "\uFEFF\r\nbridge-crossing" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (edits); i++)
    {
      g_autoptr (GString) text = edit_fixture (edits[i][0], edits[i][1]);

      assert_is_fixture_game (text);
    }
}

static void
test_nuls_after_a_power_cut (void)
{
  g_autoptr (GString) text = edit_fixture ("7250 U\n", "7250 U\n72");

  assert_is_fixture_game (g_string_append_len (text, "\0\0\0\0", 4));
}

/* Lines that a hole has swallowed must not pass for UTF-16, or the game would be another one. */
static void
test_hole_in_the_middle_is_damage (void)
{
  g_autoptr (GString) text = edit_fixture ("4800 U\n5600 D\n", "##############");
  g_autoptr (GError) error = NULL;

  g_strdelimit (text->str, "#", '\0');
  g_assert_null (read_text (text->str, text->len, &error));
  g_assert_error (error, BC_ERROR, BC_ERROR_DAMAGED);
}

static void
test_stored_code_of_the_day_is_the_daily (void)
{
  const char *days[] = { "2026-12-24", "2026-12-25" };

  for (guint i = 0; i < G_N_ELEMENTS (days); i++)
    {
      g_autoptr (GString) line = g_string_new (NULL);
      g_autoptr (BcGame) game = NULL;

      g_string_printf (line,
                       "begun=%s mode=classic players=1 origin=code daily=- bridge=UUDDUUDUUDUU "
                       "id=0000000000000001 aid=no ms=1 commands=G",
                       days[i]);
      game = bc_save_parse_finished (line);
      g_assert_cmpint (game->setup.origin, ==, i == 0 ? BC_ORIGIN_CODE : BC_ORIGIN_DAILY);
      g_assert_cmpuint (game->setup.daily, ==, i == 0 ? BC_NO_DAY : game->setup.opened.day);
    }
}

static void
test_damage (void)
{
  static const char *const edits[][2] = {
    { "game 1", "game 0" },
    { "game 1", "history 1" },
    { "game 1", "game 1 x" },
    { "party", "solo" },
    { " id=", " starter=4 id=" },
    { " id=", " starter=0 id=" },
    { " id=", " rival=yes,1 id=" },
    { " id=", " rival=yes,1,1,21,no,no id=" },
    { " id=", " rival=yes,1,1,2,no id=" },
    { "party", "classic" },
    { "players=3", "players=9" },
    { "players=3", "players=0" },
    { "random", "daily" },
    { "daily=-", "daily=2026-12-25" },
    { "UDDUU", "UD" },
    { "12-25", "12-32" },
    { "3100 R", "3100 U" },
    { "3100 R", "-1 R" },
    { "3100 R", "3100 RR" },
    { "3100 R", "3100 P U----\n3100 R" },
    { "3100", "99999999999999999999" },
    { "ee\n", "ee x\n" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (edits); i++)
    {
      g_autoptr (GString) text = edit_fixture (edits[i][0], edits[i][1]);
      g_autoptr (GError) error = NULL;

      g_assert_null (read_text (text->str, text->len, &error));
      g_assert_error (error, BC_ERROR, BC_ERROR_DAMAGED);
    }
}

static void
test_version_2 (void)
{
  static const char *const damage[] = { "5000 P UUUUUU", "5000 P UUXUU", "5000 P UUUUU UUUUU U" };
  g_autofree char *fixture = test_read_data ("format-2/game-00c0ffee00000002.txt");
  g_autofree char *cut = g_strconcat (fixture, "4000 P UUU", NULL);
  g_autoptr (BcGame) game = read_text (cut, strlen (cut), NULL);
  g_autoptr (BcGame) expected = test_play ("UDDUU", "UUR");

  expected->setup.way = BC_WAY_LOGIC;
  expected->setup.id = 0x00C0FFEE00000002;
  expected->time_ms = 4000;
  expected->marked = TRUE;
  expected->aided = TRUE;
  test_assert_same_game (game, expected);
  g_assert_cmphex (game->pencil.marks.firm.sides.steps, ==, 0x12);
  g_assert_cmphex (game->pencil.marks.firm.sides.uppers, ==, 0);

  for (gsize i = 0; i < G_N_ELEMENTS (damage); i++)
    {
      g_autofree char *text = g_strconcat (fixture, damage[i], NULL);

      g_assert_null (read_text (text, strlen (text), NULL));
    }
}

static void
test_version_3 (void)
{
  g_autofree char *fixture = test_read_data ("format-3/game-00c0ffee00000003.txt");
  g_autoptr (BcGame) game = read_text (fixture, strlen (fixture), NULL);

  test_assert_same_score (game->setup.rival, (BcScore){ FALSE, 2, 41000, 4, .had_help = TRUE });
  g_assert_cmpuint (game->hints, ==, 2);
  g_assert_false (game->aided);
  g_assert_true (game->marked);
  g_assert_cmphex (game->pencil.marks.firm.sides.steps, ==, 0);
}

static void
test_version_4 (void)
{
  g_autofree char *fixture = test_read_data ("format-4/game-00c0ffee00000006.txt");
  g_autoptr (BcGame) game = read_text (fixture, strlen (fixture), NULL);
  g_autoptr (GString) cut = g_string_new (fixture);

  test_assert_same_score (game->setup.rival, (BcScore){ TRUE, 1, 41000, 5 });
  g_assert_cmpuint (game->hints, ==, 1);
  g_assert_cmpuint (game->begun, ==, game->setup.opened.day + 1);
  g_assert_true (game->is_set_aside);
  g_assert_cmphex (game->pencil.marks.firm.joints.places, ==, 0x1);
  g_assert_cmphex (game->pencil.marks.supposed.sides.uppers, ==, 0x10);
  assert_takes_string (test_describe_marks (game), "-U-Du");

  /* The stroke is undone as one. */
  test_apply (game, "ZZZZZ");
  assert_takes_string (test_describe_marks (game), "-----");
  g_assert_false (bc_game_can_apply (game, BC_EVENT_UNDO));

  g_string_replace (cut, "41000,5,no,no", "410", 1);
  g_assert_null (read_text (cut->str, cut->len, NULL));
}

static void
test_newer_version (void)
{
  g_autoptr (GString) text = edit_fixture ("game 1", "game 5 with more");
  g_autoptr (GError) error = NULL;

  g_assert_null (read_text (text->str, text->len, &error));
  g_assert_error (error, BC_ERROR, BC_ERROR_NEWER);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  test_add ("/save/random-games-round-trip", test_random_games_round_trip);
  test_add ("/save/cut-at-every-byte", test_cut_at_every_byte);
  test_add ("/save/cut-history-line-is-never-a-game", test_cut_history_line_is_never_a_game);
  test_add ("/save/version-1-as-editors-leave-it", test_version_1_as_editors_leave_it);
  test_add ("/save/nuls-after-a-power-cut", test_nuls_after_a_power_cut);
  test_add ("/save/hole-in-the-middle-is-damage", test_hole_in_the_middle_is_damage);
  test_add ("/save/stored-code-of-the-day-is-the-daily", test_stored_code_of_the_day_is_the_daily);
  test_add ("/save/damage", test_damage);
  test_add ("/save/version-2", test_version_2);
  test_add ("/save/version-3", test_version_3);
  test_add ("/save/version-4", test_version_4);
  test_add ("/save/newer-version", test_newer_version);

  return test_run ();
}
