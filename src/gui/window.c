#include "gui/window.h"

#include "core/code.h"
#include "gui/compat/dialog.h"
#include "gui/compat/stack.h"
#include "gui/compat/visibility.h"
#include "gui/feedback/announcer.h"
#include "gui/feedback/toaster.h"
#include "gui/input/keyboard.h"
#include "gui/pages/dialogs.h"
#include "gui/pages/game-page.h"
#include "gui/pages/help-page.h"
#include "gui/pages/records-page.h"
#include "gui/panels/crossing-panel.h"
#include "gui/panels/players-panel.h"
#include "gui/panels/result-panel.h"
#include "gui/panels/start-panel.h"

struct _BcWindow
{
  AdwApplicationWindow parent_instance;

  GtkStack *pages;
  BcToaster *toaster;
  BcGamePage *game_page;
  GtkWidget *dialog; /* the one that is open, or NULL */

  BcSession *session;
  BcHistoryStore *history;
  BcPlayback *playback;
  BcAnnouncer *announcer;
  BcInputGuard *guard;
  BcKeyboard *keyboard;
};

G_DEFINE_FINAL_TYPE (BcWindow, bc_window, ADW_TYPE_APPLICATION_WINDOW)

/* ---- What is legal ---- */

static void
enable (BcWindow *self, const char *name, gboolean enabled)
{
  g_simple_action_set_enabled (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), name)), enabled);
}

static void
update_actions (BcWindow *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkWidget *page = gtk_stack_get_visible_child (self->pages);
  GType panel = bc_game_page_get_panel_type (self->game_page);
  gboolean no_dialog = self->dialog == NULL;
  gboolean has_game = bc_session_get_game (self->session) != NULL;
  gboolean can_start = BC_IS_GAME_PAGE (page) && !has_game;
  gboolean is_over = BC_IS_GAME_PAGE (page) && has_game && !bc_session_is_playing (self->session);

  enable (self, "up", bc_session_can_apply (self->session, BC_COMMAND_UP));
  enable (self, "down", bc_session_can_apply (self->session, BC_COMMAND_DOWN));
  enable (self, "run", bc_session_can_run (self->session));
  enable (self, "hint", bc_coach_can_help (bc_session_get_coach (self->session)));
  enable (self, "retry", bc_session_can_apply (self->session, BC_COMMAND_RETRY));
  enable (self, "quit", bc_session_can_apply (self->session, BC_COMMAND_QUIT));
  enable (self, "new-game", no_dialog);
  enable (self, "play-again", no_dialog && is_over);
  enable (self, "same-bridge", no_dialog && is_over);
  enable (self, "records", no_dialog);
  enable (self, "help", no_dialog);
  enable (self, "about", no_dialog);

  gtk_widget_action_set_enabled (widget, "start.game", can_start);
  gtk_widget_action_set_enabled (widget, "view.back",
                                 !BC_IS_GAME_PAGE (page)
                                     || (can_start && panel != BC_TYPE_START_PANEL)
                                     || bc_session_has_game_aside (self->session));
  gtk_widget_action_set_enabled (widget, "game.leave", has_game && no_dialog);
  gtk_widget_action_set_enabled (widget, "history.clear", BC_IS_RECORDS_PAGE (page));

  bc_keyboard_set_enabled (self->keyboard, no_dialog && BC_IS_GAME_PAGE (page));
}

/* ---- Routing ---- */

static void
update_clock (BcWindow *self)
{
  bc_session_set_seen (self->session, BC_IS_GAME_PAGE (gtk_stack_get_visible_child (self->pages))
                                          && !bc_visibility_is_hidden (GTK_WINDOW (self)));
}

/* The controls are new, so a second click or Enter was meant for the old ones. After a step, so was
 * a click anywhere, because the old ones are still in the picture. */
static void
on_default_focus_changed (BcWindow *self, GParamSpec *pspec, BcView *page)
{
  const BcGame *game = bc_session_get_game (self->session);

  if (GTK_WIDGET (page) != gtk_stack_get_visible_child (self->pages))
    return;

  bc_announcer_move_focus (self->announcer, bc_view_get_default_focus (page));
  bc_input_guard_arm (
      self->guard, game != NULL && (game->phase == BC_PHASE_FALLEN || game->phase == BC_PHASE_WON));
}

