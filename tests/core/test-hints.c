#include "brute-force.h"
#include "core/game/journey.h"
#include "core/logic/generator.h"
#include "core/logic/hint.h"
#include "core/logic/judge.h"
#include "core/logic/notation.h"
#include "core/logic/position.h"
#include "core/logic/walkthrough.h"
#include "support.h"

/* The example of the rules. */
#define CLUES "1-5:3 1=2 4x5 5x6 6-8:1 7=8 8x9 9-12:3 10=11"

#define N_GENERATED 30 /* of each grade */
#define N_MARKINGS 12

typedef struct
{
  BcBridge bridge;
  BcClues clues;
} Puzzle;

/* A picture such as "U .x. ." has U, D or . for each step, and =, x or a space between them. */
static BcFacts
read_facts (const char *picture)
{
  BcFacts facts = { 0 };

  for (guint i = 0; picture[i] != '\0'; i++)
    {
      guint32 bit = 1U << i / 2;

      facts.sides.steps |= strchr ("UD", picture[i]) != NULL ? bit : 0;
      facts.sides.uppers |= picture[i] == 'U' ? bit : 0;
      facts.joints.places |= strchr ("=x", picture[i]) != NULL ? bit : 0;
      facts.joints.opposite |= picture[i] == 'x' ? bit : 0;
    }

  return facts;
}

static BcClues
read_clues (const char *text, const char *picture)
{
  BcClues clues;

  g_assert_true (bc_notation_parse (text, (strlen (picture) + 1) / 2, &clues));
  return clues;
}

#define assert_facts(facts, picture) g_assert_true (bc_facts_equal (facts, read_facts (picture)))
#define assert_within(some, all) g_assert_true (bc_facts_equal (bc_facts_shared (some, all), some))

static BcClues
get_in_sight (const BcClues *puzzle, BcSides tried)
{
  BcClues clues = *puzzle;

  clues.n_clues = bc_count_bits (bc_clues_get_in_sight (puzzle, bc_count_bits (tried.steps)));
  return clues;
}

static BcFacts
get_path (BcBridge bridge)
{
  BcSides sides = { BC_FIRST_STEPS (bridge.length), bridge.uppers };

  return (BcFacts){ sides, bc_joints_between (sides) };
}

static void
for_each_puzzle (void (*check) (const Puzzle *))
{
  for (guint level = 1; level <= BC_N_LEVELS; level++)
    check (&(Puzzle){ bc_setup_for_level (level).bridge, bc_level_get_clues (level) });

  for (guint i = 0; i < N_GENERATED * BC_N_GRADES; i++)
    {
      guint length = g_test_rand_int_range (BC_MIN_LENGTH, BC_MAX_LENGTH + 1);
      BcBridge bridge = { length, g_test_rand_int_range (0, 1 << length) };

      check (&(Puzzle){ bridge, bc_clues_generate (bridge, i % BC_N_GRADES) });
    }
}

static void
check_drawing (const BcClues *clues, const BcDeduction *deduction, BcFacts known)
{
  BcClueSet links = deduction->used & bc_clues_get_links (clues);
  guint32 steps = deduction->cases[0].steps;
  g_autoptr (GArray) ways = NULL;

  if (deduction->trick == BC_TRICK_SUPPOSE)
    {
      known.sides = bc_sides_overlay (known.sides, deduction->supposed);
      known.sides = bc_sides_overlay (known.sides, deduction->follows);
      ways = brute_list (clues, links | BC_CLUE_BIT (deduction->broken), known, 0);
      g_assert_cmpuint (ways->len, ==, 0);
      g_assert_true (deduction->used & BC_CLUE_BIT (deduction->broken));
    }
  if (deduction->trick != BC_TRICK_CASES)
    return;

  ways = brute_list (clues, deduction->used, deduction->given, steps);
  g_assert_cmpuint (ways->len, ==, deduction->n_cases << deduction->has_mirrors);
  for (guint i = 0; i < ways->len; i++)
    {
      guint32 way = g_array_index (ways, guint32, i);
      guint n_drawn = 0;

      for (const BcSides *row = deduction->cases; row < deduction->cases + deduction->n_cases;
           row++)
        n_drawn += row->uppers == way || (deduction->has_mirrors && row->uppers == (way ^ steps));
      g_assert_cmpuint (n_drawn, ==, 1);
    }
}

