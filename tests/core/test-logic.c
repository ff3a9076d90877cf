/* The puzzles of every grade, against a brute force. */

#include "brute-force.h"
#include "core/logic/generator.h"
#include "core/logic/notation.h"
#include "support.h"

static void
check_shapes (BcBridge bridge, BcGrade grade, const BcClues *clues)
{
  guint cover[2][BC_MAX_LENGTH] = { 0 };

  for (const BcClue *clue = clues->clue; clue < clues->clue + clues->n_clues; clue++)
    {
      gboolean is_joint = clue->kind == BC_CLUE_JOINT;

      g_assert_true (brute_allows (clue, bridge.uppers));
      g_assert_true (grade != BC_GRADE_NORMAL || is_joint || clue->kind == BC_CLUE_SIGN);
      g_assert_cmpuint (clue->first + (clue->kind == BC_CLUE_ROPE), <, clue->last);
      g_assert_cmpuint (clue->last, <, MIN (bridge.length, clue->first + (is_joint ? 2 : 6)));

      for (guint step = clue->first; step <= clue->last && !is_joint; step++)
        g_assert_cmpuint (++cover[clue->kind == BC_CLUE_ROPE][step], <=,
                          grade == BC_GRADE_NORMAL && bridge.length < 10 ? 1 : 2);
    }
}

static void
check_puzzle (BcBridge bridge, BcGrade grade)
{
  BcClues clues = bc_clues_generate (bridge, grade);
  BcClueSet all = bc_clues_get_all (&clues);
  BcMethod method = grade == BC_GRADE_EXPERT ? BC_METHOD_SUPPOSE : BC_METHOD_TWO;
  gboolean is_deep = grade == BC_GRADE_HARD ? brute_needs_two_twice (bridge, &clues)
                                            : !brute_finishes (bridge, &clues, all, method - 1);

  if (grade == BC_GRADE_NORMAL && bridge.length < 10)
    method = BC_METHOD_ONE;

  check_shapes (bridge, grade, &clues);
  g_assert_cmpuint (clues.sight, ==, grade == BC_GRADE_FOG ? 6 : 0);
  g_assert_cmpint (bc_grade_needs_its_method (grade, &clues), ==, is_deep);
  g_assert_true (brute_finishes (bridge, &clues, all, method));
  for (guint i = 0; i < clues.n_clues; i++)
    g_assert_false (brute_finishes (bridge, &clues, all ^ BC_CLUE_BIT (i), method));
}

static BcBridge
random_bridge (guint length)
{
  return (BcBridge){ length, (guint32) g_test_rand_int_range (0, 1 << length) };
}

static void
test_every_short_bridge_is_fair_and_lean (void)
{
  for (BcGrade grade = 0; grade < BC_N_GRADES; grade++)
    for (guint length = BC_MIN_LENGTH; length <= (grade == BC_GRADE_NORMAL ? 10 : 7); length++)
      for (guint32 uppers = 0; uppers < 1U << length; uppers++)
        check_puzzle ((BcBridge){ length, uppers }, grade);
}

/* Each step doubles what the brute force has to do. */
static void
test_long_bridges_are_fair_and_lean (void)
{
  for (BcGrade grade = 0; grade < BC_N_GRADES; grade++)
    {
      for (guint length = 8; length <= 16; length++)
        for (guint i = 0; i < CLAMP (1U << 16 >> length, 1, 30); i++)
          check_puzzle (random_bridge (length), grade);

      check_puzzle (random_bridge (grade == BC_GRADE_FOG ? 18 : BC_MAX_LENGTH), grade);
      check_puzzle ((BcBridge){ 12, 0 }, grade);
      check_puzzle ((BcBridge){ 12, 0xAAA }, grade);
    }
}

static void
test_most_long_bridges_are_deep (void)
{
  for (BcGrade grade = 0; grade < BC_N_GRADES; grade++)
    for (guint length = 12; length <= BC_MAX_LENGTH; length += 4)
      {
        guint n_bridges = length == 12 ? 300 : 100;
        guint n_shallow = 0;

        for (guint i = 0; i < n_bridges; i++)
          {
            BcClues clues = bc_clues_generate (random_bridge (length), grade);

            n_shallow += (guint) !bc_grade_needs_its_method (grade, &clues);
          }

        g_assert_cmpuint (n_shallow, <=, n_bridges / (grade == BC_GRADE_NORMAL ? 4 : 20));
      }
}