static void
show_page (BcWindow *self, GtkWidget *page)
{
  if (gtk_widget_get_parent (page) == NULL)
    {
      g_signal_connect_object (page, "notify::default-focus", G_CALLBACK (on_default_focus_changed),
                               self, G_CONNECT_SWAPPED);
      g_object_bind_property (self->toaster, "height", page, "covered", G_BINDING_SYNC_CREATE);
    }

  if (page != gtk_stack_get_visible_child (self->pages))
    {
      bc_stack_show (self->pages, page);
      on_default_focus_changed (self, NULL, BC_VIEW (page));
    }

  bc_toaster_drop_answer (self->toaster);
  update_clock (self);
  update_actions (self);
}

static void
show_panel (BcWindow *self, GType type)
{
  bc_game_page_show_panel (self->game_page, type);
  show_page (self, GTK_WIDGET (self->game_page));
}

static void
show_game (BcWindow *self)
{
  const BcGame *game = bc_session_get_game (self->session);

  if (game == NULL)
    show_panel (self, BC_TYPE_START_PANEL);
  else
    show_panel (self, bc_game_is_over (game) ? BC_TYPE_RESULT_PANEL : BC_TYPE_CROSSING_PANEL);
}

static void
set_dialog (BcWindow *self, GtkWidget *dialog)
{
  self->dialog = dialog;
  g_object_set (self->toaster, "held", dialog != NULL, NULL);
  update_actions (self);
}

static void
on_dialog_closed (BcWindow *self, GtkWidget *dialog)
{
  if (dialog != self->dialog)
    return;

  set_dialog (self, NULL);
  bc_input_guard_arm (self->guard, FALSE); /* a second Enter or Escape was meant for the dialog */
}

static void
close_dialog (BcWindow *self)
{
  if (self->dialog != NULL)
    bc_dialog_close (self->dialog);
}

/* Another program can end the game that a dialog is asking about. */
static void
on_game_changed (BcWindow *self)
{
  if (bc_session_get_game (self->session) != NULL && !bc_session_is_playing (self->session))
    close_dialog (self);
  show_game (self);
}

static void
show_dialog (BcWindow *self, GtkWidget *dialog)
{
  close_dialog (self);
  bc_dialog_present (dialog, GTK_WINDOW (self), G_CALLBACK (on_dialog_closed));
  set_dialog (self, dialog);
}

/* Asks first, if a game would be lost. */
static void
replace_game (BcWindow *self, const BcSetup *setup)
{
  bc_session_end_review (self->session);

  if (!bc_session_is_playing (self->session)
      || bc_game_is_untouched (bc_session_get_game (self->session)))
    {
      bc_session_begin (self->session, setup);
      return;
    }

  show_game (self);
  show_dialog (self, bc_give_up_dialog_new (self->session, setup));
}

/* Before the first step, the same bridge can still be had as a challenge, or with its clues. */
static gboolean
is_in_progress (BcWindow *self, const BcSetup *setup)
{
  const BcGame *game = bc_session_get_game (self->session);
  gboolean asks_more = setup->is_challenge || bc_way_has_hints (setup->way);

  return bc_session_is_playing (self->session)
         && bc_bridge_equal (setup->bridge, game->setup.bridge)
         && !(asks_more && bc_game_is_untouched (game));
}

void
bc_window_offer (BcWindow *self, const BcSetup *setup)
{
  g_return_if_fail (BC_IS_WINDOW (self));

  bc_game_page_close_menu (self->game_page);
  close_dialog (self);
  bc_session_end_review (self->session);

  if (setup != NULL && is_in_progress (self, setup))
    show_game (self);
  else if (setup == NULL || !bc_session_review_daily (self->session, setup))
    replace_game (self, setup);
}

BcPlayback *
bc_window_get_playback (BcWindow *self)
{
  g_return_val_if_fail (BC_IS_WINDOW (self), NULL);

  return self->playback;
}

void
bc_window_warn (BcWindow *self, const char *text)
{
  g_return_if_fail (BC_IS_WINDOW (self));

  bc_toaster_warn (self->toaster, text);
}

static void
on_storage_failed (BcWindow *self, const GError *error)
{
  bc_window_warn (self, error->message);
}

/* ---- The "win" actions. Other programs use them over D-Bus, so their names stay. ---- */

static void
on_up (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  bc_session_apply (BC_WINDOW (self)->session, BC_COMMAND_UP);
}

static void
on_down (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  bc_session_apply (BC_WINDOW (self)->session, BC_COMMAND_DOWN);
}

static void
on_run (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  bc_session_run (BC_WINDOW (self)->session);
}

static void
on_hint (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  bc_coach_help (bc_session_get_coach (BC_WINDOW (self)->session));
}

static void
on_retry (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  bc_session_apply (BC_WINDOW (self)->session, BC_COMMAND_RETRY);
}

