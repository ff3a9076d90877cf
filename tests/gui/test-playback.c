/* The picture trails the game, and the game never waits for it. */

#include "gui/deck/pane-widget.h"
#include "gui/pages/game-page.h"
#include "gui/scene/cue.h"
#include "gui/scene/palette.h"
#include "gui/table.h"

static BcPlayback *
get_playback (const Table *table)
{
  return bc_window_get_playback (BC_WINDOW (table->window));
}

static const char *
get_shown (const Table *table)
{
  return test_commands (bc_playback_get_game (get_playback (table)));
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
    bc_session_apply (table->session, (BcEvent){ (BcEventKind) *commands });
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
  bc_session_request (table.session, TEST_INSIST (setup));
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
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  g_autofree guint32 *pixels = NULL;

  gdk_paintable_snapshot (paintable, snapshot, width, height);
  pixels = take_pixels (snapshot, (GdkRectangle){ 0, height - third, width, third });
  return g_compute_checksum_for_data (G_CHECKSUM_SHA256, (const guchar *) pixels,
                                      (gsize) width * third * 4);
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

/* Whether the chevron's ink crosses the middle of a pane, away from its rim. */
static gboolean
has_chevron (GtkWidget *widget)
{
  BcPane pane = bc_pane_widget_get_state (BC_PANE_WIDGET (widget))->pane;
  int middle = gtk_widget_get_width (widget) / 2;
  int quarter = gtk_widget_get_height (widget) / 4;
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  g_autofree guint32 *column = NULL;

  GTK_WIDGET_GET_CLASS (widget)->snapshot (widget, snapshot);
  column = take_pixels (snapshot, (GdkRectangle){ middle, quarter, 1, 2 * quarter });

  for (int y = 0; y < 2 * quarter; y++)
    if (column[y] == (0xFF000000 | bc_palette_get ()->invite_ink[pane]))
      return TRUE;

  return FALSE;
}

static gboolean
is_braced (const Table *table)
{
  return bc_playback_get_pose (get_playback (table)).mood == BC_MOOD_TENSE;
}

/* Returns FALSE if the machine was too slow to draw a frame in the beat. */
static gboolean
chevron_goes_in_the_beat (const char *command, guint chosen, guint other)
{
  g_auto (Table) table = open_window ("UDD");
  g_autoptr (GPtrArray) panes = find_all (table.window, BC_TYPE_PANE_WIDGET);

  apply (&table, command);
  g_assert_true (has_chevron (panes->pdata[chosen]));
  WAIT_UNTIL (is_braced (&table) || is_still (&table));
  if (!is_braced (&table))
    return FALSE;

  g_assert_false (has_chevron (panes->pdata[chosen]));
  g_assert_true (has_chevron (panes->pdata[other]));
  return TRUE;
}

static void
test_no_chevron_lies_under_the_figure (void)
{
  for (int tries = 0; tries < 10; tries++)
    if (chevron_goes_in_the_beat ("U", 0, 1) && chevron_goes_in_the_beat ("D", 1, 0))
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
  test_add ("/playback/no-chevron-lies-under-the-figure", test_no_chevron_lies_under_the_figure);

  return test_run ();
}