static void
check_deduction (const BcClues *clues, const BcDeduction *deduction, BcFacts known)
{
  g_autofree char *reason = bc_deduction_explain (deduction);
  g_autofree char *form =
      g_strdup_printf ("^%s: [^.{]+\\.( [^.{]+\\.)?$", bc_trick_get_name (deduction->trick));
  BcFacts proved = brute_prove (clues, deduction->used, deduction->given);
  BcFacts before = bc_facts_overlay (known, deduction->told);
  BcPosition carried = bc_position_make (clues, bc_clues_get_all (clues), before);
  BcSides after = bc_sides_overlay (known.sides, deduction->found.sides);

  g_assert_true (g_regex_match_simple (form, reason, 0, 0));
  g_assert_cmphex (deduction->used & ~bc_clues_get_all (clues), ==, 0);
  assert_within (deduction->given, known);
  assert_within (deduction->told, proved);
  assert_within (deduction->found, carried.facts);
  g_assert_true (bc_facts_are_none (bc_facts_at (deduction->found, known)));
  g_assert_cmphex (deduction->found.joints.places & bc_joints_between (after).places, ==, 0);
  check_drawing (clues, deduction, known);
}

/* Brute force shows what Count, Budget and Cases would have found. */
static void
check_nothing_is_easier (const BcClues *clues, BcTrick trick, BcFacts known)
{
  BcClueSet all = bc_clues_get_all (clues);
  BcFacts plain = bc_position_make (clues, all, known).facts;

  for (guint i = 0; i < clues->n_clues; i++)
    {
      const BcClue *clue = &clues->clue[i];
      BcFacts sides = { bc_sides_cut (known.sides, bc_clue_get_steps (clue)) };
      BcFacts joints = bc_facts_at (plain, (BcFacts){ .joints.places = bc_clue_get_places (clue) });

      if (clue->kind == BC_CLUE_SIGN && trick > BC_TRICK_COUNT)
        g_assert_cmphex (brute_prove (clues, BC_CLUE_BIT (i), sides).sides.steps, ==,
                         sides.sides.steps);
      if (clue->kind == BC_CLUE_ZIGZAG && trick > BC_TRICK_BUDGET)
        g_assert_true (bc_facts_equal (brute_prove (clues, BC_CLUE_BIT (i), joints), joints));
    }

  if (trick == BC_TRICK_SUPPOSE)
    g_assert_true (bc_sides_equal (bc_solve (clues, all, known.sides, BC_METHOD_TWO), known.sides));
  if (trick > BC_TRICK_FOLLOW)
    g_assert_null (bc_deduction_find_up_to (clues, known, trick - 1).reason);
}

/* Checks a hint against what the clues in sight prove, and returns it. */
static BcHint
check_hint (const Puzzle *puzzle, BcSides tried, BcFacts marks)
{
  BcClues clues = get_in_sight (&puzzle->clues, tried);
  BcHint hint = bc_hint_find (&clues, tried, marks);
  BcFacts truth = clues.sight == 0
                      ? get_path (puzzle->bridge)
                      : brute_prove (&clues, bc_clues_get_all (&clues), (BcFacts){ tried });
  BcFacts shown = bc_facts_overlay (
      bc_facts_without (marks, (BcFacts){ tried, bc_joints_between (tried) }), (BcFacts){ tried });
  BcFacts right = bc_facts_shared (shown, truth);
  BcFacts wrong = bc_facts_shared (shown, bc_facts_reverse (truth));
  guint32 guessed = BC_FIRST_STEPS (bc_lowest_bit (~shown.sides.steps)) & ~right.sides.steps;
  guint n_marks = bc_count_bits (hint.mark.sides.steps) + bc_count_bits (hint.mark.joints.places);

  g_assert_cmpint (hint.kind == BC_HINT_WRONG_MARK, ==, !bc_facts_are_none (wrong));
  g_assert_cmpuint (n_marks, ==,
                    hint.kind == BC_HINT_WRONG_MARK || hint.kind == BC_HINT_UNPROVED_MARK);
  g_assert_cmpint (bc_hint_is_spent (&hint, tried, marks), ==, hint.kind == BC_HINT_RUN);
  assert_within (hint.deduction.found, truth);
  if (hint.deduction.reason != NULL)
    check_deduction (&clues, &hint.deduction, right);

  if (hint.kind == BC_HINT_DEDUCTION)
    check_nothing_is_easier (&clues, hint.deduction.trick, right);
  else if (hint.kind == BC_HINT_RUN)
    g_assert_cmphex (guessed, ==, 0);
  else if (hint.kind == BC_HINT_UNPROVED_MARK)
    g_assert_cmphex (hint.mark.sides.steps, ==, guessed & -guessed);
  else
    {
      assert_within (hint.mark, wrong);
      g_assert_true (hint.deduction.reason != NULL || clues.sight > 0);
      if (hint.deduction.reason != NULL && !hint.is_on_the_way)
        g_assert_true (bc_facts_equal (hint.deduction.told, bc_facts_reverse (hint.mark)));
    }

  return hint;
}