static void
on_quit (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  bc_session_apply (BC_WINDOW (self)->session, BC_COMMAND_QUIT);
}

static void
on_new_game (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  bc_window_offer (self, NULL);
}

static void
on_play_again (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  BcSession *session = BC_WINDOW (self)->session;
  BcSetup setup =
      bc_plan_take_sequel (bc_session_get_plan (session), bc_session_get_game (session));

  replace_game (self, &setup);
}

static void
on_same_bridge (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  BcSetup setup = bc_game_get_sequel (bc_session_get_game (BC_WINDOW (self)->session), TRUE);

  replace_game (self, &setup);
}

static void
on_records (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  BcWindow *self = data;
  GtkWidget *page = bc_view_find (self->pages, BC_TYPE_RECORDS_PAGE);

  bc_history_store_update (self->history);
  show_page (self, page != NULL ? page : bc_records_page_new (self->history));
}

static void
on_help (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  BcWindow *self = data;
  GtkWidget *page = bc_view_find (self->pages, BC_TYPE_HELP_PAGE);

  show_page (self, page != NULL ? page : g_object_new (BC_TYPE_HELP_PAGE, NULL));
}

static void
on_about (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  show_dialog (self, bc_about_dialog_new ());
}

/* ---- The actions of pages and panels. They are not on D-Bus, but a screen reader can activate
 * any that is enabled and takes no parameter. ---- */

/* A way that does not take that many players asks how many there are. */
static void
on_start_game (GtkWidget *widget, const char *name, GVariant *parameter)
{
  BcWindow *self = BC_WINDOW (widget);
  BcPlan *plan = bc_session_get_plan (self->session);
  guint players = g_variant_get_uint32 (parameter);

  if (bc_way_takes_players (bc_plan_get_way (plan), players))
    {
      BcSetup setup = bc_plan_take_setup (plan, players);

      bc_window_offer (self, &setup);
    }
  else
    show_panel (self, bc_way_takes_players (bc_plan_get_way (plan), 1) ? BC_TYPE_START_PANEL
                                                                       : BC_TYPE_PLAYERS_PANEL);
}

static void
on_game_pencil (GtkWidget *widget, const char *name, GVariant *parameter)
{
  guint step;
  guint pane;

  g_variant_get (parameter, "(uu)", &step, &pane);
  bc_session_pencil (BC_WINDOW (widget)->session, step, pane);
}

static void
on_view_back (GtkWidget *widget, const char *name, GVariant *parameter)
{
  BcWindow *self = BC_WINDOW (widget);

  /* Back from the question of players, a pasted game is dropped. */
  if (bc_game_page_get_panel_type (self->game_page) == BC_TYPE_PLAYERS_PANEL)
    g_object_set (bc_session_get_plan (self->session), "source", BC_SOURCE_NEW, NULL);

  bc_session_end_review (self->session);
  show_game (self);
}

static void
on_game_leave (GtkWidget *widget, const char *name, GVariant *parameter)
{
  if (bc_session_has_game_aside (BC_WINDOW (widget)->session))
    on_view_back (widget, name, parameter);
  else
    bc_window_offer (BC_WINDOW (widget), NULL);
}

/* It is played in the way that Start has, unless that needs several players. */
static void
on_history_daily (GtkWidget *widget, const char *name, GVariant *day)
{
  BcWindow *self = BC_WINDOW (widget);
  BcWay way = bc_plan_get_way (bc_session_get_plan (self->session));
  BcSetup setup = bc_setup_for_day (g_variant_get_uint32 (day));

  setup.way = bc_way_takes_players (way, 1) ? way : setup.way;
  bc_window_offer (self, &setup);
}

static void
on_history_review (GtkWidget *widget, const char *name, GVariant *id)
{
  BcWindow *self = BC_WINDOW (widget);
  const BcRecords *records = bc_history_store_get_records (self->history);

  for (guint i = 0; records != NULL && i < records->n_recent; i++)
    if (records->recent[i].game->setup.id == g_variant_get_uint64 (id))
      bc_session_review (self->session, records->recent[i].game);
}

static void
on_history_clear (GtkWidget *widget, const char *name, GVariant *parameter)
{
  show_dialog (BC_WINDOW (widget), bc_clear_history_dialog_new (BC_WINDOW (widget)->session));
}

static void
on_toast_show (GtkWidget *widget, const char *name, GVariant *text)
{
  bc_toaster_answer (BC_WINDOW (widget)->toaster, g_variant_get_string (text, NULL));
}

/* ---- The object ---- */

