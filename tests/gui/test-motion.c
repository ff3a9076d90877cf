#include "gui/scene/motion.h"
#include "support.h"

static const BcPose on_step_one = { .player = 1 };

static BcMotion
plan (const char *path, const char *commands, guint n_steps, gboolean untried)
{
  g_autoptr (BcGame) game = test_play (path, commands);

  return bc_motion_plan (&on_step_one, game, n_steps, untried);
}

static void
test_ends_where_the_game_is (void)
{
  static const struct
  {
    const char *commands;
    double column, sunk, umbrella;
    gboolean crowned;
  } cases[] = {
    { "U", 0, 0, 0 },   { "UU", 1, 1, 1 },        { "UUR", -1, 0, 0 },
    { "UUQ", 1, 1, 1 }, { "UDD", 3, 0, 0, TRUE }, { "DRUDD", 3, 0, 0 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      BcMotion motion = plan ("UDD", cases[i].commands, 1, TRUE);
      BcPose end = bc_motion_get_last_pose (&motion);

      g_assert_cmpfloat (bc_motion_get_pose (&motion, 0).column, ==, on_step_one.column);
      g_assert_cmpfloat (end.column, ==, cases[i].column);
      g_assert_cmpfloat (end.sunk, ==, cases[i].sunk);
      g_assert_cmpfloat (end.umbrella, ==, cases[i].umbrella);
      g_assert_cmpint (end.crowned, ==, cases[i].crowned);
      g_assert_cmpfloat (end.lift, ==, 0);
      g_assert_cmpfloat (end.tilt, ==, 0);
    }
}

static void
test_figure_gives_nothing_away (void)
{
  BcMotion safe = plan ("UDD", "UD", 1, TRUE);
  BcMotion fatal = plan ("UUD", "UD", 1, TRUE);
  guint reveal_ms = bc_motion_get_reveal_ms (&safe, 0);
  guint standing_ms = 0;

  g_assert_cmpuint (reveal_ms, ==, bc_motion_get_reveal_ms (&fatal, 0));
  g_assert_cmpuint (reveal_ms, <=, 500);

  for (guint ms = 0; ms < reveal_ms; ms++)
    {
      BcPose a = bc_motion_get_pose (&safe, ms);
      BcPose b = bc_motion_get_pose (&fatal, ms);

      g_assert_true (a.column == b.column && a.row == b.row && a.lift == b.lift && a.sunk == b.sunk
                     && a.tilt == b.tilt && a.stretch == b.stretch && a.mood == b.mood);
      standing_ms += a.column == 1 && a.lift == 0;
    }

  g_assert_cmpuint (standing_ms, >=, 150);
}

static void
test_known_steps_are_quick (void)
{
  BcMotion hop = plan ("UDD", "UURUD", 1, FALSE);
  BcMotion run = plan ("UDDUU", "UDDDRUDDU", 4, FALSE);

  g_assert_cmpuint (bc_motion_get_duration_ms (&hop), <=, 150);
  g_assert_cmpuint (bc_motion_get_duration_ms (&run), <=, 300);

  for (guint step = 0; step < 4; step++)
    {
      BcPose pose = bc_motion_get_pose (&run, bc_motion_get_reveal_ms (&run, step));

      g_assert_cmpfloat (pose.column, ==, step);
      g_assert_cmpfloat (pose.row, ==, step == 1 || step == 2);
    }
}

static void
test_return_is_by_umbrella (void)
{
  g_autoptr (BcGame) game = test_play ("UDD", "UDUR");
  BcMotion fall = plan ("UDD", "UDU", 1, TRUE);
  BcPose fallen = bc_motion_get_last_pose (&fall);
  BcMotion back = bc_motion_plan (&fallen, game, 0, FALSE);

  for (guint ms = 0; ms < bc_motion_get_duration_ms (&back); ms++)
    {
      BcPose pose = bc_motion_get_pose (&back, ms);

      g_assert_false (pose.under_the_deck);
      g_assert_true (pose.umbrella == 1 || (pose.sunk == 0 && pose.column == -1));
    }
}

static void
test_better_crossings_are_cheered_longer (void)
{
  BcMotion slipped = plan ("UDD", "DRDRUDD", 1, TRUE);
  BcMotion unlucky = plan ("UDD", "DRUDD", 1, TRUE);
  BcMotion flawless = plan ("UDD", "UDD", 1, TRUE);

  g_assert_cmpuint (bc_motion_get_duration_ms (&slipped), <, bc_motion_get_duration_ms (&unlucky));
  g_assert_cmpuint (bc_motion_get_duration_ms (&unlucky), <, bc_motion_get_duration_ms (&flawless));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  test_add ("/motion/ends-where-the-game-is", test_ends_where_the_game_is);
  test_add ("/motion/figure-gives-nothing-away", test_figure_gives_nothing_away);
  test_add ("/motion/known-steps-are-quick", test_known_steps_are_quick);
  test_add ("/motion/return-is-by-umbrella", test_return_is_by_umbrella);
  test_add ("/motion/better-crossings-are-cheered-longer",
            test_better_crossings_are_cheered_longer);

  return test_run ();
}
