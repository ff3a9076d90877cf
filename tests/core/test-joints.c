/* Joints in pencil: how they are made, what runs along them, and what they break. */

#include "core/game/spotlight.h"
#include "support.h"

#define PATH "UUDDUD"

/* A letter for each place: =, x or -. */
static void
pencil_joints (BcGame *game, const char *letters)
{
  for (guint place = 0; letters[place] != '\0'; place++)
    for (const char *round = "-=x"; *round != letters[place]; round++)
      g_assert_true (bc_game_apply (game, bc_pencil_joint (game, place)));
}

static char *
describe_joints (const BcGame *game)
{
  char *letters = g_strnfill (game->setup.bridge.length - 1, '-');

  for (guint place = 0; letters[place] != '\0'; place++)
    {
      BcJointState state = bc_joint_state_get (game, place);

      if (state.pencilled)
        letters[place] = (state.verdict == BC_VERDICT_BROKEN ? "!!" : "=x")[state.is_opposite];
    }

  return letters;
}

static void
test_a_joint_goes_round_and_is_undone_and_cleared (void)
{
  g_autoptr (BcGame) game = test_open_puzzle (PATH, BC_GRADE_HARD, "1-6:3 1=2");

  for (const char *round = "=x-="; *round != '\0'; round++)
    {
      bc_game_apply (game, bc_pencil_joint (game, 2));
      assert_takes_string (describe_joints (game), ((char[]){ '-', '-', *round, '-', '-', 0 }));
    }

  g_assert_true (bc_game_has_begun (game));
  test_apply (game, "ZZ");
  assert_takes_string (describe_joints (game), "--x--");
  test_apply (game, "W");
  assert_takes_string (describe_joints (game), "-----");
}

static void
test_no_joint_goes_on_a_printed_one_or_past_the_end (void)
{
  g_autoptr (BcGame) game = test_open_puzzle (PATH, BC_GRADE_HARD, "1-6:3 4x5");

  test_apply (game, "UU");
  for (guint place = 0; place < 7; place++)
    g_assert_cmpint (bc_pencil_joint (game, place).kind == BC_EVENT_MARK, ==,
                     place == 1 || place == 2 || place == 4);
}

