#include "gui/scene/geometry.h"
#include "gui/scene/motion.h"
#include "support.h"

static void
check_geometry (guint length, int width, int height)
{
  BcGeometry geometry = bc_geometry_fit (length, width, height, 1);
  BcBox last = bc_geometry_get_pane (&geometry, length - 1, BC_PANE_LOWER);

  g_assert_cmpfloat (MIN (last.width, last.height), >=, 24);
  g_assert_cmpfloat (geometry.left, >=, geometry.pitch);
  g_assert_cmpfloat (last.x + last.width + geometry.pitch, <=, geometry.width);
  g_assert_cmpfloat (geometry.top, >=, geometry.row);
  g_assert_cmpfloat (last.y + last.height + geometry.row, <=, height);
  if (width >= 790)
    g_assert_cmpfloat (geometry.width, ==, width);
}

static void
test_bridge_and_banks_fit_every_size (void)
{
  for (guint length = BC_MIN_LENGTH; length <= BC_MAX_LENGTH; length++)
    for (int width = 340; width <= 4000; width += 90)
      for (int height = bc_geometry_get_min_height (1); height <= 2000; height += 110)
        check_geometry (length, width, height);
}

static void
test_step_numbers_grow_with_the_text (void)
{
  for (guint length = BC_MIN_LENGTH; length <= BC_MAX_LENGTH; length++)
    for (int height = bc_geometry_get_min_height (3); height <= 1000; height += 110)
      {
        BcGeometry geometry = bc_geometry_fit (length, 960, height, 3);

        g_assert_cmpfloat (geometry.number_size, >=, 33);
        g_assert_cmpfloat (1.5 * geometry.number_size, <=, geometry.pitch);
        g_assert_cmpfloat (geometry.top + 2 * geometry.row + 1.5 * geometry.number_size, <=,
                           height);
      }
}

static void
test_motion_ends_where_the_game_is (void)
{
  static const struct
  {
    const char *commands;
    double column, sunk, cheer;
  } cases[] = {
    { "U", 0, 0, 0 },   { "UU", 1, 1, 0 },  { "UUR", -1, 0, 0 },
    { "UUQ", 1, 1, 0 }, { "UDD", 3, 0, 1 },
  };
  const BcPose mid_air = { .column = 0.4, .row = 0.2, .lift = 0.3, .sunk = 0.6 };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (BcGame) game = test_play ("UDD", cases[i].commands);
      BcMotion motion = bc_motion_plan (&mid_air, game);
      BcPose end = bc_motion_get_pose (&motion, bc_motion_get_duration_ms (&motion));

      g_assert_cmpfloat (bc_motion_get_pose (&motion, 0).column, ==, mid_air.column);
      g_assert_cmpfloat (end.column, ==, cases[i].column);
      g_assert_cmpfloat (end.sunk, ==, cases[i].sunk);
      g_assert_cmpfloat (end.cheer, ==, cases[i].cheer);
      g_assert_cmpfloat (end.lift, ==, 0);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  test_add ("/geometry/bridge-and-banks-fit-every-size", test_bridge_and_banks_fit_every_size);
  test_add ("/geometry/step-numbers-grow-with-the-text", test_step_numbers_grow_with_the_text);
  test_add ("/geometry/motion-ends-where-the-game-is", test_motion_ends_where_the_game_is);

  return test_run ();
}