static BcFacts
draw_facts (BcFacts from, guint one_in)
{
  BcFacts some = { 0 };

  for (guint step = 0; step < BC_MAX_LENGTH; step++)
    {
      some.sides.steps |= (guint32) (g_test_rand_int_range (0, one_in) == 0) << step;
      some.joints.places |= (guint32) (g_test_rand_int_range (0, 2 * one_in) == 0) << step;
    }

  return bc_facts_at (from, some);
}

static BcFacts
draw_marks (const Puzzle *puzzle, guint one_in, gboolean has_slips)
{
  BcFacts marks = draw_facts (get_path (puzzle->bridge), one_in);

  for (const BcClue *clue = puzzle->clues.clue; clue < puzzle->clues.clue + puzzle->clues.n_clues;
       clue++)
    if (clue->kind == BC_CLUE_JOINT)
      marks = bc_facts_without (marks, (BcFacts){ .joints.places = 1U << clue->first });

  return has_slips ? bc_facts_overlay (marks, bc_facts_reverse (draw_facts (marks, 3))) : marks;
}

static void
check_random_marks (const Puzzle *puzzle)
{
  for (guint i = 0; i < N_MARKINGS; i++)
    {
      guint n_tried = g_test_rand_bit () ? 0 : g_test_rand_int_range (0, puzzle->bridge.length);

      check_hint (puzzle, bc_sides_cut (get_path (puzzle->bridge).sides, BC_FIRST_STEPS (n_tried)),
                  draw_marks (puzzle, 1 + i / 2 * 2, i % 2 == 1));
    }
}

static void
test_no_hint_is_wrong_or_tells_of_the_fog (void)
{
  for_each_puzzle (check_random_marks);
}

static void
play_by_hints (const Puzzle *puzzle)
{
  BcSides path = get_path (puzzle->bridge).sides;
  BcFacts marks = draw_marks (puzzle, g_test_rand_bit () ? 2 : 100, TRUE);
  BcSides tried = { 0 };

  while (tried.steps != path.steps)
    {
      BcHint hint = check_hint (puzzle, tried, marks);
      BcSides shown = bc_sides_overlay (marks.sides, tried);
      BcSides run = bc_sides_cut (shown, BC_FIRST_STEPS (bc_lowest_bit (~shown.steps)));

      marks = bc_facts_overlay (bc_facts_without (marks, hint.mark), hint.deduction.found);
      g_assert_true (bc_hint_is_spent (&hint, tried, marks));
      if (hint.kind != BC_HINT_RUN)
        continue;

      g_assert_cmphex (run.steps, >, tried.steps);
      g_assert_true (bc_sides_equal (run, bc_sides_cut (path, run.steps)));
      tried = run;
    }
}

static void
test_hints_alone_cross_without_a_fall (void)
{
  for_each_puzzle (play_by_hints);
}

static void
test_tricks_solve_the_levels (void)
{
  guint n_tricks = 0;
  guint n_cases = 0;

  for (guint level = 1; level <= BC_N_LEVELS; level++)
    {
      BcClues clues = bc_level_get_clues (level);
      g_autoptr (GArray) deductions = bc_walkthrough_make (&clues);
      BcSides sides = { 0 };

      for (guint i = 0; i < deductions->len; i++)
        {
          const BcDeduction *deduction = &g_array_index (deductions, BcDeduction, i);

          g_assert_cmpint (deduction->trick, !=, BC_TRICK_SUPPOSE);
          g_assert_true (deduction->trick != BC_TRICK_FOLLOW || clues.sight > 0);
          g_assert_cmpuint (deduction->n_cases, <=, 6);
          n_cases += deduction->trick == BC_TRICK_CASES;
          n_tricks += deduction->trick != BC_TRICK_FOLLOW;
          sides = bc_sides_overlay (sides, deduction->found.sides);
        }

      g_assert_true (bc_sides_equal (sides, get_path (bc_setup_for_level (level).bridge).sides));
    }

  g_assert_cmpuint (n_cases, <=, n_tricks / 10);
}

