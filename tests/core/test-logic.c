/* The puzzles, against a brute force that shares no code with the solver. */

#include "core/logic/advice.h"
#include "core/logic/generator.h"
#include "core/logic/solver.h"
#include "support.h"

#define NONE G_MAXUINT

static gboolean
allows (const BcClue *clue, guint32 path)
{
  guint count = 0;

  if (!clue->is_sign)
    return ((path >> clue->first & 1) != (path >> clue->last & 1)) == (clue->value == 1);

  for (guint step = clue->first; step <= clue->last; step++)
    count += path >> step & 1;
  return count == clue->value;
}

static GArray *
list_paths_that_fit_the_joints (const BcClues *clues, guint without)
{
  GArray *paths = g_array_new (FALSE, FALSE, sizeof (guint32));

  for (guint32 path = 0; path < 1U << clues->length; path++)
    {
      gboolean fits = TRUE;

      for (guint i = 0; i < clues->n_clues && fits; i++)
        fits = i == without || clues->clue[i].is_sign || allows (&clues->clue[i], path);
      if (fits)
        g_array_append_val (paths, path);
    }

  return paths;
}

/* The steps on which every one of @paths that fits agrees with the real one. */
static guint32
fix (const GArray *paths, guint32 real, guint32 fixed, const BcClue *one, const BcClue *other)
{
  guint32 open = 0;

  for (guint i = 0; i < paths->len; i++)
    {
      guint32 path = g_array_index (paths, guint32, i);

      if (((path ^ real) & fixed) == 0 && allows (one, path) && allows (other, path))
        open |= path ^ real;
    }

  return ~open;
}

static gboolean
method_finishes (BcBridge bridge, const BcClues *clues, guint without, gboolean with_pairs)
{
  g_autoptr (GArray) paths = list_paths_that_fit_the_joints (clues, without);
  guint32 all = (1U << bridge.length) - 1;
  guint32 fixed = 0;
  guint32 before;

  do
    {
      before = fixed;
      for (guint i = 0; i < clues->n_clues; i++)
        for (guint j = i; j < (with_pairs ? clues->n_clues : i + 1); j++)
          if (i != without && j != without && clues->clue[i].is_sign && clues->clue[j].is_sign)
            fixed = all & fix (paths, bridge.uppers, fixed, &clues->clue[i], &clues->clue[j]);
    }
  while (fixed != before);

  return fixed == all;
}

static gboolean
is_deep (const BcClues *clues)
{
  gboolean used_pair;

  bc_solver_solve (clues, bc_clues_get_all (clues), (BcSketch){ 0 }, &used_pair);
  return used_pair;
}

static void
check_puzzle (BcBridge bridge)
{
  BcClues clues = bc_clues_generate (bridge);
  gboolean with_pairs = bridge.length >= 10;
  guint cover[BC_MAX_LENGTH] = { 0 };

  for (guint i = 0; i < clues.n_clues; i++)
    {
      const BcClue *clue = &clues.clue[i];

      g_assert_true (allows (clue, bridge.uppers));
      g_assert_cmpuint (clue->first, <, clue->last);
      g_assert_cmpuint (clue->last, <, MIN (bridge.length, clue->first + (clue->is_sign ? 6 : 2)));
      for (guint step = clue->first; step <= clue->last && clue->is_sign; step++)
        g_assert_cmpuint (++cover[step], <=, with_pairs ? 2 : 1);

      g_assert_false (method_finishes (bridge, &clues, i, with_pairs));
    }

  g_assert_true (method_finishes (bridge, &clues, NONE, with_pairs));
  g_assert_cmpint (is_deep (&clues), ==, !method_finishes (bridge, &clues, NONE, FALSE));
}

static BcBridge
random_bridge (guint length)
{
  return (BcBridge){ length, (guint32) g_test_rand_int_range (0, 1 << length) };
}

static void
test_every_short_bridge_is_fair_and_lean (void)
{
  for (guint length = BC_MIN_LENGTH; length <= 10; length++)
    for (guint32 uppers = 0; uppers < 1U << length; uppers++)
      check_puzzle ((BcBridge){ length, uppers });
}

/* Each step doubles what the brute force has to do. */
static void
test_long_bridges_are_fair_and_lean (void)
{
  for (guint length = 11; length <= BC_MAX_LENGTH; length++)
    for (guint i = 0; i < MAX (2, 1U << 18 >> length); i++)
      check_puzzle (random_bridge (length));

  check_puzzle ((BcBridge){ 16, 0 });
  check_puzzle ((BcBridge){ 16, 0xAAAA });
}

