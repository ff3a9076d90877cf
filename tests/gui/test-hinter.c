/* What hints and lessons say, with no display. */

#include "config.h"

#include "gui/model/hinter.h"
#include "gui/model/plan.h"
#include "gui/model/tutor.h"
#include "gui/words/reasons.h"
#include "support.h"

/* Returns whether the marks have changed. */
static gboolean
press (BcHinter *hinter, BcGame *game)
{
  BcEvent event = bc_hinter_press (hinter, game);

  return bc_game_apply (game, event) && event.kind == BC_EVENT_MARK;
}

static void
test_reasons_are_in_the_puzzles_own_numbers (void)
{
  static const char *const cases[][4] = {
    { "DDD", "1-3:0", "",
      "This sign leaves no upper pane for steps 1, 2 and 3. So steps 1, 2 and 3 are down." },
    { "UDD", "1-3:1 2=3", "",
      "Steps 2 and 3 are alike. This sign leaves 1 upper pane for steps 1, 2 and 3. So step 1 is up, and steps 2 and 3 are down." },
    { "UUD", "1-2:2 1x3", "UU",
      "You know that step 1 is up. Steps 1 and 3 are opposite. So step 3 is down." },
    { "UUDU", "1-2:2 1-4z2", "UU",
      "Only ▲▲▼▲ fits the zigzag over steps 1 to 4. So step 3 is down, and step 4 is up." },
    { "UUUDD", "1-2:2 2-5z1", "UU",
      "You know that step 2 is up. This zigzag says 1, an odd number, so its two ends are opposite. So step 5 is down." },
    { "UDUU", "1-3:2 1-4:3", "",
      "Upper panes still to find: 3 for the sign over steps 1 to 4, and 2 for the sign over steps 1 to 3. "
      "Both count steps 1, 2 and 3, so their other steps must make up the difference. So step 4 is up." },
    { "UDU", "1-3:2 1-3z2", "",
      "Only ▲▼▲ or ▼▲▼ fits the zigzag over steps 1 to 3. Of those, the sign over steps 1 to 3 rules out all but ▲▼▲. "
      "So steps 1 and 3 are up, and step 2 is down." },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (BcGame) game = test_open_puzzle (cases[i][0], BC_GRADE_HARD, cases[i][1]);
      BcHint hint;

      test_mark (game, cases[i][2]);
      hint = bc_hint_find (game);
      assert_takes_string (bc_reason_describe_hint (&hint, &game->setup.clues), cases[i][3]);
    }
}

static void
test_supposing_names_the_step_and_the_clue_that_breaks (void)
{
  g_autoptr (BcGame) game = test_open_puzzle ("UUDDUUDUUDUU", BC_GRADE_EXPERT, NULL);
  g_autoptr (BcHinter) hinter = g_object_new (BC_TYPE_HINTER, NULL);
  const BcSpotlight *spotlight = bc_hinter_get_spotlight (hinter);
  g_autofree char *broken = NULL;

  for (int i = 0; i < 36 && spotlight->broken == 0; i++)
    press (hinter, game);

  broken = bc_clue_mention (&game->setup.clues.clue[bc_lowest_bit (spotlight->broken)]);
  g_assert_nonnull (strstr (bc_hinter_get_advice (hinter), "are opposite. Suppose that step "));
  g_assert_nonnull (strstr (strstr (bc_hinter_get_advice (hinter), "But that breaks "), broken));
  g_assert_cmphex (spotlight->steps & (spotlight->supposed.uppers ^ game->setup.bridge.uppers), !=,
                   0);
}