static void
test_each_example_shows_its_trick (void)
{
  for (BcTrick trick = 0; trick < BC_N_TRICKS; trick++)
    {
      BcTrickExample example = bc_trick_get_example (trick);
      BcDeduction deduction = bc_deduction_find (&example.clues, example.known);

      g_assert_cmpuint (example.bridge.length, <=, 6);
      g_assert_cmpint (deduction.trick, ==, trick);
      g_assert_cmphex (deduction.used, ==, bc_clues_get_all (&example.clues));
      check_deduction (&example.clues, &deduction, example.known);
      for (guint i = 0; i < example.clues.n_clues; i++)
        g_assert_true (brute_allows (&example.clues.clue[i], example.bridge.uppers));
    }
}

static void
test_each_trick_gives_its_reason (void)
{
  static const struct
  {
    const char *clues, *known, *given, *found, *reason;
  } cases[] = {
    { "1=2", "U .x.", "U .x.", ". U D",
      "Follow: = keeps a side and ≠ switches it, so the known side carries on along what is lit." },
    { "1-3:1 3x4", "U D . .", "U . . .", ". . D U",
      "Count: this sign has all its upper panes, so the rest are down." },
    { "1-3:2", "U . .", "U . .", ". .x.",
      "Pair: this sign has one upper pane left for two steps, so they are opposite." },
    { "1-3:2", ".x. .", ".x. .", ". . U",
      "Pair: two opposite steps hold exactly one upper pane. To reach its number, this sign needs all the rest to be up." },
    { "1-3:1 1=3", ". . .", ". . .", "D . D",
      "No Room: the steps that are alike move together. This sign has no room for them all, so they are down." },
    { "1-4z1 1x3", ". . . .", ". . . .", ". . .=.",
      "Budget: two opposite steps use a switch somewhere between them. Counting that, this zigzag has none left for its other joints." },
    { "1-4z2 1=2", ". . . .", ". . . .", ". .x.x.",
      "Budget: neighbours that are alike make no switch. To reach its number, this zigzag needs one at each of its other joints." },
    { "1-4z1", "U . . .", "U . . .", ". . . D",
      "Odd or Even: an odd number of switches makes this zigzag’s first and last steps opposite. Follow that along what is lit." },
    { "1-4s2", ". D . D", ". D . D", ". . U .",
      "Must Turn: joining up what is lit would make a longer run than this straight allows, so the path must switch in between." },
    { "1-4s3", ". . . .", ". . . .", ". .=. .",
      "Must Run: this straight needs a run of exactly its number. Some steps are in that run wherever it fits, so those are alike." },
    { "1-3:1 1-4:2", ". . . .", ". . . .", ". . . U",
      "Overlap: one of these signs lies within the other. So the longer one’s extra steps hold just the difference between their numbers." },
    { "1-4z2 2-5z1", ". . . . .", ". . . . .", ".x. . .=.",
      "Overlap: what these zigzags share counts for both. So the joints that they do not share must make up the difference between their numbers." },
    { "1-4:2 2=3", ". . . .", ". . . .", ".x. .x.",
      "Cases: only the shapes that are drawn fit what is lit, either way up. The joints that they agree on are settled." },
    { "1-3:2 1-5z2 3-5z1", ". . . . .", ". . . . .", ". U . . .",
      "Suppose: if step 2 were down, the sides that are drawn would follow, and a lit clue would break. So it is up." },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      BcClues clues = read_clues (cases[i].clues, cases[i].known);
      BcDeduction deduction = bc_deduction_find (&clues, read_facts (cases[i].known));

      assert_takes_string (bc_deduction_explain (&deduction), cases[i].reason);
      assert_facts (deduction.given, cases[i].given);
      assert_facts (deduction.found, cases[i].found);
    }
}

static char *
describe_answer (const BcHint *hint)
{
  return bc_hint_describe_change (hint->mark, hint->deduction.found);
}

static void
test_a_wrong_mark_gets_a_real_reason (void)
{
  static const struct
  {
    const char *clues, *marks, *place, *reason, *answer;
  } cases[] = {
    { CLUES, ". . . . . . U . . . . .",
      "Your mark at step 7 is wrong. Press Hint again for the reason.",
      "No Room: the steps that are alike move together. This sign has no room for them all, so they are down.",
      "Step 7 is down. Step 8 is down. Step 9 is up." },
    { CLUES, ". UxD=. . . . . . . . .",
      "Your joint between steps 3 and 4 is wrong. Press Hint again for the reason.",
      "Cases: only the path that is drawn fits all that is lit.",
      "The joint between steps 3 and 4 is rubbed out. Step 4 is up. Step 5 is down. Step 6 is up." },
    { "1-2:2 2-3:1 3-4:1 4-5:1", ". . . . U",
      "Your mark at step 5 is wrong. Press Hint again for the reason.",
      "Count: this sign needs every one of its steps to be up. That is the first of the deductions that rule your mark out.",
      "The mark at step 5 is rubbed out. Step 1 is up. Step 2 is up." },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      BcClues clues = read_clues (cases[i].clues, cases[i].marks);
      BcHint hint = bc_hint_find (&clues, (BcSides){ 0 }, read_facts (cases[i].marks));

      assert_takes_string (bc_hint_describe_place (&hint), cases[i].place);
      assert_takes_string (bc_hint_explain (&hint), cases[i].reason);
      assert_takes_string (describe_answer (&hint), cases[i].answer);
    }
}

