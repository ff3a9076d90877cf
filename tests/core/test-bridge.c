#include "support.h"

static void
test_draws_one_number_per_step (void)
{
  const char *numbers = "10011";
  BcBridge bridge = bc_bridge_make (3, bc_numbers_next, &numbers);

  assert_takes_string (bc_bridge_to_string (bridge), "UDD");
  g_assert_cmpstr (numbers, ==, "11");
}

static BcSetup
draw (guint length, const char *numbers)
{
  BcSetup setup = { 0 };

  bc_setup_draw_bridge (&setup, length, numbers);
  return setup;
}

static void
test_random_numbers_follow_given_ones (void)
{
  guint uppers[BC_MAX_LENGTH] = { 0 };

  g_random_set_seed (1);
  for (int i = 0; i < 1000; i++)
    {
      BcSetup setup = draw (BC_MAX_LENGTH, "10");

      for (guint step = 0; step < BC_MAX_LENGTH; step++)
        uppers[step] += bc_bridge_get_safe_pane (setup.bridge, step);
    }

  g_assert_cmpuint (uppers[0], ==, 1000);
  g_assert_cmpuint (uppers[1], ==, 0);
  for (guint step = 2; step < BC_MAX_LENGTH; step++)
    g_assert_cmpfloat_with_epsilon (uppers[step], 500.0, 70);
}

static void
test_origin (void)
{
  g_assert_cmpint (draw (3, NULL).origin, ==, BC_ORIGIN_RANDOM);
  g_assert_cmpint (draw (3, "1").origin, ==, BC_ORIGIN_NUMBERS);
}

static void
test_refuses_bad_paths (void)
{
  const char *paths[] = { "", "UD", "UDX", "udd", "UDD ", "UUUUUUUUUUUUUUUUUUUUU" };
  BcBridge bridge;

  for (gsize i = 0; i < G_N_ELEMENTS (paths); i++)
    g_assert_false (bc_bridge_from_string (paths[i], &bridge));
}

static void
test_length_is_part_of_identity (void)
{
  g_assert_true (bc_bridge_equal (test_setup ("UDD").bridge, test_setup ("UDD").bridge));
  g_assert_false (bc_bridge_equal (test_setup ("UDD").bridge, test_setup ("UDDD").bridge));
  g_assert_false (bc_bridge_equal (test_setup ("UDD").bridge, test_setup ("UDU").bridge));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  test_add ("/bridge/draws-one-number-per-step", test_draws_one_number_per_step);
  test_add ("/bridge/random-numbers-follow-given-ones", test_random_numbers_follow_given_ones);
  test_add ("/bridge/origin", test_origin);
  test_add ("/bridge/refuses-bad-paths", test_refuses_bad_paths);
  test_add ("/bridge/length-is-part-of-identity", test_length_is_part_of_identity);

  return test_run ();
}
