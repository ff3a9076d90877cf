#include "config.h"

#include "gui/window.h"

#include "gui/compat.h"
#include "gui/keyboard.h"
#include "gui/narration.h"
#include "gui/speech.h"
#include "gui/stage.h"
#include "gui/toaster.h"
#include "gui/views/views.h"

#include <glib/gi18n.h>

#define INTRODUCTION_MS 700

struct _BcWindow
{
  AdwApplicationWindow parent_instance;

  BcDeck *pages;
  BcStage *stage;
  BcToaster *toaster;

  BcSession *session;
  BcReflex *reflex;
  GtkWidget *home;      /* where the focus was last sent */
  gboolean owes_speech; /* the latest move has not been announced yet */
  gboolean spoke_of_record;
  guint introduction;
  gboolean asking;       /* whether to give up the game in progress */
  BcSetup *offered_game; /* what for; NULL for Start */
};

G_DEFINE_FINAL_TYPE (BcWindow, bc_window, ADW_TYPE_APPLICATION_WINDOW)

/* The page on the screen, or if that is the stage, its panel. */
static BcView *
get_view (BcWindow *self)
{
  GtkWidget *page = bc_deck_get_shown (self->pages);

  return BC_VIEW (BC_IS_VIEW (page) ? page : bc_deck_get_shown (bc_stage_get_panels (self->stage)));
}

static void
refresh (BcWindow *self)
{
  const BcGame *game = bc_session_get_game (self->session);
  BcBoard *board = bc_stage_get_board (self->stage);
  gboolean set_record = bc_session_has_set_record (self->session);
  GtkWidget *old_home = self->home;

  if (game != NULL)
    bc_board_show_game (board, game, bc_session_get_aid (self->session));
  else
    bc_board_show_empty (board, bc_session_get_length (self->session));

  bc_view_refresh (get_view (self));
  self->home = bc_view_get_home (get_view (self));

  /* Before the focus moves, or it would be said twice. News of a record comes after the result. */
  if (game != NULL && (self->owes_speech || set_record != self->spoke_of_record))
    {
      g_autofree char *speech = bc_narrate_game (game, set_record);

      bc_speech_say (self->home != old_home ? self->home : gtk_window_get_focus (GTK_WINDOW (self)),
                     speech);
    }
  self->owes_speech = FALSE;
  self->spoke_of_record = set_record;

  if (self->home != old_home)
    {
      gtk_widget_grab_focus (self->home);
      bc_reflex_arm (self->reflex, game != NULL && game->phase == BC_PHASE_FALLEN);
    }
}

/* Views are built when they are first needed. */
static void
show_in (BcWindow *self, BcDeck *deck, GType type)
{
  GtkWidget *view = bc_deck_find (deck, type);

  bc_deck_show (deck, view != NULL ? view : bc_view_new (type, self->session));
  bc_toaster_hide_passing (self->toaster);
  refresh (self);
}

static void
show_panel (BcWindow *self, GType type)
{
  bc_deck_show (self->pages, GTK_WIDGET (self->stage));
  show_in (self, bc_stage_get_panels (self->stage), type);
}

/* Shows the panel that the state of the game calls for. */
static void
show_game (BcWindow *self)
{
  const BcGame *game = bc_session_get_game (self->session);

  if (game == NULL)
    show_panel (self, BC_TYPE_START_VIEW);
  else
    show_panel (self, bc_game_is_over (game) ? BC_TYPE_RESULT_VIEW : BC_TYPE_CROSSING_VIEW);
}

static void
on_moved (BcWindow *self)
{
  self->owes_speech = TRUE;
  show_game (self);
}

static void
on_storage_failed (BcWindow *self, const GError *error)
{
  bc_toaster_show (self->toaster, error->message, BC_TOAST_LASTING);
}

static void
on_give_up_answered (GtkWidget *widget, gboolean accepted)
{
  BcWindow *self = BC_WINDOW (widget);

  self->asking = FALSE;
  if (accepted)
    bc_session_begin (self->session, self->offered_game);
}

