/* The picture trails the game, and the game never waits for it. */

#include "gui/pages/game-page.h"
#include "gui/scene/cue.h"
#include "gui/table.h"
#include "gui/widgets/pane-widget.h"

static BcPlayback *
get_playback (const Table *table)
{
  return bc_window_get_playback (BC_WINDOW (table->window));
}

static const char *
get_shown (const Table *table)
{
  return bc_playback_get_game (get_playback (table))->log->str;
}

static gboolean
is_still (const Table *table)
{
  return bc_playback_get_time_ms (get_playback (table))
         >= bc_motion_get_duration_ms (bc_playback_get_motion (get_playback (table)));
}

static void
apply (const Table *table, const char *commands)
{
  for (; *commands != '\0'; commands++)
    bc_session_apply (table->session, (BcCommand) *commands);
}

static void
on_cue (GString *heard, BcCue cue)
{
  g_string_append_c (heard, "udx!*"[cue]);
}

/* The playback must go before the string does. */
static GString *
listen (const Table *table)
{
  GString *heard = g_string_sized_new (64);

  g_signal_connect_swapped (get_playback (table), "cue", G_CALLBACK (on_cue), heard);
  return heard;
}

static void
test_mark_waits_for_the_landing (void)
{
  g_autoptr (GString) heard = NULL;
  g_auto (Table) table = open_window ("UDD");
  g_autoptr (GPtrArray) panes = find_all (table.window, BC_TYPE_PANE_WIDGET);

  heard = listen (&table);
  apply (&table, "D");
  g_assert_cmpint (bc_pane_widget_get_state (panes->pdata[1])->mark, ==, BC_MARK_BROKE);
  g_assert_cmpstr (get_shown (&table), ==, "");
  g_assert_cmpstr (heard->str, ==, "");

  WAIT_UNTIL (g_str_equal (get_shown (&table), "D"));
  g_assert_cmpstr (heard->str, ==, "x");
}

static void
test_next_command_skips_ahead (void)
{
  g_autoptr (GString) heard = NULL;
  g_auto (Table) table = open_window ("UDD");

  heard = listen (&table);
  apply (&table, "UURUDD");
  g_assert_cmpstr (get_shown (&table), ==, "UURUD");
  g_assert_cmpstr (heard->str, ==, "uxud");

  WAIT_UNTIL (g_str_equal (heard->str, "uxudd!"));
  g_assert_cmpstr (get_shown (&table), ==, "UURUDD");
}

static void
test_nothing_waits_with_animations_off (void)
{
  g_autoptr (GString) heard = NULL;
  g_auto (Table) table = open_window ("UDD");

  heard = listen (&table);
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
  apply (&table, "UDD");
  gtk_settings_reset_property (gtk_settings_get_default (), "gtk-enable-animations");

  g_assert_cmpstr (get_shown (&table), ==, "UDD");
  g_assert_cmpstr (heard->str, ==, "udd*");
  g_assert_true (is_still (&table));
}

static void
test_another_game_cuts_in_silently (void)
{
  g_autoptr (GString) heard = NULL;
  g_auto (Table) table = open_window ("UDD");
  BcSetup setup = test_setup ("DDDD");

  apply (&table, "UDD");
  heard = listen (&table);
  bc_session_begin (table.session, &setup);
  wait_for_frame (&table);

  g_assert_cmpstr (get_shown (&table), ==, "");
  g_assert_cmpstr (heard->str, ==, "");
  g_assert_true (is_still (&table));
  g_assert_cmpfloat (bc_playback_get_pose (get_playback (&table)).column, ==, -1);
}

static void
test_run_shows_every_step (void)
{
  g_auto (Table) table = open_window ("UDDUU");

  apply (&table, "UDDDR");
  g_object_set (table.session, "aid", TRUE, NULL);
  bc_session_run (table.session);
  g_object_set (table.session, "aid", FALSE, NULL);

  g_assert_cmpstr (get_shown (&table), ==, "UDDDR");
  g_assert_cmpuint (bc_playback_get_motion (get_playback (&table))->n_hops, ==, 4);
  WAIT_UNTIL (g_str_equal (get_shown (&table), "UDDDRUDDU"));
}

/* A sum of the pixels that the page has drawn in the lower third, where the panel is. */
static char *
look_at_panel (const Table *table)
{
  GtkWidget *page = find_last (table->window, BC_TYPE_GAME_PAGE);
  g_autoptr (GdkPaintable) paintable = gtk_widget_paintable_new (page);
  int width = gtk_widget_get_width (page);
  int height = gtk_widget_get_height (page);
  int third = height / 3;
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, third);
  cairo_t *cr = cairo_create (image);
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  GskRenderNode *node;
  char *sum;

  gdk_paintable_snapshot (paintable, snapshot, width, height);
  node = gtk_snapshot_free_to_node (snapshot);
  cairo_translate (cr, 0, third - height);
  gsk_render_node_draw (node, cr);
  sum = g_compute_checksum_for_data (G_CHECKSUM_SHA256, cairo_image_surface_get_data (image),
                                     (gsize) width * third * 4);

  gsk_render_node_unref (node);
  cairo_destroy (cr);
  cairo_surface_destroy (image);
  return sum;
}

static gboolean
panel_is (const Table *table, const char *sum)
{
  g_autofree char *now = NULL;

  wait_for_frame (table);
  now = look_at_panel (table);
  return g_str_equal (now, sum);
}

/* Returns FALSE if the machine was too slow to draw a frame in the beat. */
static gboolean
panel_waits_for_a_fall (void)
{
  g_auto (Table) table = open_window ("UDD");
  g_autofree char *before = look_at_panel (&table);
  gboolean same;

  apply (&table, "D");
  same = panel_is (&table, before);
  if (!bc_playback_is_behind (get_playback (&table)))
    return FALSE;

  g_assert_true (same);
  WAIT_UNTIL (is_still (&table));
  g_assert_false (panel_is (&table, before));
  return TRUE;
}

static void
test_panel_gives_nothing_away (void)
{
  for (int tries = 0; tries < 10; tries++)
    if (panel_waits_for_a_fall ())
      return;

  g_test_skip ("the machine is too busy to draw during a step");
}

int
main (int argc, char **argv)
{
  G_GNUC_UNUSED g_autoptr (GApplication) owner = init_window_tests (&argc, &argv);

  test_add ("/playback/mark-waits-for-the-landing", test_mark_waits_for_the_landing);
  test_add ("/playback/next-command-skips-ahead", test_next_command_skips_ahead);
  test_add ("/playback/nothing-waits-with-animations-off", test_nothing_waits_with_animations_off);
  test_add ("/playback/another-game-cuts-in-silently", test_another_game_cuts_in_silently);
  test_add ("/playback/run-shows-every-step", test_run_shows_every_step);
  test_add ("/playback/panel-gives-nothing-away", test_panel_gives_nothing_away);

  return test_run ();
}