static void
test_a_mark_runs_only_where_a_pencilled_joint_is_among_the_ties (void)
{
  static const char *const cases[][4] = {
    /* The clues, the joints, the marks that are made, and all that then show. */
    { "1=2 2x3", "-----", "U", "U-----" }, { "1=2 2x3", "----x", "U", "U-----" },
    { "1=2 2x3", "--=--", "U", "UUDD--" }, { "1-6:3 3=6", "=x---", "-----D", "UUD--D" },
    { "1-6:3", "=x=x-", "--D", "UUDDU-" }, { "1-6:3", "==---", "U-", "UUU---" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (BcGame) game = test_open_puzzle (PATH, BC_GRADE_HARD, cases[i][0]);

      pencil_joints (game, cases[i][1]);
      test_mark (game, cases[i][2]);
      assert_takes_string (test_describe_marks (game), cases[i][3]);
      test_apply (game, "Z");
      assert_takes_string (test_describe_marks (game), "------");
    }
}

static void
test_a_mark_overwrites_none_and_breaks_the_joints_between (void)
{
  g_autoptr (BcGame) game = test_open_puzzle (PATH, BC_GRADE_HARD, "1-6:3 2x3");

  test_mark (game, "U--U");
  pencil_joints (game, "=-=-x");
  assert_takes_string (describe_joints (game), "!-!-x");
  g_assert_cmpint (bc_game_judge_clue (game, &game->setup.clues.clue[0]), ==, BC_VERDICT_OPEN);

  test_mark (game, "-U");
  assert_takes_string (test_describe_marks (game), "UUDU--");
  assert_takes_string (describe_joints (game), "=-!-x");
}

static void
test_joints_break_and_satisfy_a_board (void)
{
  static const struct
  {
    const char *clues, *joints;
    BcVerdict verdict;
  } cases[] = {
    { "1-4z1", "x-x--", BC_VERDICT_BROKEN },    { "1-4z1", "=x---", BC_VERDICT_OPEN },
    { "1-4z1", "=x=--", BC_VERDICT_SATISFIED }, { "1-4z1 1=2", "-x=--", BC_VERDICT_SATISFIED },
    { "1-4s2", "==---", BC_VERDICT_BROKEN },    { "1-3:2", "=x---", BC_VERDICT_OPEN },
    { "1-4:2", "=x=--", BC_VERDICT_SATISFIED }, { "1x3", "xx---", BC_VERDICT_BROKEN },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (BcGame) game = test_open_puzzle (PATH, BC_GRADE_HARD, cases[i].clues);

      pencil_joints (game, cases[i].joints);
      g_assert_cmpint (bc_game_judge_clue (game, &game->setup.clues.clue[0]), ==, cases[i].verdict);
    }
}

static void
test_a_failed_trial_gives_the_opposite_of_its_first_mark (void)
{
  g_autoptr (BcGame) game = test_open_puzzle (PATH, BC_GRADE_HARD, "1-3:2 4-6:1");

  pencil_joints (game, "=x---");
  test_apply (game, "X");
  test_mark (game, "----U");
  g_assert_false (bc_game_trial_fails (game));

  test_apply (game, "XX");
  test_mark (game, "-D");
  assert_takes_string (test_describe_marks (game), "ddu---");
  g_assert_cmpint (bc_pane_state_get (game, 1, BC_PANE_LOWER, FALSE).pencilled, ==,
                   BC_PENCILLED_SUPPOSED);
  g_assert_cmpint (bc_pane_state_get (game, 0, BC_PANE_LOWER, FALSE).pencilled, ==,
                   BC_PENCILLED_ON_TRIAL);
  g_assert_true (bc_game_trial_fails (game));

  bc_game_apply (game, bc_pencil_opposite (game));
  assert_takes_string (test_describe_marks (game), "UUD---");
  g_assert_false (game->pencil.marks.is_trying);
}

static void
test_a_trial_is_not_blamed_for_firm_marks (void)
{
  g_autoptr (BcGame) game = test_open_puzzle (PATH, BC_GRADE_HARD, "1-3:2 4-6:1");

  test_mark (game, "DD");
  test_apply (game, "X");
  test_mark (game, "----U");
  g_assert_false (bc_game_trial_fails (game));
}

static void
test_a_joint_in_the_fog_tells_nothing_and_gives_way_to_a_printed_one (void)
{
  g_autoptr (BcGame) game = test_open_puzzle ("UUUUUUUU", BC_GRADE_FOG, "1-6:6 6=7 7=8");

  game->setup.clues.sight = 6;
  pencil_joints (game, "-----x-");
  test_mark (game, "-----U");
  assert_takes_string (test_describe_marks (game), "-----UD-");

  test_apply (game, "U");
  assert_takes_string (describe_joints (game), "-------");
  g_assert_cmphex (bc_game_find_hint (game).mark.joints.places, ==, 0);
}

static void
test_a_reason_draws_the_joint_that_a_rope_gives (void)
{
  g_autoptr (BcGame) game = test_open_puzzle ("UDDU", BC_GRADE_HARD, "1-3s2 2x4 3x4");
  BcJointState state = bc_joint_state_get (game, 1);
  BcHint hint;

  hint = bc_game_find_hint (game);
  bc_spotlight_joint (&hint.deduction, game, &state);
  g_assert_cmpint (hint.deduction.trick, ==, BC_TRICK_MUST_TURN);
  g_assert_true (state.pencilled == BC_PENCILLED_ON_TRIAL && !state.is_opposite);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  test_add ("/joints/a-joint-goes-round-and-is-undone-and-cleared",
            test_a_joint_goes_round_and_is_undone_and_cleared);
  test_add ("/joints/no-joint-goes-on-a-printed-one-or-past-the-end",
            test_no_joint_goes_on_a_printed_one_or_past_the_end);
  test_add ("/joints/a-mark-runs-only-where-a-pencilled-joint-is-among-the-ties",
            test_a_mark_runs_only_where_a_pencilled_joint_is_among_the_ties);
  test_add ("/joints/a-mark-overwrites-none-and-breaks-the-joints-between",
            test_a_mark_overwrites_none_and_breaks_the_joints_between);
  test_add ("/joints/joints-break-and-satisfy-a-board", test_joints_break_and_satisfy_a_board);
  test_add ("/joints/a-failed-trial-gives-the-opposite-of-its-first-mark",
            test_a_failed_trial_gives_the_opposite_of_its_first_mark);
  test_add ("/joints/a-trial-is-not-blamed-for-firm-marks",
            test_a_trial_is_not_blamed_for_firm_marks);
  test_add ("/joints/a-joint-in-the-fog-tells-nothing-and-gives-way-to-a-printed-one",
            test_a_joint_in_the_fog_tells_nothing_and_gives_way_to_a_printed_one);
  test_add ("/joints/a-reason-draws-the-joint-that-a-rope-gives",
            test_a_reason_draws_the_joint_that_a_rope_gives);

  return test_run ();
}
