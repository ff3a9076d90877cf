/* How things are placed and painted, pixel by pixel. */

#include "core/game/journey.h"
#include "gui/compat/pair.h"
#include "gui/scene/gorge.h"
#include "gui/scene/pane.h"
#include "gui/scene/particles.h"
#include "gui/table.h"

#define WIDTH 301
#define HEIGHT 263

/* Returns the pixels of @node, painted in strips of that height. */
static GBytes *
paint_in_strips (GskRenderNode *node, int strip)
{
  const gsize size = (gsize) 4 * WIDTH * HEIGHT;
  guchar *pixels = g_malloc0 (size);
  cairo_surface_t *sheet =
      cairo_image_surface_create_for_data (pixels, CAIRO_FORMAT_ARGB32, WIDTH, HEIGHT, 4 * WIDTH);

  for (int y = 0; y < HEIGHT; y += strip)
    {
      g_autoptr (cairo_t) cr = cairo_create (sheet);

      cairo_rectangle (cr, 0, y, WIDTH, strip);
      cairo_clip (cr);
      gsk_render_node_draw (node, cr);
    }

  cairo_surface_destroy (sheet);
  return g_bytes_new_take (pixels, size);
}

static gboolean
look_alike (GskRenderNode *one, GskRenderNode *other, int strip)
{
  g_autoptr (GBytes) whole = paint_in_strips (one, HEIGHT);
  g_autoptr (GBytes) cut = paint_in_strips (other, strip);

  return g_bytes_equal (whole, cut);
}

/* Without its top row of pixels, 드 reads as 느. */
static void
test_text_is_whole_wherever_a_repaint_cuts_it (void)
{
  g_auto (Table) table = open_window ("UDD");

  for (int size = 60; size < 200; size += 3)
    {
      g_autofree char *markup = g_strdup_printf ("<span size='%d%%'>코드\nThe</span>", size);
      g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (table.window, NULL);
      GtkSnapshot *snapshot = gtk_snapshot_new ();
      g_autoptr (GskRenderNode) text = NULL;

      pango_layout_set_markup (layout, markup, -1);
      gtk_snapshot_append_layout (snapshot, layout, &(GdkRGBA){ .alpha = 1 });
      text = gtk_snapshot_free_to_node (snapshot);
      g_assert_true (look_alike (text, text, 1));
    }
}

/* A gap would look like the end. */
static void
test_a_celebration_has_no_gap (void)
{
  const BcFrame frame = { 1920, 1080, { 0, 46, 1920, 640 }, .text_scale = 1 };
  BcGeometry geometry = bc_geometry_fit (BC_MAX_LENGTH, &frame, 0);

  for (BcMerit merit = BC_MERIT_CROSSED; merit <= BC_MERIT_FLAWLESS; merit++)
    {
      const BcMotion motion = { .ending = BC_ENDING_CHEER, .merit = merit };

      for (guint ms = bc_motion_get_climax_ms (&motion) + 50;
           ms < bc_motion_get_duration_ms (&motion); ms += 50)
        {
          GtkSnapshot *snapshot = gtk_snapshot_new ();
          g_autoptr (GskRenderNode) node = NULL;

          bc_particles_draw (snapshot, &geometry, &motion, ms);
          node = gtk_snapshot_free_to_node (snapshot);
          g_assert_nonnull (node);
        }
    }
}

/* The rows from @top to @bottom. */
static GBytes *
paint_gorge (const BcScenery *scenery, const BcFrame *frame, double top, double bottom)
{
  BcGeometry geometry = bc_geometry_fit (6, frame, 1);
  GdkRectangle area = { 0, (int) top, (int) frame->width, (int) (bottom - top) };
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  cairo_t *cr = bc_brush_begin (snapshot, (BcBox){ 0, 0, frame->width, frame->height });

  bc_gorge_draw (cr, scenery, frame, &geometry);
  cairo_destroy (cr);
  return g_bytes_new_take (take_pixels (snapshot, area), (gsize) 4 * area.width * area.height);
}

/* The sun, clouds, stars, birds, ripples, plants and craft are found by changing their colours. */
static gboolean
has_small_things (const BcFrame *frame, double top, double bottom)
{
  BcScenery scenery = bc_scenery_get (frame->scenery);
  g_autoptr (GBytes) usual = paint_gorge (&scenery, frame, top, bottom);
  g_autoptr (GBytes) dyed = NULL;

  scenery.sun = scenery.foam = scenery.tree = scenery.tower = 0xFF00FF;
  dyed = paint_gorge (&scenery, frame, top, bottom);
  return !g_bytes_equal (usual, dyed);
}

