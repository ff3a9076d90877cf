#include "gui/window-private.h"

#include "core/game/daily.h"
#include "gui/pages/dialogs.h"
#include "gui/pages/help-page.h"
#include "gui/pages/records-page.h"
#include "gui/panels/players-panel.h"
#include "gui/panels/start-panel.h"

/* ---- What is legal ---- */

static void
enable (BcWindow *self, const char *name, gboolean enabled)
{
  g_simple_action_set_enabled (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), name)), enabled);
}

static BcPencilTool
get_trial_tool (BcWindow *self)
{
  return bc_session_can_use (self->session, BC_TOOL_DROP) ? BC_TOOL_DROP : BC_TOOL_TRY;
}

void
bc_window_update_actions (BcWindow *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkWidget *page = gtk_stack_get_visible_child (self->pages);
  GType panel = bc_game_page_get_panel_type (self->game_page);
  gboolean no_dialog = self->dialog == NULL;
  gboolean has_game = bc_session_get_game (self->session) != NULL;
  gboolean is_open = no_dialog && BC_IS_GAME_PAGE (page);
  gboolean can_start = BC_IS_GAME_PAGE (page) && !has_game;
  gboolean asks_code =
      can_start && bc_plan_get_source (bc_session_get_plan (self->session)) == BC_SOURCE_CODE;
  gboolean is_over = BC_IS_GAME_PAGE (page) && has_game && !bc_session_is_playing (self->session);

  enable (self, "up", bc_session_can_apply (self->session, BC_COMMAND_UP));
  enable (self, "down", bc_session_can_apply (self->session, BC_COMMAND_DOWN));
  enable (self, "run", is_open && bc_session_can_run (self->session));
  enable (self, "hint", bc_session_can_help (self->session));
  enable (self, "undo", is_open && bc_session_can_use (self->session, BC_TOOL_UNDO));
  enable (self, "redo", is_open && bc_session_can_use (self->session, BC_TOOL_REDO));
  enable (self, "clear", is_open && bc_session_can_use (self->session, BC_TOOL_CLEAR));
  enable (self, "keep", is_open && bc_session_can_use (self->session, BC_TOOL_KEEP));
  enable (self, "trial", is_open && bc_session_can_use (self->session, get_trial_tool (self)));
  enable (self, "retry", bc_session_can_apply (self->session, BC_COMMAND_RETRY));
  enable (self, "quit", bc_session_can_apply (self->session, BC_COMMAND_QUIT));
  enable (self, "new-game", no_dialog);
  enable (self, "play-again", no_dialog && is_over);
  enable (self, "same-bridge", no_dialog && is_over);
  enable (self, "next-level", no_dialog && is_over);
  enable (self, "today", no_dialog);
  enable (self, "journey", no_dialog);
  enable (self, "daily", no_dialog);
  enable (self, "enter-code", no_dialog);
  enable (self, "records", no_dialog);
  enable (self, "help", no_dialog);
  enable (self, "about", no_dialog);

  gtk_widget_action_set_enabled (widget, "start.game", can_start);
  gtk_widget_action_set_enabled (widget, "view.back",
                                 !BC_IS_GAME_PAGE (page)
                                     || (can_start && panel != BC_TYPE_START_PANEL) || asks_code
                                     || bc_session_has_game_aside (self->session));
  gtk_widget_action_set_enabled (widget, "game.leave", (has_game || asks_code) && no_dialog);
  gtk_widget_action_set_enabled (widget, "history.clear", BC_IS_RECORDS_PAGE (page));
  gtk_widget_action_set_enabled (widget, "history.export", BC_IS_RECORDS_PAGE (page));
  gtk_widget_action_set_enabled (widget, "history.import", BC_IS_RECORDS_PAGE (page));

  bc_keyboard_set_enabled (self->keyboard, is_open);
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
  bc_session_help (BC_WINDOW (self)->session);
}

static void
on_undo (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  bc_session_use (BC_WINDOW (self)->session, BC_TOOL_UNDO);
}

static void
on_redo (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  bc_session_use (BC_WINDOW (self)->session, BC_TOOL_REDO);
}

