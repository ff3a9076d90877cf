/* What hints and lessons say, with no display. */

#include "config.h"

#include "gui/model/hinter.h"
#include "gui/model/plan.h"
#include "gui/model/tutor.h"
#include "support.h"

/* Returns whether the marks have changed. */
static gboolean
press (BcHinter *hinter, BcGame *game)
{
  BcEvent event = bc_hinter_press (hinter, game);

  bc_game_apply (game, event);
  if (event.kind != BC_EVENT_CLOCK)
    bc_hinter_follow (hinter, game, event.kind);
  return event.kind == BC_EVENT_MARK;
}

static gboolean
says (BcHinter *hinter, const char *start)
{
  return g_str_has_prefix (bc_hinter_get_text (hinter), start);
}

static void
test_a_hint_lights_and_explains_and_pencils (void)
{
  g_autoptr (BcGame) game = test_open_puzzle ("UDDUD", BC_GRADE_NORMAL, "1-3:1 2=3 4-5:1 3x4");
  g_autoptr (BcHinter) hinter = g_object_new (BC_TYPE_HINTER, NULL);
  const BcDeduction *spotlight = bc_hinter_get_spotlight (hinter);

  g_assert_false (press (hinter, game));
  g_assert_true (spotlight->used == 0x4 && bc_facts_are_none (spotlight->told));
  g_assert_false (press (hinter, game));
  g_assert_true (says (hinter, "Pair: "));
  g_assert_cmphex (spotlight->told.joints.places, ==, 0x8);

  /* The reason stays while the player works, and once the answer is pencilled. */
  test_mark (game, "U");
  bc_hinter_follow (hinter, game, BC_EVENT_MARK);
  g_assert_true (press (hinter, game));
  g_assert_true (says (hinter, "Pair: "));
  g_assert_cmphex (bc_game_get_joints (game).opposite, ==, 0x8);
  g_assert_cmpuint (game->hints, ==, 1);

  test_mark (game, "-U");
  bc_hinter_follow (hinter, game, BC_EVENT_MARK);
  g_assert_null (bc_hinter_get_text (hinter));
  press (hinter, game);
  g_assert_true (says (hinter, "Your mark at step 2 is wrong."));

  bc_game_apply (game, bc_pencil_rub_out (game, 1));
  bc_hinter_follow (hinter, game, BC_EVENT_MARK);
  g_assert_null (bc_hinter_get_text (hinter));
}

static void
test_cases_are_drawn_only_with_the_reason (void)
{
  g_autoptr (BcGame) game = test_open_puzzle ("UDDD", BC_GRADE_HARD, "1-4:1 1-4z1");
  g_autoptr (BcHinter) hinter = g_object_new (BC_TYPE_HINTER, NULL);

  press (hinter, game);
  g_assert_cmpuint (bc_hinter_get_spotlight (hinter)->n_cases, ==, 0);
  press (hinter, game);
  g_assert_true (says (hinter, "Cases: "));
  g_assert_cmpuint (bc_hinter_get_spotlight (hinter)->n_cases, ==, 2);
}

static void
test_run_is_not_advised_while_a_trial_blocks_it (void)
{
  g_autoptr (BcGame) game = test_open_puzzle ("UUU", BC_GRADE_NORMAL, "1-3:3");
  g_autoptr (BcHinter) hinter = g_object_new (BC_TYPE_HINTER, NULL);

  test_mark (game, "UUU");
  press (hinter, game);
  g_assert_true (says (hinter, "Nothing is left to work out here. Run"));

  test_send (game, BC_EVENT_TRIAL);
  test_mark (game, "D");
  bc_hinter_follow (hinter, game, BC_EVENT_MARK);
  g_assert_true (says (hinter, "The trial breaks"));
  press (hinter, game);
  g_assert_true (says (hinter, "Nothing is left to work out here. Drop the trial"));
  g_assert_cmpuint (game->hints, ==, 0);
}

