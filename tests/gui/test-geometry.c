#include "core/game/journey.h"
#include "core/logic/generator.h"
#include "gui/scene/clue-layout.h"
#include "gui/scene/queue.h"
#include "support.h"

static BcGeometry
fit (guint length, int width, int height, double text_scale, double closeness)
{
  const BcFrame frame = { width, height + 200, { 0, 46, width, height }, text_scale };

  return bc_geometry_fit (length, &frame, closeness);
}

static void
for_every_size (void (*check) (guint length, int width, int height))
{
  for (guint length = BC_MIN_LENGTH; length <= BC_MAX_LENGTH; length++)
    for (int width = 340; width <= 4000; width += 90)
      for (int height = bc_geometry_get_min_height (1); height <= 2000; height += 110)
        check (length, width, height);
}

static void
check_whole (guint length, int width, int height)
{
  BcGeometry geometry = fit (length, width, height, 1, 0);

  g_assert_cmpfloat (geometry.width, ==, width);
  g_assert_cmpfloat (bc_geometry_get_footing (&geometry, -1, 0.6).x, >=, 0.5 * geometry.figure);
  g_assert_cmpfloat (bc_geometry_get_footing (&geometry, length, 1).x, <=,
                     width - 0.45 * geometry.figure);
  g_assert_cmpfloat (bc_geometry_get_pane (&geometry, length - 1, BC_PANE_LOWER).bottom_right.x, <=,
                     width - 29);
  g_assert_cmpfloat (geometry.top, >=, 46 + 0.8 * geometry.row);
  g_assert_cmpfloat (geometry.bottom + geometry.girder + 0.8 * geometry.row, <=, geometry.depth);
  g_assert_cmpfloat (geometry.depth, <=, 46 + height);
}

static void
test_whole_bridge_fits_every_stage (void)
{
  for_every_size (check_whole);
}

static void
check_close (guint length, int width, int height)
{
  BcGeometry geometry = fit (length, width, height, 1, 1);

  g_assert_cmpfloat (MIN (geometry.pitch * geometry.taper, geometry.row), >=, 24);
  g_assert_cmpfloat (bc_geometry_get_footing (&geometry, -1, 0.6).x, >=, 0.5 * geometry.figure);
  if (width >= 790)
    g_assert_cmpfloat (geometry.width, ==, width);
}

static void
test_close_panes_can_be_tapped (void)
{
  for_every_size (check_close);
}

static void
check_zoom (guint length, int width, int height)
{
  for (int tenths = 1; tenths < 10; tenths++)
    {
      BcGeometry geometry = fit (length, width, height, 1, tenths / 10.0);

      g_assert_cmpfloat (bc_geometry_get_pane (&geometry, 0, BC_PANE_LOWER).bottom_left.x, >=, 29);
    }
}

static void
test_bank_stays_in_the_picture_during_a_zoom (void)
{
  for_every_size (check_zoom);
}

/* Its body is 0.96 of its height; only the sprout is higher. */
static void
check_figure (guint length, int width, int height)
{
  BcGeometry geometry = fit (length, width, height, 1, 1);
  BcQuad upper = bc_geometry_get_pane (&geometry, 0, BC_PANE_UPPER);
  BcPoint on_upper = bc_geometry_get_footing (&geometry, 0, 0);

  g_assert_cmpfloat (bc_geometry_get_footing (&geometry, 0, 1).y - 0.96 * geometry.figure, >=,
                     upper.bottom_left.y);
  g_assert_cmpfloat (on_upper.y, >=, upper.top_left.y + 0.4 * geometry.row);
}

static void
test_figure_keeps_to_its_row (void)
{
  for_every_size (check_figure);
}

static void
test_long_bridge_keeps_its_height (void)
{
  g_assert_cmpfloat (fit (20, 950, 360, 1, 1).row, ==, fit (5, 950, 360, 1, 1).row);
}

static void
test_step_numbers_grow_with_the_text (void)
{
  for (guint length = BC_MIN_LENGTH; length <= BC_MAX_LENGTH; length++)
    for (int height = bc_geometry_get_min_height (3); height <= 1000; height += 110)
      {
        BcGeometry geometry = fit (length, 960, height, 3, 1);

        g_assert_cmpfloat (geometry.number_size, >=, 33);
        g_assert_cmpfloat (geometry.girder, >, geometry.number_size);
        g_assert_cmpfloat (geometry.bottom + geometry.girder, <=, 46 + height);
      }
}

