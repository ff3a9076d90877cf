#include "config.h"

#include "gui/window-private.h"

#include "gui/compat/dialog.h"
#include "gui/compat/stack.h"
#include "gui/compat/style.h"
#include "gui/pages/dialogs.h"
#include "gui/pages/journey-page.h"
#include "gui/panels/crossing-panel.h"
#include "gui/panels/explain-panel.h"
#include "gui/panels/puzzle-panel.h"
#include "gui/panels/result-panel.h"
#include "gui/panels/start-panel.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE (BcWindow, bc_window, ADW_TYPE_APPLICATION_WINDOW)

/* ---- Routing ---- */

/* The controls are new, so a second click or Enter was meant for the old ones. After a step, so was
 * a click anywhere, because the old ones are still in the picture. */
static void
on_default_focus_changed (BcWindow *self, GParamSpec *pspec, BcView *page)
{
  const BcGame *game = bc_session_get_game (self->session);

  if (GTK_WIDGET (page) != gtk_stack_get_visible_child (self->pages))
    return;

  bc_focus_mover_move (self->focus_mover, bc_view_get_default_focus (page));
  bc_input_guard_arm (
      self->guard, game != NULL && (game->phase == BC_PHASE_FALLEN || game->phase == BC_PHASE_WON));
}

void
bc_window_show_page (BcWindow *self, GtkWidget *page)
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
  bc_presence_set_has_page (self->presence, !BC_IS_GAME_PAGE (page));
  bc_window_update_actions (self);
}

void
bc_window_show_journey (BcWindow *self)
{
  GtkWidget *page = bc_view_find (self->pages, BC_TYPE_JOURNEY_PAGE);

  bc_history_store_update (self->history);
  bc_window_show_page (
      self, page != NULL ? page : bc_journey_page_new (bc_session_get_progress (self->session)));
}

void
bc_window_show_panel (BcWindow *self, GType type)
{
  bc_game_page_show_panel (self->game_page, type);
  bc_window_show_page (self, GTK_WIDGET (self->game_page));
}

void
bc_window_show_game (BcWindow *self)
{
  const BcGame *game = bc_session_get_game (self->session);

  if (game == NULL)
    bc_window_show_panel (self, BC_TYPE_START_PANEL);
  else if (bc_hinter_get_sheet (bc_session_get_hinter (self->session)) != NULL)
    bc_window_show_panel (self, BC_TYPE_EXPLAIN_PANEL);
  else if (bc_game_is_over (game))
    bc_window_show_panel (self, BC_TYPE_RESULT_PANEL);
  else
    bc_window_show_panel (self, bc_game_has_pencil (game) ? BC_TYPE_PUZZLE_PANEL
                                                          : BC_TYPE_CROSSING_PANEL);
}

static void
set_dialog (BcWindow *self, GtkWidget *dialog)
{
  self->dialog = dialog;
  g_object_set (self->toaster, "held", dialog != NULL, NULL);
  bc_window_update_actions (self);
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

/* The control that has the focus may have nothing left to do. */
static void
update_controls (BcWindow *self)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self));
  g_autoptr (GtkWidget) held = focus != NULL ? g_object_ref (focus) : NULL;

  bc_window_update_actions (self);
  if (held != NULL && !(gtk_widget_is_sensitive (held) && gtk_widget_get_mapped (held)))
    bc_focus_mover_move (self->focus_mover, bc_view_get_default_focus (BC_VIEW (
                                                gtk_stack_get_visible_child (self->pages))));
}

/* Another program can end the game that a dialog is asking about. */
static void
follow_game (BcWindow *self)
{
  if (bc_session_get_game (self->session) != NULL && !bc_session_is_playing (self->session))
    close_dialog (self);
  update_controls (self);
  bc_window_show_game (self);
}

/* A game can follow another on the same panel, and must not inherit its focus. */
static void
on_opened (BcWindow *self)
{
  follow_game (self);
  if (bc_session_get_game (self->session) != NULL)
    on_default_focus_changed (self, NULL, BC_VIEW (self->game_page));
}