static void
bc_window_realize (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (bc_window_parent_class)->realize (widget);

  g_signal_connect_swapped (gtk_native_get_surface (GTK_NATIVE (widget)), "notify::state",
                            G_CALLBACK (update_clock), widget);
}

/* A closed window can linger while something holds it, and must not act on the next one's game. */
static void
bc_window_unrealize (GtkWidget *widget)
{
  BcWindow *self = BC_WINDOW (widget);

  self->dialog = NULL;
  g_signal_handlers_disconnect_by_data (self->session, self);
  g_signal_handlers_disconnect_by_func (gtk_native_get_surface (GTK_NATIVE (self)), update_clock,
                                        self);
  g_action_map_remove_action (G_ACTION_MAP (self),
                              "aid"); /* GTK 4.8 would leak it, and the session */

  GTK_WIDGET_CLASS (bc_window_parent_class)->unrealize (widget);
}

static void
bc_window_finalize (GObject *object)
{
  BcWindow *self = BC_WINDOW (object);

  bc_input_guard_free (self->guard);
  g_object_unref (self->announcer);
  g_object_unref (self->playback);
  g_object_unref (self->history);
  g_object_unref (self->session);

  G_OBJECT_CLASS (bc_window_parent_class)->finalize (object);
}

static void
bc_window_class_init (BcWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = bc_window_finalize;
  widget_class->realize = bc_window_realize;
  widget_class->unrealize = bc_window_unrealize;

  g_type_ensure (BC_TYPE_TOASTER);
  gtk_widget_class_set_template_from_resource (widget_class, "/bridge-crossing/window.ui");
  gtk_widget_class_bind_template_child (widget_class, BcWindow, pages);
  gtk_widget_class_bind_template_child (widget_class, BcWindow, toaster);

  gtk_widget_class_install_action (widget_class, "start.game", "u", on_start_game);
  gtk_widget_class_install_action (widget_class, "game.pencil", "(uu)", on_game_pencil);
  gtk_widget_class_install_action (widget_class, "view.back", NULL, on_view_back);
  gtk_widget_class_install_action (widget_class, "game.leave", NULL, on_game_leave);
  gtk_widget_class_install_action (widget_class, "history.daily", "u", on_history_daily);
  gtk_widget_class_install_action (widget_class, "history.review", "t", on_history_review);
  gtk_widget_class_install_action (widget_class, "history.clear", NULL, on_history_clear);
  gtk_widget_class_install_action (widget_class, "toast.show", "s", on_toast_show);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "view.back", NULL);
}

static void
bc_window_init (BcWindow *self)
{
  static const GActionEntry actions[] = {
    { "up", on_up },
    { "down", on_down },
    { "retry", on_retry },
    { "quit", on_quit },
    { "new-game", on_new_game },
    { "records", on_records },
    { "help", on_help },
    { "about", on_about },
    { "run", on_run },
    { "hint", on_hint },
    { "play-again", on_play_again },
    { "same-bridge", on_same_bridge },
  };

  gtk_widget_init_template (GTK_WIDGET (self));
  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
}

BcWindow *
bc_window_new (GtkApplication *application, BcSession *session, BcHistoryStore *history)
{
  g_autoptr (GPropertyAction) aid = NULL;
  BcWindow *self;

  g_return_val_if_fail (BC_IS_SESSION (session), NULL);
  g_return_val_if_fail (BC_IS_HISTORY_STORE (history), NULL);

  self = g_object_new (BC_TYPE_WINDOW, "application", application, NULL);
  self->session = g_object_ref (session);
  self->history = g_object_ref (history);
  self->playback = bc_playback_new (session, GTK_WIDGET (self));
  self->announcer = bc_announcer_new (GTK_WINDOW (self), session);
  self->guard = bc_input_guard_new (GTK_WINDOW (self));
  self->keyboard = bc_keyboard_attach (GTK_WINDOW (self), session, self->guard);
  self->game_page = BC_GAME_PAGE (bc_game_page_new (session, self->playback));

  aid = g_property_action_new ("aid", session, "aid");
  g_action_map_add_action (G_ACTION_MAP (self), G_ACTION (aid));

  g_signal_connect_swapped (session, "notify::game", G_CALLBACK (on_game_changed), self);
  g_signal_connect_swapped (session, "notify::aid", G_CALLBACK (update_actions), self);
  g_signal_connect_swapped (session, "failed", G_CALLBACK (on_storage_failed), self);
  g_signal_connect_swapped (self->toaster, "posted", G_CALLBACK (bc_announcer_say),
                            self->announcer);

  show_page (self, GTK_WIDGET (self->game_page));
  return self;
}
