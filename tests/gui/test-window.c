/* The real window, from inside: what cannot be seen from outside. */

#include "config.h"

#include "gui/application.h"
#include "gui/board/cell.h"
#include "gui/renderer.h"
#include "gui/window.h"
#include "support.h"

typedef struct
{
  BcSession *session;
  GtkWidget *window;
} Table;

static void
stop_waiting (gpointer waiting)
{
  *(gboolean *) waiting = FALSE;
}

static void
run_for (guint ms)
{
  gboolean waiting = TRUE;

  g_timeout_add_once (ms, stop_waiting, &waiting);
  while (waiting)
    g_main_context_iteration (NULL, TRUE);
}

static Table
open_window (const char *path)
{
  g_autoptr (GSettings) settings = g_settings_new (APP_ID);
  BcSetup setup = test_setup (path);
  Table table = { .session = bc_session_new (test_folder (), settings) };

  table.window =
      GTK_WIDGET (bc_window_new (GTK_APPLICATION (g_application_get_default ()), table.session));
  bc_session_begin (table.session, &setup);
  gtk_window_present (GTK_WINDOW (table.window));

  while (gtk_widget_get_width (table.window) == 0)
    g_main_context_iteration (NULL, TRUE);
  return table;
}

/* Nothing may outlive the window. */
static void
close_window (Table *table)
{
  g_object_add_weak_pointer (G_OBJECT (table->window), (gpointer *) &table->window);
  gtk_window_destroy (GTK_WINDOW (table->window));
  bc_session_close (table->session);

  for (int i = 0; i < 500 && table->window != NULL; i++)
    run_for (10);
  g_assert_null (table->window);
  g_assert_finalize_object (table->session);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Table, close_window)

static void
activate (const Table *table, const char *actions)
{
  g_auto (GStrv) names = g_strsplit (actions, " ", -1);

  for (GStrv name = names; *name != NULL; name++)
    {
      g_assert_true (gtk_widget_activate_action (table->window, *name, NULL));
      run_for (20);
    }
}

static void
collect (GtkWidget *widget, GType type, GPtrArray *found)
{
  if (G_TYPE_CHECK_INSTANCE_TYPE (widget, type))
    g_ptr_array_add (found, widget);

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    collect (child, type, found);
}

static GPtrArray *
find_all (const Table *table, GType type)
{
  GPtrArray *found = g_ptr_array_new ();

  collect (table->window, type, found);
  return found;
}

static void
test_actions_play_and_illegal_ones_do_nothing (void)
{
  g_auto (Table) table = open_window ("UDD");

  activate (&table,
            "win.retry win.quit win.down win.up win.retry win.up win.up win.quit win.retry");
  g_assert_cmpstr (bc_session_get_game (table.session)->log->str, ==, "DRUUQ");
}

static void
test_every_view_is_freed (void)
{
  g_auto (Table) table = open_window ("UDD");

  activate (&table, "win.up win.down win.down win.records win.help win.new-game view.party "
                    "view.code view.back");
  g_assert_null (bc_session_get_game (table.session));
}

static void
test_games_leave_no_widgets_behind (void)
{
  g_auto (Table) table = open_window ("UDD");
  guint first_count = 0;

  for (int i = 0; i < 5; i++)
    {
      g_autoptr (GPtrArray) widgets = NULL;
      BcSetup setup = test_setup ("UDD");

      activate (&table, "win.down win.quit win.new-game");
      bc_session_begin (table.session, &setup);

      widgets = find_all (&table, GTK_TYPE_WIDGET);
      first_count = i == 0 ? widgets->len : first_count;
      g_assert_cmpuint (widgets->len, ==, first_count);
    }
}

static void
test_bridge_runs_left_to_right_in_any_locale (void)
{
  g_auto (Table) table = (gtk_widget_set_default_direction (GTK_TEXT_DIR_RTL), open_window ("UDD"));
  g_autoptr (GPtrArray) cells = find_all (&table, BC_TYPE_CELL);
  graphene_rect_t first;
  graphene_rect_t last;

  run_for (100);
  g_assert_cmpuint (bc_cell_get_step (cells->pdata[5]), ==, 2);
  g_assert_true (gtk_widget_compute_bounds (cells->pdata[0], table.window, &first));
  g_assert_true (gtk_widget_compute_bounds (cells->pdata[5], table.window, &last));
  g_assert_cmpfloat (first.origin.x, <, last.origin.x);
  gtk_widget_set_default_direction (GTK_TEXT_DIR_LTR);
}

int
main (int argc, char **argv)
{
  g_autoptr (GApplication) owner = NULL;

  g_test_init (&argc, &argv, NULL);
  bc_renderer_choose ("/nowhere");
  owner = G_APPLICATION (bc_application_new ());
  g_assert_true (g_application_register (owner, NULL, NULL));

  g_test_add_func ("/window/actions-play-and-illegal-ones-do-nothing",
                   test_actions_play_and_illegal_ones_do_nothing);
  g_test_add_func ("/window/every-view-is-freed", test_every_view_is_freed);
  g_test_add_func ("/window/games-leave-no-widgets-behind", test_games_leave_no_widgets_behind);
  g_test_add_func ("/window/bridge-runs-left-to-right-in-any-locale",
                   test_bridge_runs_left_to_right_in_any_locale);

  return g_test_run ();
}