static void
on_clear (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  bc_session_use (BC_WINDOW (self)->session, BC_TOOL_CLEAR);
}

static void
on_trial (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  bc_session_use (BC_WINDOW (self)->session, get_trial_tool (self));
}

static void
on_keep (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  bc_session_use (BC_WINDOW (self)->session, BC_TOOL_KEEP);
  bc_input_guard_arm (BC_WINDOW (self)->guard, FALSE); /* Clear takes its place */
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
  bc_window_leave_game (self, FALSE);
}

static void
on_play_again (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  BcSession *session = BC_WINDOW (self)->session;
  BcSetup setup =
      bc_plan_take_sequel (bc_session_get_plan (session), bc_session_get_game (session));

  bc_window_replace_game (self, &setup);
}

static void
on_same_bridge (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  BcSetup setup = bc_game_get_sequel (bc_session_get_game (BC_WINDOW (self)->session), TRUE);

  bc_window_replace_game (self, &setup);
}

static void
on_journey (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  bc_window_show_journey (self);
}

static void
on_next_level (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  guint level = bc_progress_get_next_level (bc_session_get_progress (BC_WINDOW (self)->session));

  if (level > 0)
    gtk_widget_activate_action (self, "journey.level", "u", level);
  else
    bc_window_show_journey (self);
}

static void
on_today (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  BcSetup setup = bc_setup_for_daily_puzzle (bc_day_today ());

  bc_window_offer (self, &setup);
}

static void
ask_code (BcWindow *self)
{
  g_object_set (bc_session_get_plan (self->session), "source", BC_SOURCE_CODE, NULL);
  bc_window_show_game (self);
}

static void
ask_daily_players (BcWindow *self)
{
  g_object_set (bc_session_get_plan (self->session), "source", BC_SOURCE_DAILY, NULL);
  bc_window_show_panel (self, BC_TYPE_PLAYERS_PANEL);
}

/* Goes to Start and then does @ask, unless the player chooses to keep their game. */
static void
ask_on_start (BcWindow *self, void (*ask) (BcWindow *))
{
  bc_window_offer (self, NULL);

  if (bc_session_get_game (self->session) == NULL)
    ask (self);
  else
    g_signal_connect_object (self->dialog, "response::accept", G_CALLBACK (ask), self,
                             G_CONNECT_SWAPPED);
}

static void
on_enter_code (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ask_on_start (self, ask_code);
}

/* It is played in the way that Start has. */
static void
on_daily (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  BcPlan *plan = bc_session_get_plan (BC_WINDOW (self)->session);
  BcSetup setup = bc_setup_for_day (bc_day_today ());

  bc_setup_set_way (&setup, bc_plan_get_way (plan), bc_plan_get_grade (plan));
  if (bc_way_takes_players (setup.way, 1))
    bc_window_offer (self, &setup);
  else
    ask_on_start (self, ask_daily_players);
}

static void
on_records (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  BcWindow *self = data;
  GtkWidget *page = bc_view_find (self->pages, BC_TYPE_RECORDS_PAGE);

  bc_history_store_update (self->history);
  bc_window_show_page (self, page != NULL ? page : bc_records_page_new (self->history));
}

static void
on_help (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  BcWindow *self = data;
  GtkWidget *page = bc_view_find (self->pages, BC_TYPE_HELP_PAGE);

  bc_window_show_page (self, page != NULL ? page : g_object_new (BC_TYPE_HELP_PAGE, NULL));
}

static void
on_about (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  bc_window_show_dialog (self, bc_about_dialog_new ());
}

void
bc_window_add_actions (BcWindow *self)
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
    { "undo", on_undo },
    { "redo", on_redo },
    { "clear", on_clear },
    { "trial", on_trial },
    { "keep", on_keep },
    { "play-again", on_play_again },
    { "same-bridge", on_same_bridge },
    { "next-level", on_next_level },
    { "today", on_today },
    { "journey", on_journey },
    { "daily", on_daily },
    { "enter-code", on_enter_code },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
}