static void
test_a_hint_gives_way_to_a_trial_that_fails (void)
{
  g_autoptr (BcGame) game = test_open_puzzle ("UUU", BC_GRADE_NORMAL, "1-3:3");
  g_autoptr (BcHinter) hinter = g_object_new (BC_TYPE_HINTER, NULL);

  press (hinter, game);
  test_send (game, BC_EVENT_TRIAL);
  test_mark (game, "D");
  bc_hinter_follow (hinter, game, BC_EVENT_MARK);
  g_assert_true (says (hinter, "The trial breaks"));

  press (hinter, game);
  g_assert_true (says (hinter, "Look at what is lit."));
}

static void
test_explaining_goes_forward_and_back_and_changes_nothing (void)
{
  g_autoptr (BcGame) game = test_open_puzzle ("UUDDUUDUUDUUDD", BC_GRADE_FOG, NULL);
  g_autoptr (BcHinter) hinter = g_object_new (BC_TYPE_HINTER, NULL);
  g_autofree char *first = NULL;

  test_apply (game, "UUDDUUDUUDUUDD");
  bc_hinter_explain (hinter, game);
  first = test_describe_marks (bc_hinter_get_sheet (hinter));
  g_assert_nonnull (strchr (first, '-'));

  bc_hinter_turn (hinter, 100);
  g_assert_cmpuint (bc_hinter_get_page (hinter), ==, bc_hinter_get_n_pages (hinter));
  assert_takes_string (test_describe_marks (bc_hinter_get_sheet (hinter)), "UUDDUUDUUDUUDD");

  bc_hinter_turn (hinter, -100);
  assert_takes_string (test_describe_marks (bc_hinter_get_sheet (hinter)), first);
  g_assert_cmpuint (game->log->len, ==, 14);

  bc_hinter_reset (hinter, game);
  g_assert_null (bc_hinter_get_sheet (hinter));
}

static gboolean
tells_of_pencil (BcTutor *tutor)
{
  g_autofree char *tip = NULL;

  g_object_get (tutor, "tip", &tip, NULL);
  return tip != NULL && g_str_has_prefix (tip, "Click the pane");
}

static void
fall_and_quit (BcTutor *tutor, BcGame *game)
{
  test_apply (game, "DQ");
  bc_tutor_follow (tutor, game);
}

static void
test_the_pencil_counts_as_taught_only_once_it_was_shown (void)
{
  g_autoptr (BcGame) first = test_open_puzzle ("UUU", BC_GRADE_NORMAL, "1-3:3");
  g_autoptr (BcGame) second = bc_game_copy (first);
  g_autoptr (BcGame) third = bc_game_copy (first);
  g_autoptr (GSettings) settings = g_settings_new (APP_ID);
  g_autoptr (BcTutor) tutor = bc_tutor_new (settings);

  bc_tutor_follow (tutor, first);
  g_assert_false (tells_of_pencil (tutor));
  fall_and_quit (tutor, first);

  bc_tutor_follow (tutor, second);
  bc_tutor_go_on (tutor);
  g_assert_true (tells_of_pencil (tutor));
  fall_and_quit (tutor, second);

  bc_tutor_follow (tutor, third);
  g_assert_false (tells_of_pencil (tutor));
  g_settings_reset (settings, "kinds-taught");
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

  test_add ("/hinter/cases-are-drawn-only-with-the-reason",
            test_cases_are_drawn_only_with_the_reason);
  test_add ("/hinter/run-is-not-advised-while-a-trial-blocks-it",
            test_run_is_not_advised_while_a_trial_blocks_it);
  test_add ("/hinter/the-pencil-counts-as-taught-only-once-it-was-shown",
            test_the_pencil_counts_as_taught_only_once_it_was_shown);
  test_add ("/hinter/explaining-goes-forward-and-back-and-changes-nothing",
            test_explaining_goes_forward_and_back_and_changes_nothing);
  test_add ("/hinter/a-hint-gives-way-to-a-trial-that-fails",
            test_a_hint_gives_way_to_a_trial_that_fails);
  test_add ("/hinter/a-hint-lights-and-explains-and-pencils",
            test_a_hint_lights_and_explains_and_pencils);
  test_add ("/hinter/each-kind-is-explained-once", test_each_kind_is_explained_once);
  test_add ("/hinter/logic-remembers-its-own-length-and-grade",
            test_logic_remembers_its_own_length_and_grade);

  return test_run ();
}