static void
test_a_hint_lights_and_explains_and_pencils (void)
{
  g_autoptr (BcGame) game = test_open_puzzle ("UDDU", BC_GRADE_NORMAL, "1-3:1 2=3 3x4");
  g_autoptr (BcHinter) hinter = g_object_new (BC_TYPE_HINTER, NULL);
  const BcSpotlight *spotlight = bc_hinter_get_spotlight (hinter);

  g_assert_false (press (hinter, game));
  g_assert_true (spotlight->clues == 0x3 && spotlight->steps == 0);
  g_assert_false (press (hinter, game));
  g_assert_true (spotlight->clues == 0x3 && spotlight->steps == 0x7);

  /* The reason stays while the player carries it out. */
  test_mark (game, "U");
  bc_hinter_follow (hinter, game, BC_EVENT_MARK);

  g_assert_true (press (hinter, game));
  assert_takes_string (test_describe_marks (game), "UDD-");

  test_mark (game, "---D");
  bc_hinter_follow (hinter, game, BC_EVENT_MARK);
  g_assert_null (bc_hinter_get_advice (hinter));
  press (hinter, game);
  g_assert_true (g_str_has_prefix (bc_hinter_get_advice (hinter), "Your mark at step 4 is wrong."));

  test_mark (game, "---D");
  bc_hinter_follow (hinter, game, BC_EVENT_MARK);
  g_assert_null (bc_hinter_get_advice (hinter));

  test_mark (game, "---U");
  bc_hinter_follow (hinter, game, BC_EVENT_MARK);
  g_assert_true (g_str_has_prefix (bc_hinter_get_advice (hinter), "Every clue is satisfied."));
}

static void
test_each_kind_is_explained_once (void)
{
  g_autoptr (BcGame) game = test_open_puzzle ("UDDU", BC_GRADE_HARD, "1=4 1-3:1 2-4:1");
  g_autoptr (GSettings) settings = g_settings_new (APP_ID);
  g_autoptr (BcTutor) tutor = bc_tutor_new (settings);
  g_autoptr (BcTutor) next_launch = bc_tutor_new (settings);

  bc_tutor_follow (tutor, game);
  g_assert_true (bc_clue_equal (bc_tutor_get_clue (tutor), &game->setup.clues.clue[1]));
  bc_tutor_go_on (tutor);
  g_assert_true (g_str_has_prefix (bc_tutor_get_lesson (tutor), "A rope"));

  bc_tutor_follow (next_launch, game);
  g_assert_cmpint (bc_tutor_get_clue (next_launch)->kind, ==, BC_CLUE_ROPE);
  bc_tutor_go_on (next_launch);
  g_assert_null (bc_tutor_get_lesson (next_launch));
}

static void
test_logic_remembers_its_own_length_and_grade (void)
{
  g_autoptr (GSettings) settings = g_settings_new (APP_ID);
  g_autoptr (BcPlan) plan = bc_plan_new (settings);
  g_autoptr (BcPlan) next_launch = NULL;

  g_object_set (plan, "way", "logic", "grade", "fog", NULL);
  g_assert_cmpuint (bc_plan_get_length (plan), ==, 12);
  g_object_set (plan, "way", "classic", "length", 8, "way", "logic", NULL);
  g_assert_cmpuint (bc_plan_take_setup (plan, 1).bridge.length, ==, 8);

  next_launch = bc_plan_new (settings);
  g_assert_cmpuint (bc_plan_get_length (next_launch), ==, 8);
  g_assert_cmpint (bc_plan_take_setup (next_launch, 1).grade, ==, BC_GRADE_FOG);
  g_object_set (next_launch, "way", "classic", NULL);
  g_assert_cmpuint (bc_plan_get_length (next_launch), ==, 5);
  g_assert_cmpint (bc_plan_take_setup (next_launch, 1).grade, ==, BC_GRADE_NORMAL);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  test_add ("/hinter/reasons-are-in-the-puzzles-own-numbers",
            test_reasons_are_in_the_puzzles_own_numbers);
  test_add ("/hinter/supposing-names-the-step-and-the-clue-that-breaks",
            test_supposing_names_the_step_and_the_clue_that_breaks);
  test_add ("/hinter/a-hint-lights-and-explains-and-pencils",
            test_a_hint_lights_and_explains_and_pencils);
  test_add ("/hinter/each-kind-is-explained-once", test_each_kind_is_explained_once);
  test_add ("/hinter/logic-remembers-its-own-length-and-grade",
            test_logic_remembers_its_own_length_and_grade);

  return test_run ();
}