void
bc_window_offer (BcWindow *self, const BcSetup *setup)
{
  const BcQuestion question = {
    .heading = _ ("Give Up This Crossing?"),
    .body = _ ("To start another game, this one must end. It will count as a failure."),
    .cancel = _ ("Keep Playing"),
    .accept = _ ("Give Up"),
  };

  if (!bc_session_is_playing (self->session))
    {
      bc_session_begin (self->session, setup);
      return;
    }

  show_game (self);
  if (setup != NULL
      && bc_bridge_equal (setup->bridge, bc_session_get_game (self->session)->setup.bridge))
    return;

  /* A later offer takes the place of one that is still being asked about. */
  g_free (self->offered_game);
  self->offered_game = g_memdup2 (setup, sizeof *setup);

  if (!self->asking)
    bc_compat_ask (GTK_WIDGET (self), &question, on_give_up_answered);
  self->asking = TRUE;
}

static void
on_command (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  /* Each action's name starts with its command's letter. */
  char letter = g_ascii_toupper (g_action_get_name (G_ACTION (action))[0]);

  bc_session_send (BC_WINDOW (data)->session, (BcCommand) letter);
}

static void
on_new_game (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  if (!bc_compat_has_dialog (data))
    bc_window_offer (data, NULL);
}

static void
on_records (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  BcWindow *self = data;

  bc_archive_read (bc_session_get_archive (self->session));
  show_in (self, self->pages, BC_TYPE_RECORDS_VIEW);
}

static void
on_help (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  if (!bc_compat_has_dialog (data))
    show_in (data, BC_WINDOW (data)->pages, BC_TYPE_HELP_VIEW);
}

static void
on_about (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  if (!bc_compat_has_dialog (data))
    bc_compat_show_about (data);
}

/* What the views ask of the window. Unlike the win actions, other programs cannot see these. */
static void
on_view_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  BcWindow *self = BC_WINDOW (widget);

  if (g_str_equal (name, "toast.post"))
    bc_toaster_show (self->toaster, g_variant_get_string (parameter, NULL), BC_TOAST_PASSING);
  else if (g_str_equal (name, "view.code"))
    show_panel (self, BC_TYPE_CODE_VIEW);
  else if (g_str_equal (name, "view.party"))
    show_panel (self, BC_TYPE_PARTY_VIEW);
  else
    show_game (self);
}

/* A screen reader cannot hear a program until a moment after it starts, so it misses the first
 * focus. If the player is still waiting by then, that is given again. */
static void
introduce (gpointer data)
{
  BcWindow *self = data;

  self->introduction = 0;
  if (bc_reflex_has_seen_input (self->reflex) || bc_compat_has_dialog (GTK_WINDOW (self)))
    return;

  gtk_window_set_focus (GTK_WINDOW (self), NULL);
  self->home = NULL;
  self->owes_speech = TRUE;
  refresh (self);
  bc_toaster_repeat (self->toaster);
}

static void
read_history (gpointer data)
{
  g_autoptr (BcArchive) archive = data;

  bc_archive_read (archive);
}

/* However long the history is, the first frame does not share the processor with it. */
static gboolean
on_first_frame (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  BcWindow *self = BC_WINDOW (widget);

  g_idle_add_once (read_history, g_object_ref (bc_session_get_archive (self->session)));
  self->introduction = g_timeout_add_once (INTRODUCTION_MS, introduce, self);
  return G_SOURCE_REMOVE;
}

static void
save_size (BcWindow *self)
{
  GSettings *settings = bc_session_get_settings (self->session);
  g_autoptr (GVariant) old = g_settings_get_value (settings, "window");
  g_autoptr (GVariant) now = NULL;
  int width;
  int height;

  gtk_window_get_default_size (GTK_WINDOW (self), &width, &height);
  now = g_variant_ref_sink (
      g_variant_new ("(iib)", width, height, gtk_window_is_maximized (GTK_WINDOW (self))));
  if (!g_variant_equal (old, now))
    g_settings_set_value (settings, "window", now);
}

static void
restore_size (BcWindow *self)
{
  gboolean maximized;
  int width;
  int height;

  g_settings_get (bc_session_get_settings (self->session), "window", "(iib)", &width, &height,
                  &maximized);
  g_object_set (self, "default-width", CLAMP (width, 1, G_MAXINT16), "default-height",
                CLAMP (height, 1, G_MAXINT16), "maximized", maximized, NULL);
}