static void
test_most_long_bridges_are_deep (void)
{
  for (guint length = 12; length <= BC_MAX_LENGTH; length++)
    {
      guint n_bridges = length == 12 ? 600 : 100;
      guint n_deep = 0;

      for (guint i = 0; i < n_bridges; i++)
        {
          BcClues clues = bc_clues_generate (random_bridge (length));

          n_deep += (guint) is_deep (&clues);
        }

      g_assert_cmpuint (n_deep, >=, n_bridges - n_bridges / 4);
    }
}

/* Such as "1-3:2 2=3 4x5". */
static void
append_clues (GString *text, BcBridge bridge)
{
  BcClues clues = bc_clues_generate (bridge);

  for (const BcClue *clue = clues.clue; clue < clues.clue + clues.n_clues; clue++)
    if (clue->is_sign)
      g_string_append_printf (text, "%u-%u:%u ", clue->first + 1, clue->last + 1, clue->value);
    else
      g_string_append_printf (text, "%u%c%u ", clue->first + 1, "=x"[clue->value],
                              clue -> last + 1);
}

/* Players compare their times on a bridge. If this fails, mend the generator, not the test. */
static void
test_clues_never_change (void)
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
      append_clues (g_string_truncate (text, 0), test_setup (pins[i][0]).bridge);
      g_assert_cmpstr (text->str, ==, pins[i][1]);
    }

  for (guint32 i = 0; i < 360; i++)
    append_clues (text, (BcBridge){ 3 + i % 18, i * 2654435761U >> (29 - i % 18) });
  assert_takes_string (g_compute_checksum_for_string (G_CHECKSUM_SHA1, text->str, -1),
                       "fc92e68f225c6bca563e16c3f7b8230bd337aa4c");
}

/* The example of the rules, whose path is UUDUDUDDUUUD. */
static const BcClues example = {
  12,
  9,
  { { TRUE, 0, 4, 3 },
    { FALSE, 0, 1, 0 },
    { FALSE, 3, 4, 1 },
    { FALSE, 4, 5, 1 },
    { TRUE, 5, 7, 1 },
    { FALSE, 6, 7, 0 },
    { FALSE, 7, 8, 1 },
    { TRUE, 8, 11, 3 },
    { FALSE, 9, 10, 0 } },
};

static void
test_hint_takes_the_easiest_way (void)
{
  g_autoptr (BcGame) game = test_play ("UUDUDUDDUUUD", "UUDU");
  BcHint hint = bc_hint_find (game, &example);

  g_assert_cmpint (hint.reason, ==, BC_REASON_SIGN_FULL);
  g_assert_cmpuint (hint.step, ==, 4);
  g_assert_cmpint (hint.pane, ==, BC_PANE_LOWER);
  g_assert_cmpuint (hint.used, ==, BC_CLUE_BIT (0));

  bc_sketch_set (&game->pencil, hint.step, hint.pane);
  hint = bc_hint_find (game, &example);
  g_assert_cmpint (hint.reason, ==, BC_REASON_JOINT);
  g_assert_cmpuint (hint.step, ==, 5);
}

/* However wrong the marks are, each hint is true, and leads to the end. */
static void
test_hints_solve_any_bridge (void)
{
  for (int i = 0; i < 200; i++)
    {
      BcSetup setup = bc_setup_for_bridge (random_bridge (3 + (guint) i % 18), BC_ORIGIN_RANDOM);
      g_autoptr (BcGame) game = bc_game_new (&setup);
      BcClues clues = bc_clues_generate (setup.bridge);
      guint n_hints = 0;
      BcHint hint;

      game->pencil.steps = random_bridge (setup.bridge.length).uppers;
      game->pencil.uppers = random_bridge (setup.bridge.length).uppers & game->pencil.steps;

      while ((hint = bc_hint_find (game, &clues)).reason != BC_REASON_NONE)
        {
          g_assert_cmpint (hint.pane, ==, bc_bridge_get_safe_pane (setup.bridge, hint.step));
          g_assert_cmpuint (hint.used & bc_clues_get_touching (&clues, hint.step), !=, 0);
          g_assert_cmpuint (++n_hints, <=, setup.bridge.length);
          bc_sketch_set (&game->pencil, hint.step, hint.pane);
        }

      g_assert_cmpuint (game->pencil.steps, ==, (1U << setup.bridge.length) - 1);
      g_assert_cmpuint (game->pencil.uppers, ==, setup.bridge.uppers);
    }
}

