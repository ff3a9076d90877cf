#include "config.h"

#include "gui/application.h"

#include "core/store/disk.h"
#include "core/system/terminal.h"
#include "core/text/options.h"
#include "gui/compat/renderer.h"
#include "gui/compat/speech.h"
#include "gui/compat/window-icon.h"
#include "gui/desktop/settings.h"
#include "gui/desktop/theme.h"
#include "gui/feedback/sound.h"
#include "gui/window.h"

#include <glib-unix.h>
#include <glib/gi18n.h>
#include <locale.h>

/* Logging out, or Ctrl+C in a terminal, closes the window as the player would. */
static const int closing_signals[] = { SIGHUP, SIGINT, SIGTERM };

struct _BcApplication
{
  AdwApplication parent_instance;

  char *notice;
  GSettings *settings;
  BcHistoryStore *history;
  BcSession *session;
  BcSound *sound;
  BcWindow *window; /* NULL once it has closed */
  gboolean storing;
  guint signal_sources[G_N_ELEMENTS (closing_signals)];
};

G_DEFINE_FINAL_TYPE (BcApplication, bc_application, ADW_TYPE_APPLICATION)

/* The program ends when it has no window and nothing left to store. Until then it goes on
 * answering, so a launch in that time gets a new window. */
static void
on_busy_changed (BcApplication *self)
{
  if (self->storing == bc_history_store_is_busy (self->history))
    return;

  self->storing = !self->storing;
  if (self->storing)
    g_application_hold (G_APPLICATION (self));
  else
    g_application_release (G_APPLICATION (self));
}

static gboolean
close_window (gpointer data)
{
  BcApplication *self = data;

  if (self->window != NULL)
    gtk_window_destroy (GTK_WINDOW (self->window));
  return G_SOURCE_CONTINUE;
}

static void
on_quit (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  close_window (self);
}

static void
bc_application_window_removed (GtkApplication *application, GtkWindow *window)
{
  BcApplication *self = BC_APPLICATION (application);

  if (window == GTK_WINDOW (self->window))
    {
      g_action_map_remove_action (G_ACTION_MAP (window), "sound"); /* GTK 4.8 would leak it */
      self->window = NULL;
      bc_session_suspend (self->session);
    }

  GTK_APPLICATION_CLASS (bc_application_parent_class)->window_removed (application, window);
}

static void
add_shortcuts (BcApplication *self)
{
  static const struct
  {
    const char *action;
    const char *keys[3];
  } shortcuts[] = {
    { "app.quit", { "<Control>q" } },     { "window.close", { "<Control>w" } },
    { "win.new-game", { "<Control>n" } }, { "win.help", { "F1" } },
    { "win.hint", { "<Control>h" } },     { "win.run", { "<Control>r" } },
    { "win.undo", { "<Control>z" } },     { "win.redo", { "<Control><Shift>z", "<Control>y" } },
    { "win.trial", { "<Control>t" } },    { "win.opposite", { "<Control>o" } },
    { "win.keep", { "<Control>k" } },     { "win.explain", { "<Control>e" } },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (shortcuts); i++)
    gtk_application_set_accels_for_action (GTK_APPLICATION (self), shortcuts[i].action,
                                           shortcuts[i].keys);
}

/* Only the first instance needs these. GTK would exit too, with a less helpful message. */
static void
open_display_and_settings (BcApplication *self)
{
  GError *error = NULL;

  if (gtk_init_check ())
    self->settings = bc_settings_load (&error);
  else
    {
      setlocale (LC_MESSAGES, ""); /* the terminal has fonts of its own */
      bc_fail (&error, BC_ERROR_READ,
               _ ("There is no display. To play in this terminal, run bridge-crossing-cli."));
    }

  if (error != NULL)
    {
      bc_terminal_print (stderr, error->message);
      g_error_free (error);
      exit (EXIT_FAILURE);
    }
}

static void
bc_application_startup (GApplication *application)
{
  static const GActionEntry actions[] = { { "quit", on_quit } };
  BcApplication *self = BC_APPLICATION (application);
  g_autofree char *folder = NULL;

  open_display_and_settings (self);
  bc_window_icon_run_startup (application,
                              G_APPLICATION_CLASS (bc_application_parent_class)->startup);
  bc_theme_init ();
  bc_speech_init ();
  bc_renderer_check_driver (gdk_display_get_default ());

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  add_shortcuts (self);

  for (gsize i = 0; i < G_N_ELEMENTS (closing_signals); i++)
    self->signal_sources[i] = g_unix_signal_add (closing_signals[i], close_window, self);

  folder = bc_disk_get_folder ();
  self->history = bc_history_store_new (folder);
  self->session = bc_session_new (folder, self->settings, self->history);
  self->sound = bc_sound_new (self->settings);
  g_signal_connect_swapped (self->history, "notify::busy", G_CALLBACK (on_busy_changed), self);
}