void
bc_window_show_dialog (BcWindow *self, GtkWidget *dialog)
{
  close_dialog (self);
  bc_dialog_present (dialog, GTK_WINDOW (self), G_CALLBACK (on_dialog_closed));
  set_dialog (self, dialog);
}

BcOpening
bc_window_request (BcWindow *self, const BcRequest *request)
{
  BcOpening opens;

  bc_game_page_close_menu (self->game_page);
  close_dialog (self);

  opens = bc_session_request (self->session, request);
  if (opens == BC_OPENS_PLAYING || opens == BC_OPENS_NOTHING)
    bc_window_show_game (self);
  if (opens == BC_OPENS_NOTHING)
    bc_window_show_dialog (self, bc_give_up_dialog_new (self->session, request));
  return opens;
}

void
bc_window_leave_game (BcWindow *self, gboolean for_journey)
{
  g_autoptr (BcGame) game = NULL;

  g_object_get (self->session, "game", &game, NULL);
  bc_window_request (self, &(BcRequest){ 0 });
  if (for_journey)
    bc_window_show_journey (self);
  if (game != NULL && game->is_set_aside && bc_game_has_begun (game))
    bc_toaster_answer (self->toaster, _ ("Set aside. Open it again to go on."));
}

void
bc_window_offer (BcWindow *self, const BcSetup *setup)
{
  g_return_if_fail (BC_IS_WINDOW (self));

  bc_window_request (self, &(BcRequest){ *setup });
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

/* ---- The object ---- */

static void
bc_window_realize (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (bc_window_parent_class)->realize (widget);

  bc_style_keep_text_in_bounds (GTK_NATIVE (widget));
}

/* A closed window can linger while something holds it, and must not act on the next one's game. */
static void
bc_window_unrealize (GtkWidget *widget)
{
  BcWindow *self = BC_WINDOW (widget);

  self->dialog = NULL;
  g_signal_handlers_disconnect_by_data (self->session, self);

  /* GTK 4.8 would leak it, and the session. */
  g_action_map_remove_action (G_ACTION_MAP (self), "aid");

  GTK_WIDGET_CLASS (bc_window_parent_class)->unrealize (widget);
}

static void
bc_window_finalize (GObject *object)
{
  BcWindow *self = BC_WINDOW (object);

  bc_input_guard_free (self->guard);
  g_object_unref (self->focus_mover);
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

  bc_window_class_install_actions (widget_class);
}

static void
bc_window_init (BcWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  bc_window_add_actions (self);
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
  self->focus_mover = bc_focus_mover_new (GTK_WINDOW (self), self->announcer);
  self->presence = bc_presence_attach (GTK_WINDOW (self), session);
  self->guard = bc_input_guard_new (GTK_WINDOW (self));
  self->game_page = BC_GAME_PAGE (bc_game_page_new (session, self->playback));
  self->keyboard = bc_keyboard_attach (GTK_WINDOW (self), session, self->playback, self->guard,
                                       BC_DECK (bc_game_page_get_deck (self->game_page)));

  aid = g_property_action_new ("aid", session, "aid");
  g_action_map_add_action (G_ACTION_MAP (self), G_ACTION (aid));

  g_signal_connect_swapped (session, "opened", G_CALLBACK (on_opened), self);
  g_signal_connect_swapped (session, "applied", G_CALLBACK (follow_game), self);
  g_signal_connect_swapped (session, "notify::aid", G_CALLBACK (bc_window_update_actions), self);
  g_signal_connect_object (bc_session_get_tutor (session), "notify::lesson",
                           G_CALLBACK (update_controls), self, G_CONNECT_SWAPPED);
  g_signal_connect_swapped (session, "failed", G_CALLBACK (on_storage_failed), self);
  g_signal_connect_object (history, "transferred", G_CALLBACK (bc_toaster_answer), self->toaster,
                           G_CONNECT_SWAPPED);
  g_signal_connect_swapped (self->toaster, "posted", G_CALLBACK (bc_announcer_say),
                            self->announcer);

  bc_window_show_page (self, GTK_WIDGET (self->game_page));
  return self;
}
