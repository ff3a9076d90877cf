#include "config.h"

#include "gui/application.h"

#include "core/options.h"
#include "core/resources.h"
#include "core/store/disk.h"
#include "gui/start-up.h"
#include "gui/window.h"

#include <glib-unix.h>
#include <glib/gi18n.h>

/* Logging out, or Ctrl+C in a terminal, closes the window as the player would. */
static const int closing_signals[] = { SIGHUP, SIGINT, SIGTERM };

struct _BcApplication
{
  AdwApplication parent_instance;

  BcSession *session;
  BcWindow *window; /* weak */
  guint signal_sources[G_N_ELEMENTS (closing_signals)];
};

G_DEFINE_FINAL_TYPE (BcApplication, bc_application, ADW_TYPE_APPLICATION)

/* Looks in our own folder first, so that any prefix works, and so does the build folder. */
static GSettings *
load_settings (void)
{
  g_autofree char *folder = bc_resources_find ("data", SCHEMADIR);
  g_autoptr (GSettingsSchemaSource) source =
      g_settings_schema_source_new_from_directory (folder, NULL, TRUE, NULL);
  g_autoptr (GSettingsSchema) schema =
      source != NULL ? g_settings_schema_source_lookup (source, APP_ID, FALSE) : NULL;

  return schema != NULL ? g_settings_new_full (schema, NULL, NULL) : g_settings_new (APP_ID);
}

static gboolean
on_closing_signal (gpointer application)
{
  g_application_quit (application);
  return G_SOURCE_CONTINUE;
}

static void
on_quit (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  g_application_quit (application);
}

static void
add_shortcut (GtkApplication *application, const char *action, const char *keys)
{
  gtk_application_set_accels_for_action (application, action, (const char *[]){ keys, NULL });
}

/* Only the first instance needs one. GTK would exit too, with a less helpful message. */
static void
open_display (void)
{
  GError *error = NULL;

  if (bc_start_up_init_gtk ())
    return;

  bc_fail (&error, BC_ERROR_READ,
           _ ("There is no display. To play in this terminal, run bridge-crossing-cli."));
  fprintf (stderr, "%s\n", error->message);
  g_error_free (error);
  exit (EXIT_FAILURE);
}

static void
bc_application_startup (GApplication *application)
{
  static const GActionEntry actions[] = { { "quit", on_quit } };
  BcApplication *self = BC_APPLICATION (application);
  g_autofree char *folder = NULL;
  g_autoptr (GSettings) settings = NULL;

  open_display ();
  G_APPLICATION_CLASS (bc_application_parent_class)->startup (application);
  bc_start_up_preload_icons ();

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  add_shortcut (GTK_APPLICATION (self), "app.quit", "<Control>q");
  add_shortcut (GTK_APPLICATION (self), "window.close", "<Control>w");
  add_shortcut (GTK_APPLICATION (self), "win.new-game", "<Control>n");
  add_shortcut (GTK_APPLICATION (self), "win.help", "F1");

  for (gsize i = 0; i < G_N_ELEMENTS (closing_signals); i++)
    self->signal_sources[i] = g_unix_signal_add (closing_signals[i], on_closing_signal, self);

  folder = bc_disk_get_folder ();
  settings = load_settings ();
  self->session = bc_session_new (folder, settings);
}

static void
bc_application_activate (GApplication *application)
{
  BcApplication *self = BC_APPLICATION (application);

  if (self->window == NULL)
    {
      g_set_weak_pointer (&self->window, bc_window_new (GTK_APPLICATION (self), self->session));
      bc_session_resume (self->session);
    }

  gtk_window_present (GTK_WINDOW (self->window));
}

/* Runs in the first instance, for its own command line and for every later launch's. */
static int
bc_application_command_line (GApplication *application, GApplicationCommandLine *command_line)
{
  BcApplication *self = BC_APPLICATION (application);
  g_auto (GStrv) argv = g_application_command_line_get_arguments (command_line, NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (BcOptions) options = bc_options_parse (BC_PROGRAM_WINDOW, argv, &error);

  /* main() has checked them, but a newer launcher can send what an older window lacks. */
  if (options == NULL)
    {
      g_application_command_line_printerr (command_line, "%s\n", error->message);
      return BC_EXIT_USAGE;
    }

  g_application_activate (application);

  if (options->numbers != NULL)
    bc_session_set_numbers (self->session, options->numbers);
  if (options->has_setup)
    bc_window_offer (self->window, &options->setup);

  return EXIT_SUCCESS;
}

static void
bc_application_shutdown (GApplication *application)
{
  BcApplication *self = BC_APPLICATION (application);
  GList *windows;

  while ((windows = gtk_application_get_windows (GTK_APPLICATION (self))) != NULL)
    gtk_window_destroy (windows->data);
  g_clear_weak_pointer (&self->window);

  bc_session_close (self->session);
  g_clear_object (&self->session);

  for (gsize i = 0; i < G_N_ELEMENTS (closing_signals); i++)
    g_clear_handle_id (&self->signal_sources[i], g_source_remove);

  G_APPLICATION_CLASS (bc_application_parent_class)->shutdown (application);
}

static void
bc_application_class_init (BcApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  application_class->startup = bc_application_startup;
  application_class->activate = bc_application_activate;
  application_class->command_line = bc_application_command_line;
  application_class->shutdown = bc_application_shutdown;
}

static void
bc_application_init (BcApplication *self)
{
}

BcApplication *
bc_application_new (void)
{
  BcApplication *self = g_object_new (BC_TYPE_APPLICATION, "application-id", APP_ID, "flags",
                                      G_APPLICATION_HANDLES_COMMAND_LINE, NULL);

  /* Not the usual path made from the ID, so that the ID can change without the resources. */
  g_application_set_resource_base_path (G_APPLICATION (self), "/bridge-crossing");
  return self;
}