/* Whether the paths that fit @known and the clues in @used all agree at @step. */
static gboolean
decides (const BcClues *clues, BcClueSet used, BcSketch known, guint step)
{
  guint sides = 0;

  for (guint32 path = 0; path < 1U << clues->length; path++)
    {
      gboolean fits = (path & known.steps) == known.uppers;

      for (guint i = 0; i < clues->n_clues && fits; i++)
        fits = (used & BC_CLUE_BIT (i)) == 0 || allows (&clues->clue[i], path);
      sides |= fits ? 1U << (path >> step & 1) : 0;
    }

  return sides != 3;
}

static void
test_hint_lights_only_what_it_needs (void)
{
  for (guint i = 0; i < 60; i++)
    {
      BcSetup setup = bc_setup_for_bridge (random_bridge (7 + i % 6), BC_ORIGIN_RANDOM);
      g_autoptr (BcGame) game = bc_game_new (&setup);
      BcClues clues = bc_clues_generate (setup.bridge);
      BcHint hint;

      while ((hint = bc_hint_find (game, &clues)).reason != BC_REASON_NONE)
        {
          g_assert_true (decides (&clues, hint.used, game->pencil, hint.step));
          for (guint n = 0; n < clues.n_clues; n++)
            if (hint.used & BC_CLUE_BIT (n))
              g_assert_false (
                  decides (&clues, hint.used ^ BC_CLUE_BIT (n), game->pencil, hint.step));

          bc_sketch_set (&game->pencil, hint.step, hint.pane);
        }
    }
}

static void
test_falls_are_explained (void)
{
  static const struct
  {
    const char *commands;
    BcClueSet reasons;
  } cases[] = {
    { "UD", BC_CLUE_BIT (1) },
    { "UUDUDUU", BC_CLUE_BIT (4) },
    { "UUU", BC_CLUE_BIT (0) | BC_CLUE_BIT (2) },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (BcGame) game = test_play ("UUDUDUDDUUUD", cases[i].commands);

      g_assert_cmphex (bc_advice_explain_fall (game, &example), ==, cases[i].reasons);
    }
}

static void
test_verdicts (void)
{
  const BcClue sign = { TRUE, 1, 3, 1 };
  const BcClue joint = { FALSE, 1, 2, 1 };

  g_assert_cmpint (bc_clue_judge (&sign, (BcSketch){ 0x3, 0x3 }), ==, BC_VERDICT_OPEN);
  g_assert_cmpint (bc_clue_judge (&sign, (BcSketch){ 0xE, 0x4 }), ==, BC_VERDICT_SATISFIED);
  g_assert_cmpint (bc_clue_judge (&sign, (BcSketch){ 0x6, 0x6 }), ==, BC_VERDICT_BROKEN);
  g_assert_cmpint (bc_clue_judge (&sign, (BcSketch){ 0xE, 0 }), ==, BC_VERDICT_BROKEN);
  g_assert_cmpint (bc_clue_judge (&joint, (BcSketch){ 0x2, 0 }), ==, BC_VERDICT_OPEN);
  g_assert_cmpint (bc_clue_judge (&joint, (BcSketch){ 0x6, 0x2 }), ==, BC_VERDICT_SATISFIED);
  g_assert_cmpint (bc_clue_judge (&joint, (BcSketch){ 0x6, 0x6 }), ==, BC_VERDICT_BROKEN);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  test_add ("/logic/every-short-bridge-is-fair-and-lean", test_every_short_bridge_is_fair_and_lean);
  test_add ("/logic/long-bridges-are-fair-and-lean", test_long_bridges_are_fair_and_lean);
  test_add ("/logic/most-long-bridges-are-deep", test_most_long_bridges_are_deep);
  test_add ("/logic/clues-never-change", test_clues_never_change);
  test_add ("/logic/hint-takes-the-easiest-way", test_hint_takes_the_easiest_way);
  test_add ("/logic/hints-solve-any-bridge", test_hints_solve_any_bridge);
  test_add ("/logic/hint-lights-only-what-it-needs", test_hint_lights_only_what_it_needs);
  test_add ("/logic/falls-are-explained", test_falls_are_explained);
  test_add ("/logic/verdicts", test_verdicts);

  return test_run ();
}
