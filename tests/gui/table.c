#include "config.h"

#include "gui/table.h"

#include "gui/application.h"
#include "gui/compat/renderer.h"

GApplication *
start_application (const char *root)
{
  GApplication *owner;

  bc_renderer_check_devices (root);
  owner = G_APPLICATION (bc_application_new (NULL));
  g_assert_true (g_application_register (owner, NULL, NULL));
  return owner;
}

GApplication *
init_window_tests (int *argc, char ***argv)
{
  g_test_init (argc, argv, NULL);
  return start_application ("/nowhere");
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

GPtrArray *
find_all (gpointer widget, GType type)
{
  GPtrArray *found = g_ptr_array_new ();

  collect (widget, type, found);
  return found;
}

gpointer
find_last (gpointer widget, GType type)
{
  g_autoptr (GPtrArray) found = find_all (widget, type);

  return found->len > 0 ? found->pdata[found->len - 1] : NULL;
}

/* By the second tick, a whole frame has been laid out and drawn. */
static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer ticks)
{
  return ++*(int *) ticks < 2;
}

void
wait_for_frame (const Table *table)
{
  int ticks = 0;

  gtk_widget_add_tick_callback (table->window, on_tick, &ticks, NULL);
  WAIT_UNTIL (ticks == 2);
}

Table
present_window (const char *path)
{
  g_autoptr (GSettings) settings = g_settings_new (APP_ID);
  BcSetup setup = test_setup (path);
  Table table = { .history = bc_history_store_new (test_folder ()) };

  table.session = bc_session_new (test_folder (), settings, table.history);
  table.window = GTK_WIDGET (
      bc_window_new (GTK_APPLICATION (g_application_get_default ()), table.session, table.history));
  gtk_window_set_default_size (GTK_WINDOW (table.window), 400, 600);
  bc_session_request (table.session, TEST_INSIST (setup));
  gtk_window_present (GTK_WINDOW (table.window));
  return table;
}

Table
open_window (const char *path)
{
  Table table = present_window (path);

  wait_for_frame (&table);
  return table;
}

static void
count_down (gpointer count, GObject *gone)
{
  --*(guint *) count;
}

void
close_window (Table *table)
{
  g_autoptr (GPtrArray) widgets = find_all (table->window, GTK_TYPE_WIDGET);
  guint n_alive = 0;

  for (guint i = 0; i < widgets->len; i++)
    if (g_str_has_prefix (G_OBJECT_TYPE_NAME (widgets->pdata[i]), "Bc"))
      {
        g_object_weak_ref (widgets->pdata[i], count_down, &n_alive);
        n_alive++;
      }

  gtk_window_destroy (GTK_WINDOW (table->window));
  bc_session_suspend (table->session);

  WAIT_UNTIL (n_alive == 0);
  WAIT_UNTIL (!bc_history_store_is_busy (table->history));
  WAIT_UNTIL (G_OBJECT (table->session)->ref_count == 1);
  g_assert_finalize_object (table->session);
  g_object_unref (table->history);
}

void
activate (const Table *table, const char *actions)
{
  g_auto (GStrv) names = g_strsplit (actions, " ", -1);

  for (GStrv name = names; *name != NULL; name++)
    {
      gtk_widget_activate_action (table->window, *name, NULL);
      wait_for_frame (table);
    }
}

guint32 *
take_pixels (GtkSnapshot *snapshot, GdkRectangle area)
{
  g_autoptr (GskRenderNode) node = gtk_snapshot_free_to_node (snapshot);
  guint32 *pixels = g_new0 (guint32, (gsize) area.width * area.height);
  cairo_surface_t *image = cairo_image_surface_create_for_data (
      (guchar *) pixels, CAIRO_FORMAT_ARGB32, area.width, area.height, 4 * area.width);
  cairo_t *cr = cairo_create (image);

  cairo_translate (cr, -area.x, -area.y);
  gsk_render_node_draw (node, cr);
  cairo_destroy (cr);
  cairo_surface_destroy (image);
  return pixels;
}
