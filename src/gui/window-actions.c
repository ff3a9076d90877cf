#include "gui/window-private.h"

#include "core/game/actions.h"
#include "core/game/daily.h"
#include "core/game/pencilling.h"
#include "gui/pages/days-page.h"
#include "gui/pages/dialogs.h"
#include "gui/pages/help-page.h"
#include "gui/pages/records-page.h"
#include "gui/panels/players-panel.h"

static void
on_event (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  bc_session_apply (BC_WINDOW (self)->session,
                    (BcEvent){ bc_action_get_event (g_action_get_name (G_ACTION (action))) });
}

static void
on_keep (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  on_event (action, parameter, self);
  bc_input_guard_arm (BC_WINDOW (self)->guard, FALSE); /* Clear takes its place */
}

static void
on_opposite (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  BcSession *session = BC_WINDOW (self)->session;

  bc_session_apply (session, bc_pencil_opposite (bc_session_get_game (session)));
  bc_input_guard_arm (BC_WINDOW (self)->guard, FALSE); /* as for Keep */
}

static void
on_run (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  bc_session_run (BC_WINDOW (self)->session);
}

static void
on_hint (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  bc_session_hint (BC_WINDOW (self)->session);
}

static void
on_explain (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  BcSession *session = BC_WINDOW (self)->session;

  bc_hinter_explain (bc_session_get_hinter (session), bc_session_get_game (session));
  bc_window_show_game (self);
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
  BcRequest request =
      bc_plan_play_again (bc_session_get_plan (session), bc_session_get_game (session));

  bc_window_request (self, &request);
}

static void
on_same_bridge (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  BcRequest request = bc_request_same_bridge (bc_session_get_game (BC_WINDOW (self)->session));

  bc_window_request (self, &request);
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
on_days (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  BcWindow *self = data;
  GtkWidget *page = bc_view_find (self->pages, BC_TYPE_DAYS_PAGE);

  bc_history_store_update (self->history);
  bc_window_show_page (
      self, page != NULL ? page : bc_days_page_new (bc_session_get_progress (self->session)));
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
  if (bc_window_request (self, &(BcRequest){ 0 }) == BC_OPENS_START)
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
  const BcGame *game = bc_session_get_game (self->session);

  if (page == NULL)
    page = g_object_new (BC_TYPE_HELP_PAGE, NULL);
  bc_help_page_lead_with_logic (BC_HELP_PAGE (page), game != NULL && bc_game_has_pencil (game));
  bc_window_show_page (self, page);
}

static void
on_about (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  bc_window_show_dialog (self, bc_about_dialog_new ());
}

/* core/game/actions.c says when each is legal. */
static const GActionEntry actions[] = {
  { "up", on_event },
  { "down", on_event },
  { "retry", on_event },
  { "quit", on_event },
  { "undo", on_event },
  { "redo", on_event },
  { "clear", on_event },
  { "trial", on_event },
  { "keep", on_keep },
  { "opposite", on_opposite },
  { "run", on_run },
  { "hint", on_hint },
  { "explain", on_explain },
  { "play-again", on_play_again },
  { "same-bridge", on_same_bridge },
  { "next-level", on_next_level },
  { "new-game", on_new_game },
  { "today", on_today },
  { "days", on_days },
  { "journey", on_journey },
  { "daily", on_daily },
  { "enter-code", on_enter_code },
  { "records", on_records },
  { "help", on_help },
  { "about", on_about },
};

void
bc_window_add_actions (BcWindow *self)
{
  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
}

void
bc_window_update_actions (BcWindow *self)
{
  const BcSituation situation = {
    .game = bc_session_get_game (self->session),
    .aid = bc_session_get_aid (self->session),
    .has_page = !BC_IS_GAME_PAGE (gtk_stack_get_visible_child (self->pages)),
    .has_dialog = self->dialog != NULL,
  };

  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    g_simple_action_set_enabled (
        G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), actions[i].name)),
        bc_action_is_legal (actions[i].name, &situation));

  bc_window_update_page_actions (self);
  bc_keyboard_set_enabled (self->keyboard, !situation.has_page && !situation.has_dialog);
}
