/* These are not on D-Bus, but a screen reader can activate any that is enabled and takes no
 * parameter. */

#include "config.h"

#include "gui/window-private.h"

#include "core/game/daily.h"
#include "core/game/pencilling.h"
#include "gui/compat/file-chooser.h"
#include "gui/pages/dialogs.h"
#include "gui/pages/records-page.h"
#include "gui/panels/explain-panel.h"
#include "gui/panels/players-panel.h"
#include "gui/panels/start-panel.h"

#include <glib/gi18n.h>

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
    bc_window_show_panel (self, bc_way_takes_players (bc_plan_get_way (plan), 1)
                                    ? BC_TYPE_START_PANEL
                                    : BC_TYPE_PLAYERS_PANEL);
}

/* A pane of -1 rubs the step's mark out. */
static void
on_game_pane (GtkWidget *widget, const char *name, GVariant *parameter)
{
  BcSession *session = BC_WINDOW (widget)->session;
  const BcGame *game = bc_session_get_game (session);
  BcEvent event;
  guint step;
  int pane;
  gboolean goes_on;

  g_variant_get (parameter, "(uib)", &step, &pane, &goes_on);
  event = pane < 0 ? bc_pencil_rub_out (game, step) : bc_pencil_pane (game, step, (BcPane) pane);
  if (goes_on && event.kind == BC_EVENT_MARK)
    event.kind = BC_EVENT_STROKE;
  bc_session_apply (session, event);
}

static void
on_game_joint (GtkWidget *widget, const char *name, GVariant *place)
{
  BcSession *session = BC_WINDOW (widget)->session;

  bc_session_apply (session,
                    bc_pencil_joint (bc_session_get_game (session), g_variant_get_uint32 (place)));
}

static void
on_game_challenge (GtkWidget *widget, const char *name, GVariant *parameter)
{
  bc_window_offer (BC_WINDOW (widget), bc_session_get_deferred (BC_WINDOW (widget)->session));
}

static void
on_lesson_go_on (GtkWidget *widget, const char *name, GVariant *parameter)
{
  bc_tutor_go_on (bc_session_get_tutor (BC_WINDOW (widget)->session));
}

static gboolean
is_explaining (BcWindow *self)
{
  return BC_IS_GAME_PAGE (gtk_stack_get_visible_child (self->pages))
         && bc_game_page_get_panel_type (self->game_page) == BC_TYPE_EXPLAIN_PANEL;
}

static void
on_view_back (GtkWidget *widget, const char *name, GVariant *parameter)
{
  BcWindow *self = BC_WINDOW (widget);

  /* Back from a question on Start, a pasted game is dropped. */
  if (BC_IS_GAME_PAGE (gtk_stack_get_visible_child (self->pages)))
    g_object_set (bc_session_get_plan (self->session), "source", BC_SOURCE_NEW, NULL);

  if (is_explaining (self))
    bc_hinter_reset (bc_session_get_hinter (self->session), NULL);
  else
    bc_session_end_review (self->session);
  bc_window_show_game (self);
}

/* A level is left for the map. */
static void
on_game_leave (GtkWidget *widget, const char *name, GVariant *parameter)
{
  BcWindow *self = BC_WINDOW (widget);
  const BcGame *game = bc_session_get_game (self->session);

  if (game == NULL || is_explaining (self) || bc_session_is_paused (self->session))
    on_view_back (widget, name, parameter);
  else
    bc_window_leave_game (self, game->setup.level > 0);
}

static void
on_journey_level (GtkWidget *widget, const char *name, GVariant *level)
{
  BcSetup setup = bc_setup_for_level (g_variant_get_uint32 (level));

  bc_window_offer (BC_WINDOW (widget), &setup);
}

static void
on_history_puzzle (GtkWidget *widget, const char *name, GVariant *day)
{
  BcSetup setup = bc_setup_for_daily_puzzle (g_variant_get_uint32 (day));

  bc_window_offer (BC_WINDOW (widget), &setup);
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
  bc_window_show_dialog (BC_WINDOW (widget),
                         bc_clear_history_dialog_new (BC_WINDOW (widget)->session));
}

static void
export_to (GtkWindow *self, GFile *file)
{
  bc_history_store_export (BC_WINDOW (self)->history, file);
}