static void
test_new_long_bridges_are_keen (void)
{
  BcSetup setup = test_setup ("UUU");

  for (guint i = 0; i < 60; i++)
    {
      BcClues clues;

      bc_setup_set_way (&setup, BC_WAY_LOGIC, i < 48 ? BC_GRADE_NORMAL : i % BC_N_GRADES);
      bc_setup_draw_bridge (&setup, 12, NULL);
      clues = bc_clues_generate (setup.bridge, setup.grade);

      g_assert_true (bc_grade_needs_its_method (setup.grade, &clues));
      for (const BcClue *clue = clues.clue; clue < clues.clue + clues.n_clues; clue++)
        g_assert_false (clue->kind == BC_CLUE_SIGN
                        && (brute_allows (clue, 0) || brute_allows (clue, ~0U)));
    }

  bc_setup_draw_bridge (&setup, 12, "111111111111");
  g_assert_cmphex (setup.bridge.uppers, ==, 0xFFF);
}

/* As core/logic/notation.h has them. */
static void
append_clues (GString *text, BcBridge bridge, BcGrade grade)
{
  static const char letters[] = ":zs";
  BcClues clues = bc_clues_generate (bridge, grade);

  for (const BcClue *clue = clues.clue; clue < clues.clue + clues.n_clues; clue++)
    if (bc_clue_is_board (clue))
      g_string_append_printf (text, "%u-%u%c%u ", clue->first + 1, clue->last + 1,
                              letters[clue->kind], clue->value);
    else
      g_string_append_printf (text, "%u%c%u ", clue->first + 1, clue->value ? 'x' : '=',
                              clue->last + 1);
}

/* Players compare their times on a bridge. If this or the next fails, mend the generator, not the
 * test. */
static void
test_normal_clues_never_change (void)
{
  static const char *const pins[][2] = {
    { "UDD", "1-3:1 2=3 " },
    { "UDDUU", "1-5:3 1x2 2=3 4=5 " },
    { "UUDDUUDUUDUU", "1-4:2 1-6:4 3=4 4x5 6x7 7-11:3 9-12:3 9x10 10x11 " },
    { "UDDUUDUDDDUUUDUDDUDU",
      "1-6:3 1-4:2 2=3 4=5 5-7:2 6x7 7-12:3 8-13:3 9=10 10x11 12=13 13-15:2 15x16 16-20:2 16=17 18x19 19-20:1 " },
  };
  g_autoptr (GString) text = g_string_new (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (pins); i++)
    {
      append_clues (g_string_truncate (text, 0), test_setup (pins[i][0]).bridge, BC_GRADE_NORMAL);
      g_assert_cmpstr (text->str, ==, pins[i][1]);
    }

  for (guint32 i = 0; i < 360; i++)
    append_clues (text, (BcBridge){ 3 + i % 18, i * 2654435761U >> (29 - i % 18) },
                  BC_GRADE_NORMAL);
  assert_takes_string (g_compute_checksum_for_string (G_CHECKSUM_SHA1, text->str, -1),
                       "fc92e68f225c6bca563e16c3f7b8230bd337aa4c");
}

static void
test_other_grades_never_change (void)
{
  static const char *const pins[BC_N_GRADES][2] = {
    [BC_GRADE_FOG] = { "1=2 1-5:3 1-6z2 5=6 5x7 8=9 6-11s2 7-12:4 ",
                       "b941f747312000df8462958e7d0d3473ee7910a4" },
    [BC_GRADE_HARD] = { "1-4s2 1-6:4 2x3 2x7 5-7s2 6x7 7-11:3 7x8 8-10s2 11=12 ",
                        "9a7c25fbf7e90345f916a62140c9eba4cdd84384" },
    [BC_GRADE_EXPERT] = { "1-4:2 1-6z2 4x5 5-7:2 7-11s2 8-12z2 9=12 11=12 ",
                          "8211f6ddf1ddd5c0ecf928f1717698762ec7462b" },
  };

  for (BcGrade grade = BC_GRADE_FOG; grade < BC_N_GRADES; grade++)
    {
      g_autoptr (GString) text = g_string_new (NULL);

      append_clues (text, test_setup ("UUDDUUDUUDUU").bridge, grade);
      g_assert_cmpstr (text->str, ==, pins[grade][0]);

      for (guint32 i = 0; i < 90; i++)
        append_clues (text, (BcBridge){ 3 + i % 18, i * 2654435761U >> (29 - i % 18) }, grade);
      assert_takes_string (g_compute_checksum_for_string (G_CHECKSUM_SHA1, text->str, -1),
                           pins[grade][1]);
    }
}

