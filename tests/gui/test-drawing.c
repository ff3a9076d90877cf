/* How things are placed and painted, pixel by pixel. */

#include "gui/compat/pair.h"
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
  test_add ("/drawing/pair-stacks-only-when-it-must", test_pair_stacks_only_when_it_must);

  return test_run ();
}