/* Shells find the icon through the desktop entry; plain X11 window managers need it on the window.
 * Naming it would load an SVG library, at a cost of 8 MB and a tenth of the start-up time. */
static void
bc_window_realize (GtkWidget *widget)
{
  g_autoptr (GdkTexture) icon = gdk_texture_new_from_resource ("/bridge-crossing/icon-64.png");

  GTK_WIDGET_CLASS (bc_window_parent_class)->realize (widget);
  gdk_toplevel_set_icon_list (GDK_TOPLEVEL (gtk_native_get_surface (GTK_NATIVE (widget))),
                              &(GList){ .data = icon });
}

/* Every way of closing the window passes here, with the widgets still whole. */
static void
bc_window_unrealize (GtkWidget *widget)
{
  BcWindow *self = BC_WINDOW (widget);

  save_size (self);
  g_clear_handle_id (&self->introduction, g_source_remove);
  g_signal_handlers_disconnect_by_data (self->session, self);
  g_signal_handlers_disconnect_by_data (bc_session_get_archive (self->session), self);

  GTK_WIDGET_CLASS (bc_window_parent_class)->unrealize (widget);
}

static void
bc_window_finalize (GObject *object)
{
  BcWindow *self = BC_WINDOW (object);

  bc_reflex_free (self->reflex);
  g_object_unref (self->session);
  g_free (self->offered_game);

  G_OBJECT_CLASS (bc_window_parent_class)->finalize (object);
}

static void
bc_window_class_init (BcWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = bc_window_finalize;
  widget_class->realize = bc_window_realize;
  widget_class->unrealize = bc_window_unrealize;

  g_type_ensure (BC_TYPE_DECK);
  g_type_ensure (BC_TYPE_STAGE);
  g_type_ensure (BC_TYPE_TOASTER);
  gtk_widget_class_set_template_from_resource (widget_class, "/bridge-crossing/window.ui");
  gtk_widget_class_bind_template_child (widget_class, BcWindow, pages);
  gtk_widget_class_bind_template_child (widget_class, BcWindow, stage);
  gtk_widget_class_bind_template_child (widget_class, BcWindow, toaster);

  gtk_widget_class_install_action (widget_class, "toast.post", "s", on_view_action);
  gtk_widget_class_install_action (widget_class, "view.code", NULL, on_view_action);
  gtk_widget_class_install_action (widget_class, "view.party", NULL, on_view_action);
  gtk_widget_class_install_action (widget_class, "view.back", NULL, on_view_action);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "view.back", NULL);
}

static void
bc_window_init (BcWindow *self)
{
  static const GActionEntry actions[] = {
    { "up", on_command },   { "down", on_command },      { "retry", on_command },
    { "quit", on_command }, { "new-game", on_new_game }, { "records", on_records },
    { "help", on_help },    { "about", on_about },
  };

  gtk_widget_init_template (GTK_WIDGET (self));
  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  self->reflex = bc_reflex_new (GTK_WINDOW (self));
}

BcWindow *
bc_window_new (GtkApplication *application, BcSession *session)
{
  BcWindow *self = g_object_new (BC_TYPE_WINDOW, "application", application, NULL);
  g_autoptr (GAction) aid = g_settings_create_action (bc_session_get_settings (session), "aid");

  self->session = g_object_ref (session);
  g_signal_connect_swapped (session, "moved", G_CALLBACK (on_moved), self);
  g_signal_connect_swapped (session, "changed", G_CALLBACK (refresh), self);
  g_signal_connect_swapped (bc_session_get_archive (session), "failed",
                            G_CALLBACK (on_storage_failed), self);

  g_action_map_add_action (G_ACTION_MAP (self), aid);
  bc_keyboard_attach (GTK_WINDOW (self), GTK_WIDGET (self->stage), session, self->reflex);
  gtk_widget_add_tick_callback (GTK_WIDGET (self), on_first_frame, NULL, NULL);
  restore_size (self);
  return self;
}