static void
test_fog_hands_out_only_the_clues_in_sight (void)
{
  g_autoptr (BcGame) game = test_open_puzzle ("UUDDUUDUUDUU", BC_GRADE_FOG, NULL);
  const char *commands = "UUURUUDDUU";

  for (guint i = 0; commands[i] != '\0'; test_send (game, (BcEventKind) commands[i++]))
    {
      BcClues clues = bc_game_get_clues (game);
      guint n_seen = 0;

      for (guint n = 0; n < game->setup.clues.n_clues; n++)
        n_seen += game->setup.clues.clue[n].last + 1 <= game->reached + 6;

      g_assert_cmpuint (clues.n_clues, ==, n_seen);
      g_assert_cmpuint (n_seen, <, game->setup.clues.n_clues);
      g_assert_cmpuint (clues.clue[n_seen].last, ==, 0);
    }

  g_assert_cmpuint (bc_game_get_clues (game).n_clues, ==, game->setup.clues.n_clues);
}

static BcVerdict
judge (const char *clue, const char *marks)
{
  g_autoptr (BcGame) game = test_open_puzzle ("UUUUUU", BC_GRADE_HARD, clue);

  test_mark (game, marks);
  return bc_game_judge_clue (game, &game->setup.clues.clue[0]);
}

static void
test_verdicts (void)
{
  static const char *const cases[][4] = {
    /* The clue, and marks that leave it open, satisfy it and break it */
    { "2-4:1", "UU", "-DUD", "-UU" },  { "2-4:1", "-DD", "-DDU", "-DDD" },
    { "2x3", "-D", "-UD", "-UU" },     { "1=4", "UDD", "D--D", "U--D" },
    { "1-4z2", "UD", "UDDU", "U--D" }, { "1-5s3", "UU-D", "UDDDU", "-UD-U" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    for (BcVerdict verdict = 0; verdict <= BC_VERDICT_BROKEN; verdict++)
      g_assert_cmpint (judge (cases[i][0], cases[i][1 + verdict]), ==, verdict);
}

static void
test_bad_notation_is_refused (void)
{
  const char *texts[] = { "1-3", "3-1:1", "1-7:1", "0x1", "5=9", "1=1", "1-3:1  1=2", "1-3y1" };
  g_autoptr (GString) many = g_string_new ("1=2");
  BcClues clues;

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    g_assert_false (bc_notation_parse (texts[i], 8, &clues));

  for (guint i = 1; i < BC_MAX_CLUES; i++)
    g_string_append (many, " 1=2");
  g_assert_true (bc_notation_parse (many->str, 8, &clues));
  g_assert_false (bc_notation_parse (g_string_append (many, " 1=2")->str, 8, &clues));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  test_add ("/logic/every-short-bridge-is-fair-and-lean", test_every_short_bridge_is_fair_and_lean);
  test_add ("/logic/long-bridges-are-fair-and-lean", test_long_bridges_are_fair_and_lean);
  test_add ("/logic/most-long-bridges-are-deep", test_most_long_bridges_are_deep);
  test_add ("/logic/new-long-bridges-are-keen", test_new_long_bridges_are_keen);
  test_add ("/logic/normal-clues-never-change", test_normal_clues_never_change);
  test_add ("/logic/other-grades-never-change", test_other_grades_never_change);
  test_add ("/logic/fog-hands-out-only-the-clues-in-sight",
            test_fog_hands_out_only_the_clues_in_sight);
  test_add ("/logic/verdicts", test_verdicts);
  test_add ("/logic/bad-notation-is-refused", test_bad_notation_is_refused);

  return test_run ();
}