static void
test_run_is_not_advised_over_a_guess (void)
{
  BcSides tried = read_facts ("D U D U").sides;
  Puzzle puzzle = { bc_setup_for_level (19).bridge, bc_level_get_clues (19) };
  BcFacts marks = read_facts (". . . . U D U U D U");
  BcHint hint = check_hint (&puzzle, tried, marks);

  g_assert_cmpint (hint.kind, ==, BC_HINT_UNPROVED_MARK);
  assert_takes_string (
      bc_hint_describe_place (&hint),
      "Your mark at step 10 is only a guess so far. Press Hint again for the reason.");
  assert_takes_string (describe_answer (&hint), "The mark at step 10 is rubbed out.");

  hint = check_hint (&puzzle, tried, bc_facts_without (marks, hint.mark));
  assert_takes_string (bc_hint_describe_place (&hint),
                       "Run along your marks to see further into the fog.");
}

static void
test_a_hint_is_spent_without_what_it_starts_from (void)
{
  BcClues clues = read_clues ("1-3:2", "U . .");
  BcHint hint = bc_hint_find (&clues, read_facts ("U").sides, (BcFacts){ 0 });

  assert_takes_string (describe_answer (&hint), "Steps 2 and 3 are opposite.");
  g_assert_false (bc_hint_is_spent (&hint, (BcSides){ 0 }, read_facts ("U .=.")));
  g_assert_true (bc_hint_is_spent (&hint, (BcSides){ 0 }, read_facts ("U U D")));
  g_assert_true (bc_hint_is_spent (&hint, (BcSides){ 0 }, read_facts (". . .")));
}

static void
test_falls_are_explained (void)
{
  BcClues clues = read_clues (CLUES, "U U D U D U D D U U U D");

  g_assert_cmphex (bc_hint_find_cause_of_fall (&clues, 1, read_facts ("U").sides), ==,
                   BC_CLUE_BIT (1));
  g_assert_cmphex (bc_hint_find_cause_of_fall (&clues, 6, read_facts ("U U D U D U").sides), ==,
                   BC_CLUE_BIT (4));
  g_assert_cmphex (bc_hint_find_cause_of_fall (&clues, 2, read_facts ("U U").sides), ==,
                   BC_CLUE_BIT (0) | BC_CLUE_BIT (2));
}

static void
test_key_tricks_are_those_that_do_most (void)
{
  const BcClues first = bc_level_get_clues (1);
  const BcClues fortieth = bc_level_get_clues (40);

  g_assert_cmphex (bc_judge_find_key_tricks (&first), ==, 1U << BC_TRICK_COUNT);

  /* It takes Budget four times; No Room, Must Turn and Must Run twice; and two others once. */
  g_assert_cmphex (bc_judge_find_key_tricks (&fortieth), ==,
                   1U << BC_TRICK_BUDGET | 1U << BC_TRICK_MUST_TURN | 1U << BC_TRICK_MUST_RUN);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  test_add ("/hints/each-example-shows-its-trick", test_each_example_shows_its_trick);
  test_add ("/hints/each-trick-gives-its-reason", test_each_trick_gives_its_reason);
  test_add ("/hints/a-wrong-mark-gets-a-real-reason", test_a_wrong_mark_gets_a_real_reason);
  test_add ("/hints/run-is-not-advised-over-a-guess", test_run_is_not_advised_over_a_guess);
  test_add ("/hints/a-hint-is-spent-without-what-it-starts-from",
            test_a_hint_is_spent_without_what_it_starts_from);
  test_add ("/hints/falls-are-explained", test_falls_are_explained);
  test_add ("/hints/tricks-solve-the-levels", test_tricks_solve_the_levels);
  test_add ("/hints/no-hint-is-wrong-or-tells-of-the-fog",
            test_no_hint_is_wrong_or_tells_of_the_fog);
  test_add ("/hints/hints-alone-cross-without-a-fall", test_hints_alone_cross_without_a_fall);
  test_add ("/hints/key-tricks-are-those-that-do-most", test_key_tricks_are_those_that_do_most);

  return test_run ();
}