static void
test_no_small_thing_lies_among_the_clues (void)
{
  AdwStyleManager *style = adw_style_manager_get_default ();

  for (guint i = 0; i < 12 * BC_N_CHAPTERS; i++)
    {
      double width = g_test_rand_int_range (360, 1000);
      double height = g_test_rand_int_range (294, 900);
      const BcFrame frame = { width,
                              height,
                              { 0, 46, width, height - 130 },
                              1,
                              { 1 + i / 2 % 2, i % 3 },
                              i % BC_N_CHAPTERS };
      BcGeometry geometry = bc_geometry_fit (6, &frame, 1);

      adw_style_manager_set_color_scheme (style, i % 2 ? ADW_COLOR_SCHEME_DEFAULT
                                                       : ADW_COLOR_SCHEME_FORCE_DARK);
      g_assert_false (has_small_things (&frame, geometry.head, geometry.foot));
      g_assert_true (has_small_things (&frame, 0, height));
    }
}

static GskRenderNode *
draw_pane (GtkWidget *widget, BcPaneState state)
{
  const BcQuad quad = { { 0, 0 }, { 60, 0 }, { 60, 60 }, { 0, 60 } };
  GtkSnapshot *snapshot = gtk_snapshot_new ();

  bc_pane_draw (snapshot, widget, &quad, &state, GTK_STATE_FLAG_NORMAL);
  return gtk_snapshot_free_to_node (snapshot);
}

static void
test_only_a_path_on_show_has_stars (void)
{
  g_auto (Table) table = open_window ("UDD");
  BcSetup setup = test_setup ("UDD");
  g_autoptr (GskRenderNode) shown = NULL;
  g_autoptr (GskRenderNode) known = NULL;
  g_autoptr (GskRenderNode) unknown = NULL;
  BcPaneState state;

  bc_setup_set_way (&setup, BC_WAY_MEMORY, BC_GRADE_NORMAL);
  bc_session_request (table.session, TEST_INSIST (setup));
  state = bc_pane_state_get (bc_session_get_game (table.session), 1, BC_PANE_LOWER, FALSE);

  shown = draw_pane (table.window, state);
  known = draw_pane (table.window, (BcPaneState){ .known_safe = TRUE });
  unknown = draw_pane (table.window, (BcPaneState){ 0 });
  g_assert_false (look_alike (shown, known, HEIGHT));
  g_assert_false (look_alike (shown, unknown, HEIGHT));
  g_assert_false (look_alike (known, unknown, HEIGHT));
}

/* Where a pair that wide puts a child of 100 by 10, and one of 40 by 20. */
static char *
describe_pair (int width, GtkTextDirection direction)
{
  g_autoptr (GtkWidget) pair = g_object_ref_sink (g_object_new (BC_TYPE_PAIR, NULL));
  GtkWidget *children[] = { adw_bin_new (), adw_bin_new () };
  GString *places = g_string_new (NULL);
  graphene_rect_t box;
  int height;

  gtk_widget_set_size_request (children[0], 100, 10);
  gtk_widget_set_size_request (children[1], 40, 20);
  gtk_widget_set_parent (children[0], pair);
  gtk_widget_set_parent (children[1], pair);
  gtk_widget_set_direction (pair, direction);

  gtk_widget_measure (pair, GTK_ORIENTATION_VERTICAL, width, &height, NULL, NULL, NULL);
  gtk_widget_allocate (pair, width, height, -1, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (children); i++)
    if (gtk_widget_compute_bounds (children[i], pair, &box))
      g_string_append_printf (places, "%gx%g+%g+%g ", box.size.width, box.size.height, box.origin.x,
                              box.origin.y);

  g_string_append_printf (places, "in %d", height);
  return g_string_free (places, FALSE);
}

static void
test_pair_stacks_only_when_it_must (void)
{
  assert_takes_string (describe_pair (300, GTK_TEXT_DIR_LTR), "150x20+0+0 150x20+150+0 in 20");
  assert_takes_string (describe_pair (140, GTK_TEXT_DIR_LTR), "100x20+0+0 40x20+100+0 in 20");
  assert_takes_string (describe_pair (140, GTK_TEXT_DIR_RTL), "100x20+40+0 40x20+0+0 in 20");
  assert_takes_string (describe_pair (139, GTK_TEXT_DIR_LTR), "139x10+0+0 139x20+0+10 in 30");
}

int
main (int argc, char **argv)
{
  G_GNUC_UNUSED g_autoptr (GApplication) owner = init_window_tests (&argc, &argv);

  test_add ("/drawing/text-is-whole-wherever-a-repaint-cuts-it",
            test_text_is_whole_wherever_a_repaint_cuts_it);
  test_add ("/drawing/a-celebration-has-no-gap", test_a_celebration_has_no_gap);
  test_add ("/drawing/no-small-thing-lies-among-the-clues",
            test_no_small_thing_lies_among_the_clues);
  test_add ("/drawing/only-a-path-on-show-has-stars", test_only_a_path_on_show_has_stars);
  test_add ("/drawing/pair-stacks-only-when-it-must", test_pair_stacks_only_when_it_must);

  return test_run ();
}