static gboolean
overlap (BcBox a, BcBox b)
{
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

static BcBox
get_plate (const BcGeometry *geometry, const BcClues *clues, guint index)
{
  BcCluePlace place = bc_clue_place (geometry, clues, index, 0, geometry->width);

  return bc_clue_is_board (&clues->clue[index]) ? place.box : place.label;
}

static void
check_puzzle (const BcClues *clues, BcBox stage)
{
  const BcFrame frame = { stage.width, 700, stage, 1, bc_clue_count_rows (clues) };
  BcGeometry geometry = bc_geometry_fit (clues->length, &frame, 1);
  BcBox upper = { 0, geometry.top, geometry.width, geometry.row };
  BcBox lower = { 0, geometry.bottom - geometry.row, geometry.width, geometry.row };

  g_assert_cmpfloat (geometry.pitch, >=, 40);
  g_assert_true (stage.height < 330 || geometry.row >= 40);
  g_assert_true (stage.width < 950 || geometry.width == stage.width);
  g_assert_cmpfloat (bc_geometry_project (&geometry, MIN (7, clues->length), 0).x, <=, stage.width);
  g_assert_cmpfloat (bc_geometry_fit (clues->length, &frame, 0).width, ==, stage.width);

  for (guint i = 0; i < clues->n_clues; i++)
    {
      const BcClue *clue = &clues->clue[i];
      BcBox plate = get_plate (&geometry, clues, i);

      g_assert_true (plate.y >= stage.y && plate.y + plate.height <= stage.y + stage.height);
      g_assert_false (overlap (plate, upper) || overlap (plate, lower));
      for (guint n = 0; n < i; n++)
        g_assert_false (overlap (plate, get_plate (&geometry, clues, n)));

      if (bc_clue_is_board (clue))
        g_assert_cmpfloat_with_epsilon (
            plate.x, bc_geometry_project (&geometry, clue->first, geometry.bottom).x, 2);
    }
}

/* The stages are those of the default window, of 360x640, and of 720x294 with a hint. */
static void
test_nothing_in_a_puzzle_lies_over_another (void)
{
  const BcBox stages[] = { { 0, 46, 950, 490 }, { 0, 46, 350, 360 }, { 0, 46, 710, 130 } };

  for (guint i = 0; i < 4 * 36; i++)
    {
      guint length = 3 + i / 4 % 18;
      BcClues clues = bc_clues_generate (
          (BcBridge){ length, (guint32) g_test_rand_int_range (0, 1 << length) }, i % 4);

      for (gsize n = 0; n < G_N_ELEMENTS (stages); n++)
        check_puzzle (&clues, stages[n]);
    }

  for (guint level = 1; level <= BC_N_LEVELS; level++)
    {
      BcClues clues = bc_level_get_clues (level);

      check_puzzle (&clues, stages[level % G_N_ELEMENTS (stages)]);
    }
}

static void
test_a_board_that_is_cut_keeps_its_number (void)
{
  g_autoptr (BcGame) game = test_open_puzzle ("UUUDDDUUUDDD", BC_GRADE_HARD, "4-9:3");
  const BcFrame frame = { 350, 640, { 0, 46, 350, 360 }, 1, { 1 } };
  BcGeometry geometry = bc_geometry_fit (12, &frame, 1);
  BcBox box = bc_clue_place (&geometry, &game->setup.clues, 0, 0, 1000).box;
  double cut = box.x + 2 * geometry.pitch;
  BcBox label = bc_clue_place (&geometry, &game->setup.clues, 0, 0, cut).label;

  g_assert_true (label.x >= box.x && label.x + label.width <= cut);
}

static void
check_queue (guint length, int width, int height)
{
  BcGeometry geometry = fit (length, width, height, 1, 1);
  BcPoint feet[BC_MAX_PLAYERS];
  double size = bc_queue_arrange (&geometry, BC_MAX_PLAYERS - 1, feet);
  BcBox boxes[BC_MAX_PLAYERS];

  g_assert_cmpfloat (size, >=, 7);
  feet[BC_MAX_PLAYERS - 1] = bc_geometry_get_footing (&geometry, -1, BC_BANK_ROW);

  for (guint i = 0; i < BC_MAX_PLAYERS; i++)
    {
      double tall = i + 1 < BC_MAX_PLAYERS ? size : geometry.figure;

      boxes[i] =
          (BcBox){ feet[i].x - 0.54 * tall, feet[i].y - 1.2 * tall, 1.08 * tall, 1.2 * tall };
      for (guint n = 0; n < i; n++)
        g_assert_false (overlap (boxes[i], boxes[n]) || boxes[n].x < 0);
    }
}

static void
test_eight_players_stand_apart (void)
{
  for_every_size (check_queue);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  test_add ("/geometry/whole-bridge-fits-every-stage", test_whole_bridge_fits_every_stage);
  test_add ("/geometry/close-panes-can-be-tapped", test_close_panes_can_be_tapped);
  test_add ("/geometry/bank-stays-in-the-picture-during-a-zoom",
            test_bank_stays_in_the_picture_during_a_zoom);
  test_add ("/geometry/figure-keeps-to-its-row", test_figure_keeps_to_its_row);
  test_add ("/geometry/long-bridge-keeps-its-height", test_long_bridge_keeps_its_height);
  test_add ("/geometry/step-numbers-grow-with-the-text", test_step_numbers_grow_with_the_text);
  test_add ("/geometry/nothing-in-a-puzzle-lies-over-another",
            test_nothing_in_a_puzzle_lies_over_another);
  test_add ("/geometry/a-board-that-is-cut-keeps-its-number",
            test_a_board_that_is_cut_keeps_its_number);
  test_add ("/geometry/eight-players-stand-apart", test_eight_players_stand_apart);

  return test_run ();
}
