#include "core/store/save.h"
#include "support.h"

static BcGame *
open_puzzle (const char *marks)
{
  BcGame *game = test_open_puzzle ("UDDUU", BC_GRADE_NORMAL, NULL);

  test_mark (game, marks);
  return game;
}

#define assert_use(game, tool, marks)                                                              \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_assert_true (test_send (game, tool));                                                        \
    assert_takes_string (test_describe_marks (game), marks);                                       \
  }                                                                                                \
  G_STMT_END

static void
test_every_change_is_undone_and_redone (void)
{
  g_autoptr (BcGame) game = open_puzzle ("UD");

  test_mark (game, "U");
  assert_use (game, BC_EVENT_CLEAR, "-----");
  g_assert_false (bc_game_can_apply (game, BC_EVENT_CLEAR));
  assert_use (game, BC_EVENT_UNDO, "-D---");
  assert_use (game, BC_EVENT_UNDO, "UD---");
  assert_use (game, BC_EVENT_UNDO, "U----");
  assert_use (game, BC_EVENT_UNDO, "-----");
  g_assert_false (test_send (game, BC_EVENT_UNDO));

  assert_use (game, BC_EVENT_REDO, "U----");
  test_mark (game, "----D");
  g_assert_false (test_send (game, BC_EVENT_REDO));
  g_assert_true (game->marked);
}

static void
draw (BcGame *game, BcEvent event, gboolean goes_on)
{
  event.kind = goes_on && event.kind == BC_EVENT_MARK ? BC_EVENT_STROKE : event.kind;
  g_assert_true (bc_game_apply (game, event));
}

static void
test_a_stroke_is_one_change (void)
{
  g_autoptr (BcGame) game = open_puzzle ("--U-D");

  for (guint step = 0; step < 3; step++)
    draw (game, bc_pencil_pane (game, step, BC_PANE_UPPER), step > 0);
  assert_takes_string (test_describe_marks (game), "UUU-D");

  for (guint step = 1; step < 5; step++)
    draw (game, bc_pencil_rub_out (game, step), step > 1);
  assert_takes_string (test_describe_marks (game), "U----");

  assert_use (game, BC_EVENT_UNDO, "UUU-D");
  assert_use (game, BC_EVENT_UNDO, "--U-D");
}

static void
test_trial_marks_are_kept_or_dropped_whole (void)
{
  g_autoptr (BcGame) game = open_puzzle ("");

  g_assert_false (bc_game_can_apply (game, BC_EVENT_KEEP));
  assert_use (game, BC_EVENT_TRIAL, "-----");
  g_assert_false (bc_game_has_begun (game));
  assert_use (game, BC_EVENT_TRIAL, "-----");

  test_mark (game, "UD");
  assert_use (game, BC_EVENT_TRIAL, "UD---");
  test_mark (game, "D-U");
  g_assert_cmpint (bc_game_get_planned_step (game), ==, BC_EVENT_CLOCK);
  assert_use (game, BC_EVENT_TRIAL, "UD---");
  assert_use (game, BC_EVENT_UNDO, "dDu--");
  assert_use (game, BC_EVENT_KEEP, "DDU--");
  test_mark (game, "----U");
  assert_takes_string (test_describe_marks (game), "DDU-U");
}

static void
test_a_step_is_never_undone (void)
{
  g_autoptr (BcGame) game = open_puzzle ("---U");

  test_mark (game, "UD");
  test_apply (game, "UD");
  g_assert_cmpint (bc_pencil_pane (game, 1, BC_PANE_UPPER).kind, ==, BC_EVENT_CLOCK);
  assert_use (game, BC_EVENT_UNDO, "-----");
  g_assert_cmpuint (game->steps, ==, 2);
}

static void
test_a_planned_move_follows_the_marks_and_not_the_answer (void)
{
  g_autoptr (BcGame) game = open_puzzle ("UUD-U");

  for (int attempt = 0; attempt < 2; attempt++)
    {
      while (bc_game_get_planned_step (game) != BC_EVENT_CLOCK)
        test_send (game, bc_game_get_planned_step (game));
      test_send (game, BC_EVENT_RETRY);
    }

  g_assert_cmpstr (test_commands (game), ==, "UURUDD");
}

static void
test_solved_needs_every_step_and_every_clue (void)
{
  const char *marks[] = { "UDDUU", "UDDU-", "UDDUD" };

  for (gsize i = 0; i < G_N_ELEMENTS (marks); i++)
    {
      g_autoptr (BcGame) game = open_puzzle (marks[i]);

      g_assert_cmpint (bc_game_is_solved (game), ==, i == 0);
    }
}

static void
test_a_save_keeps_the_trial_and_the_way_back (void)
{
  g_autofree char *text = test_read_data ("format-3/game-00c0ffee00000004.txt");
  FILE *stream = fmemopen (text, strlen (text), "r");
  g_autoptr (BcGame) game = bc_save_read (stream, NULL, NULL);

  fclose (stream);
  g_assert_cmpint (game->setup.grade, ==, BC_GRADE_EXPERT);
  assert_takes_string (test_describe_marks (game), "U--d-");
  assert_use (game, BC_EVENT_UNDO, "U----");
  assert_use (game, BC_EVENT_UNDO, "-----");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  test_add ("/pencil/every-change-is-undone-and-redone", test_every_change_is_undone_and_redone);
  test_add ("/pencil/a-stroke-is-one-change", test_a_stroke_is_one_change);
  test_add ("/pencil/trial-marks-are-kept-or-dropped-whole",
            test_trial_marks_are_kept_or_dropped_whole);
  test_add ("/pencil/a-step-is-never-undone", test_a_step_is_never_undone);
  test_add ("/pencil/a-planned-move-follows-the-marks-and-not-the-answer",
            test_a_planned_move_follows_the_marks_and_not_the_answer);
  test_add ("/pencil/solved-needs-every-step-and-every-clue",
            test_solved_needs_every_step_and_every_clue);
  test_add ("/pencil/a-save-keeps-the-trial-and-the-way-back",
            test_a_save_keeps_the_trial_and_the_way_back);

  return test_run ();
}