static void
after_first_frame (gpointer data)
{
  BcApplication *self = data;

  if (self->window == NULL)
    return;

  bc_window_icon_set (GTK_WINDOW (self->window));
  bc_history_store_update (self->history);
  bc_sound_prepare (self->sound);
}

/* The first frame shares the processor with neither the history, however long, nor the sound. */
static gboolean
on_first_frame (GtkWidget *window, GdkFrameClock *clock, gpointer self)
{
  g_idle_add_once (after_first_frame, self);
  return G_SOURCE_REMOVE;
}

static void
add_sound (BcApplication *self)
{
  g_autoptr (GPropertyAction) action = g_property_action_new ("sound", self->sound, "enabled");

  g_action_map_add_action (G_ACTION_MAP (self->window), G_ACTION (action));
  g_signal_connect_object (bc_window_get_playback (self->window), "cue", G_CALLBACK (bc_sound_play),
                           self->sound, G_CONNECT_SWAPPED);
}

static void
open_window (BcApplication *self)
{
  self->window = bc_window_new (GTK_APPLICATION (self), self->session, self->history);
  add_sound (self);
  bc_settings_keep_size (self->settings, GTK_WINDOW (self->window));
  gtk_widget_add_tick_callback (GTK_WIDGET (self->window), on_first_frame, self, NULL);

  if (self->notice != NULL)
    bc_window_warn (self->window, self->notice);
  g_clear_pointer (&self->notice, g_free);

  bc_session_resume (self->session);
}

static void
bc_application_activate (GApplication *application)
{
  BcApplication *self = BC_APPLICATION (application);

  if (self->window == NULL)
    open_window (self);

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

  /* The plan comes first, so that a new window opens with it. */
  if (options->numbers != NULL)
    bc_plan_set_numbers (bc_session_get_plan (self->session), options->numbers);
  if (options->is_logic && !options->has_setup)
    g_object_set (bc_session_get_plan (self->session), "way",
                  bc_way_get_info (options->setup.way)->key, "grade",
                  bc_grade_get_info (options->grade)->key, NULL);

  g_application_activate (application);
  if (options->has_setup)
    bc_window_offer (self->window, &options->setup);

  return EXIT_SUCCESS;
}

static void
bc_application_shutdown (GApplication *application)
{
  BcApplication *self = BC_APPLICATION (application);

  close_window (self);
  g_signal_handlers_disconnect_by_data (self->history, self);
  g_clear_object (&self->sound);
  g_clear_object (&self->session);
  g_clear_object (&self->history);
  g_clear_object (&self->settings);

  for (gsize i = 0; i < G_N_ELEMENTS (closing_signals); i++)
    g_clear_handle_id (&self->signal_sources[i], g_source_remove);

  G_APPLICATION_CLASS (bc_application_parent_class)->shutdown (application);
}

static void
bc_application_finalize (GObject *object)
{
  g_free (BC_APPLICATION (object)->notice);

  G_OBJECT_CLASS (bc_application_parent_class)->finalize (object);
}

static void
bc_application_class_init (BcApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = bc_application_finalize;
  application_class->startup = bc_application_startup;
  application_class->activate = bc_application_activate;
  application_class->command_line = bc_application_command_line;
  application_class->shutdown = bc_application_shutdown;
  GTK_APPLICATION_CLASS (klass)->window_removed = bc_application_window_removed;
}

static void
bc_application_init (BcApplication *self)
{
}

BcApplication *
bc_application_new (const char *notice)
{
  BcApplication *self = g_object_new (BC_TYPE_APPLICATION, "application-id", APP_ID, "flags",
                                      G_APPLICATION_HANDLES_COMMAND_LINE, NULL);

  self->notice = g_strdup (notice);

  /* With a path, GTK would wait for the icon theme to load, add our icons, and load it again, all
   * before the first frame. desktop/theme.c adds the style sheet and the icons instead. */
  g_application_set_resource_base_path (G_APPLICATION (self), NULL);
  return self;
}
