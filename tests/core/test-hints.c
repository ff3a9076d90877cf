#include "brute-force.h"
#include "core/game/advice.h"
#include "core/text/code.h"
#include "support.h"

/* The example of the rules. */
#define PATH "UUDUDUDDUUUD"
#define CLUES "1-5:3 1=2 4x5 5x6 6-8:1 7=8 8x9 9-12:3 10=11"

static BcGame *
open_random_puzzle (guint length, BcGrade grade)
{
  g_autofree char *path =
      bc_bridge_to_string ((BcBridge){ length, (guint32) g_test_rand_int_range (0, 1 << length) });

  return test_open_puzzle (path, grade, NULL);
}

static void
take (BcGame *game, const BcHint *hint)
{
  g_assert_false (hint->deduction.reason != BC_REASON_NONE && bc_hint_is_spent (hint, game));
  g_assert_true (
      test_correct (game, hint->steps | hint->deduction.found.steps, hint->deduction.found));
  g_assert_true (bc_hint_is_spent (hint, game));
}

static void
test_the_easiest_whole_deduction_comes_first (void)
{
  static const char *const marks[] = { "-----UDD----", "-----UDDU---", "---UDUDDU---",
                                       "UUDUDUDDU---", PATH };
  g_autoptr (BcGame) game = test_open_puzzle (PATH, BC_GRADE_NORMAL, CLUES);
  g_autoptr (BcGame) empty = test_open_puzzle ("DDD", BC_GRADE_NORMAL, "1-3:0");
  BcHint hint = bc_hint_find (game);

  g_assert_cmphex (hint.deduction.used, ==, BC_CLUE_BIT (4) | BC_CLUE_BIT (5));
  g_assert_cmphex (bc_hint_find (empty).steps, ==, 0x7);

  for (gsize i = 0; i < G_N_ELEMENTS (marks); i++)
    {
      hint = bc_hint_find (game);
      take (game, &hint);
      assert_takes_string (test_describe_marks (game), marks[i]);
    }

  g_assert_cmphex (bc_hint_find (game).steps, ==, 0);
}

static void
test_a_wrong_mark_comes_before_all_else (void)
{
  g_autofree char *path = NULL;
  g_autoptr (BcGame) game = NULL;
  BcSetup setup;
  BcHint hint;

  g_assert_true (bc_code_parse ("TMYM-AJEQ", &setup, NULL));
  path = bc_bridge_to_string (setup.bridge);
  game = test_open_puzzle (path, BC_GRADE_NORMAL, NULL);
  test_mark (game, "DUUDU");

  hint = bc_hint_find (game);
  g_assert_cmphex (hint.wrong, ==, (setup.bridge.uppers ^ 0x16) & 0x1F);
  g_assert_cmpuint (bc_count_bits (hint.wrong), ==, 4);
  g_assert_cmphex (hint.steps & hint.wrong, !=, 0);
  g_assert_cmpuint (bc_count_bits (hint.steps), ==, 1);
}

/* It would tell of clues that are out of sight. Nor is a supposition a mistake. */
static void
test_a_mark_in_the_fog_or_on_trial_is_never_called_wrong (void)
{
  g_autoptr (BcGame) game = test_open_puzzle (PATH, BC_GRADE_FOG, NULL);

  test_mark (game, "-------UDDDU");
  test_send (game, BC_EVENT_TRIAL);
  test_mark (game, "D");
  g_assert_cmphex (bc_hint_find (game).wrong, ==, 0);

  test_send (game, BC_EVENT_KEEP);
  g_assert_cmphex (bc_hint_find (game).wrong, ==, 0x1);
}

static void
check_hint (const BcGame *game, const BcHint *hint)
{
  const BcDeduction *deduction = &hint->deduction;
  BcClues clues = bc_game_get_clues (game);
  guint32 found = deduction->found.steps;

  g_assert_cmphex (deduction->found.uppers, ==, game->setup.bridge.uppers & found);
  g_assert_cmphex (deduction->used & ~bc_clues_get_all (&clues), ==, 0);
  if (clues.length > 12 || found == 0)
    return;

  /* It lights all that it needs. One that supposes may light more than a brute force would need. */
  g_assert_cmphex (found & ~brute_decide (&clues, deduction->used, deduction->known), ==, 0);
  for (guint n = 0; n < clues.n_clues && deduction->reason != BC_REASON_SUPPOSE; n++)
    if (deduction->used & BC_CLUE_BIT (n))
      g_assert_cmphex (
          found & ~brute_decide (&clues, deduction->used ^ BC_CLUE_BIT (n), deduction->known), !=,
          0);
}

/* However wrong the marks are, each hint is true and lights only what it needs, and they lead to
 * the far bank. */
static void
test_hints_solve_any_puzzle (void)
{
  guint reasons = 0;

  for (guint i = 0; i < 4 * 36; i++)
    {
      g_autoptr (BcGame) game = open_random_puzzle (3 + i / 4 % 18, i % BC_N_GRADES);
      guint32 marked =
          i < 72 ? 0 : (guint32) g_test_rand_int () & BC_FIRST_STEPS (game->setup.clues.length);
      BcEventKind move;

      test_correct (game, marked, (BcSides){ marked, (guint32) g_test_rand_int () });
      for (guint turn = 0; !bc_game_is_over (game); turn++)
        {
          BcHint hint = bc_hint_find (game);

          g_assert_cmpuint (turn / 3, <, game->setup.clues.length);
          check_hint (game, &hint);
          reasons |= 1U << hint.deduction.reason;

          if (hint.steps != 0)
            take (game, &hint);
          else
            g_assert_true ((move = bc_game_get_planned_step (game)) != BC_EVENT_CLOCK
                           && test_send (game, move) && !game->fell);
        }
    }

  g_assert_cmphex (reasons, ==, 0x1F);
}

static void
test_supposing_takes_the_shortest_chain (void)
{
  for (guint i = 0; i < 20; i++)
    {
      g_autoptr (BcGame) game = open_random_puzzle (12, BC_GRADE_EXPERT);
      const BcClues *clues = &game->setup.clues;
      BcSides stuck = bc_solve (clues, bc_clues_get_all (clues), (BcSides){ 0 }, BC_METHOD_TWO);
      BcDeduction best = bc_deduction_find (clues, stuck, ~0U);

      g_assert_true (best.reason == BC_REASON_SUPPOSE || stuck.steps == 0xFFF);
      for (guint step = 0; step < clues->length; step++)
        {
          BcDeduction other = bc_deduction_find (clues, stuck, 1U << step);

          g_assert_true (other.reason == BC_REASON_NONE || other.n_boards >= best.n_boards);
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
    { "UU", 0 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (BcGame) game = test_open_puzzle (PATH, BC_GRADE_NORMAL, CLUES);

      test_apply (game, cases[i].commands);
      g_assert_cmphex (bc_advice_explain_fall (game), ==, cases[i].reasons);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  test_add ("/hints/the-easiest-whole-deduction-comes-first",
            test_the_easiest_whole_deduction_comes_first);
  test_add ("/hints/a-wrong-mark-comes-before-all-else", test_a_wrong_mark_comes_before_all_else);
  test_add ("/hints/a-mark-in-the-fog-or-on-trial-is-never-called-wrong",
            test_a_mark_in_the_fog_or_on_trial_is_never_called_wrong);
  test_add ("/hints/hints-solve-any-puzzle", test_hints_solve_any_puzzle);
  test_add ("/hints/supposing-takes-the-shortest-chain", test_supposing_takes_the_shortest_chain);
  test_add ("/hints/falls-are-explained", test_falls_are_explained);

  return test_run ();
}