static void
on_history_export (GtkWidget *widget, const char *name, GVariant *parameter)
{
  g_autofree char *date = bc_day_to_string (bc_day_today ());
  g_autofree char *new_name = g_strdup_printf ("bridge-crossing-%s.txt", date);

  bc_file_chooser_ask (GTK_WINDOW (widget), _ ("Export Records"), new_name, export_to);
}

static void
import_from (GtkWindow *self, GFile *file)
{
  bc_history_store_import (BC_WINDOW (self)->history, file);
}

static void
on_history_import (GtkWidget *widget, const char *name, GVariant *parameter)
{
  bc_file_chooser_ask (GTK_WINDOW (widget), _ ("Import Records"), NULL, import_from);
}

static void
on_toast_show (GtkWidget *widget, const char *name, GVariant *text)
{
  bc_toaster_answer (BC_WINDOW (widget)->toaster, g_variant_get_string (text, NULL));
}

void
bc_window_update_page_actions (BcWindow *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkWidget *page = gtk_stack_get_visible_child (self->pages);
  gboolean has_game = bc_session_get_game (self->session) != NULL;
  gboolean is_open = BC_IS_GAME_PAGE (page) && self->dialog == NULL;
  gboolean can_pencil = is_open && bc_session_can_apply (self->session, BC_EVENT_MARK);
  gboolean can_start = BC_IS_GAME_PAGE (page) && !has_game;
  gboolean asks_code =
      can_start && bc_plan_get_source (bc_session_get_plan (self->session)) == BC_SOURCE_CODE;
  gboolean asks_more =
      asks_code
      || (can_start && bc_game_page_get_panel_type (self->game_page) != BC_TYPE_START_PANEL);

  gtk_widget_action_set_enabled (widget, "start.game", can_start);
  gtk_widget_action_set_enabled (widget, "view.back",
                                 !BC_IS_GAME_PAGE (page) || asks_more || is_explaining (self)
                                     || bc_session_is_paused (self->session));
  gtk_widget_action_set_enabled (widget, "game.leave",
                                 (has_game || asks_code) && self->dialog == NULL);
  gtk_widget_action_set_enabled (widget, "game.pane", can_pencil);
  gtk_widget_action_set_enabled (widget, "game.joint", can_pencil);
  gtk_widget_action_set_enabled (widget, "game.challenge",
                                 is_open && bc_session_get_deferred (self->session) != NULL);
  gtk_widget_action_set_enabled (widget, "history.clear", BC_IS_RECORDS_PAGE (page));
  gtk_widget_action_set_enabled (widget, "history.export", BC_IS_RECORDS_PAGE (page));
  gtk_widget_action_set_enabled (widget, "history.import", BC_IS_RECORDS_PAGE (page));
}

void
bc_window_class_install_actions (GtkWidgetClass *widget_class)
{
  gtk_widget_class_install_action (widget_class, "start.game", "u", on_start_game);
  gtk_widget_class_install_action (widget_class, "game.pane", "(uib)", on_game_pane);
  gtk_widget_class_install_action (widget_class, "game.joint", "u", on_game_joint);
  gtk_widget_class_install_action (widget_class, "game.challenge", NULL, on_game_challenge);
  gtk_widget_class_install_action (widget_class, "lesson.go-on", NULL, on_lesson_go_on);
  gtk_widget_class_install_action (widget_class, "view.back", NULL, on_view_back);
  gtk_widget_class_install_action (widget_class, "game.leave", NULL, on_game_leave);
  gtk_widget_class_install_action (widget_class, "journey.level", "u", on_journey_level);
  gtk_widget_class_install_action (widget_class, "history.puzzle", "u", on_history_puzzle);
  gtk_widget_class_install_action (widget_class, "history.review", "t", on_history_review);
  gtk_widget_class_install_action (widget_class, "history.clear", NULL, on_history_clear);
  gtk_widget_class_install_action (widget_class, "history.export", NULL, on_history_export);
  gtk_widget_class_install_action (widget_class, "history.import", NULL, on_history_import);
  gtk_widget_class_install_action (widget_class, "toast.show", "s", on_toast_show);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "view.back", NULL);
}
