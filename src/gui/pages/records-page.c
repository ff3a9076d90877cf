#include "config.h"

#include "gui/pages/records-page.h"

#include "core/text/report.h"
#include "gui/compat/pair.h"
#include "gui/compat/stack.h"
#include "gui/pages/page-frame.h"
#include "gui/widgets/column.h"
#include "gui/widgets/info-row.h"
#include "gui/words/descriptions.h"
#include "gui/words/result.h"
#include "gui/words/separators.h"

#include <glib/gi18n.h>

struct _BcRecordsPage
{
  BcView parent_instance;

  GtkStack *stack;
  GtkWidget *loading;
  GtkWidget *empty;
  GtkWidget *failed;
  AdwStatusPage *failure;
  GtkWidget *clear_oversized;
  GtkWidget *filled;
  GtkWidget *totals;
  GtkLabel *played;
  GtkLabel *crossed;
  AdwBin *bests;
  AdwBin *recent;
  GtkProgressBar *import_bar;

  guint n_shown; /* games, in the records that are on show */
  guint64 last_shown_id;
};

G_DEFINE_FINAL_TYPE (BcRecordsPage, bc_records_page, BC_TYPE_VIEW)

static void
set_name (GtkWidget *widget, const char *name)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

static void
set_count (GtkLabel *label, guint count)
{
  g_autofree char *text = g_strdup_printf ("%'u", count);

  gtk_label_set_text (label, text);
}

static char *
describe_length (guint length)
{
  return g_strdup_printf (ngettext ("%u step", "%u steps", length), length);
}

static GtkWidget *
make_best_row (BcWay way, guint length, BcScore best)
{
  g_autofree char *title = describe_length (length);
  g_autofree char *faults = bc_report_faults (way, best.faults);
  g_autofree char *duration = bc_report_duration (best.time_ms);

  return bc_info_row_new (title, faults, duration);
}

static GtkWidget *
make_group (BcWay way, BcGrade grade, guint longest_clean)
{
  const BcWayInfo *info = bc_way_get_info (way);
  g_autofree char *title = g_strjoin (bc_separator_dot (), _ (info->bests_title),
                                      info->has_clues ? bc_grade_get_name (grade) : NULL, NULL);
  g_autofree char *note = NULL;

  if (info->shows_path && longest_clean > 0)
    note = g_strdup_printf (ngettext ("Longest crossed clean: %u step",
                                      "Longest crossed clean: %u steps", longest_clean),
                            longest_clean);

  return g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", title, "description",
                       note != NULL ? note : "", NULL);
}

static void
add_bests (GtkBox *box, BcWay way, BcGrade grade, const BcRecords *records)
{
  const BcBest *best = records->best[way][grade];
  GtkWidget *group = NULL;

  for (guint length = BC_MIN_LENGTH; length <= BC_MAX_LENGTH; length++)
    {
      if (!best[length].score.crossed)
        continue;

      if (group == NULL)
        {
          group = make_group (way, grade, bc_records_get_longest_clean (records, way));
          gtk_box_append (box, group);
        }
      adw_preferences_group_add (ADW_PREFERENCES_GROUP (group),
                                 make_best_row (way, length, best[length].score));
    }
}

static const char *
describe_origin (BcOrigin origin)
{
  if (origin == BC_ORIGIN_PUZZLE)
    return _ ("Daily Puzzle");

  return origin == BC_ORIGIN_DAILY ? _ ("Daily Bridge") : NULL;
}

static GtkWidget *
make_game_row (BcResult result)
{
  const BcGame *game = result.game;
  g_autofree char *length = describe_length (game->setup.bridge.length);
  g_autofree char *way = bc_report_way (&game->setup);
  g_autofree char *title = game->setup.level > 0
                               ? bc_describe_puzzle (game)
                               : g_strjoin (bc_separator_dot (), way, length,
                                            describe_origin (game->setup.origin), NULL);
  g_autofree char *score =
      game->setup.players > 1 && game->phase == BC_PHASE_WON
          ? bc_result_describe_headline (game, result.is_replay)
          : bc_result_describe_score (game->setup.way, bc_game_get_score (game, result.is_replay));
  g_autofree char *hints = game->hints > 0 ? bc_report_hints (game) : NULL;
  g_autofree char *facts = g_strjoin (bc_separator_dot (), score, hints, NULL);
  g_autofree char *date = bc_day_format (game->begun, _ ("%Y-%m-%d"));
  g_autofree char *subtitle = g_strjoin (bc_separator_dot (), facts, date, NULL);
  GtkWidget *row = bc_info_row_new (title, subtitle, NULL);

  gtk_list_box_row_set_activatable (GTK_LIST_BOX_ROW (row), TRUE);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (row), "t", game->setup.id);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (row), "history.review");
  adw_action_row_add_suffix (ADW_ACTION_ROW (row),
                             g_object_new (GTK_TYPE_IMAGE, "icon-name", "go-next-symbolic",
                                           "accessible-role", GTK_ACCESSIBLE_ROLE_NONE, NULL));
  return row;
}

static GtkWidget *
make_recent (const BcRecords *records)
{
  GtkWidget *group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", _ ("Recent Games"), NULL);

  for (guint i = records->n_recent; i-- > 0;)
    adw_preferences_group_add (ADW_PREFERENCES_GROUP (group), make_game_row (records->recent[i]));

  return group;
}

static void
show_records (BcRecordsPage *self, const BcRecords *records)
{
  guint64 last_id =
      records->n_recent > 0 ? records->recent[records->n_recent - 1].game->setup.id : 0;
  g_autofree char *totals = NULL;
  GtkWidget *bests;

  /* Building the rows again would take the focus from one of them. */
  if (records->played == self->n_shown && last_id == self->last_shown_id)
    return;
  self->n_shown = records->played;
  self->last_shown_id = last_id;

  gtk_widget_set_visible (self->totals, records->played > 0);
  totals = g_strdup_printf (_ ("Games played: %u. Bridges crossed: %u."), records->played,
                            records->crossed);
  set_name (self->totals, totals);
  set_count (self->played, records->played);
  set_count (self->crossed, records->crossed);

  adw_bin_set_child (self->recent, records->n_recent > 0 ? make_recent (records) : NULL);

  bests = gtk_box_new (GTK_ORIENTATION_VERTICAL, 24);
  for (BcWay way = 0; way < BC_N_WAYS; way++)
    for (BcGrade grade = 0; grade < BC_N_GRADES; grade++)
      add_bests (GTK_BOX (bests), way, grade, records);
  adw_bin_set_child (self->bests, bests);
  gtk_widget_set_visible (GTK_WIDGET (self->bests), gtk_widget_get_first_child (bests) != NULL);
}

static void
show_error (BcRecordsPage *self, const GError *error)
{
  g_autofree char *markup = g_markup_escape_text (error->message, -1);

  adw_status_page_set_description (self->failure, markup);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->failed),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, error->message, -1);
  gtk_widget_set_visible (self->clear_oversized,
                          g_error_matches (error, BC_ERROR, BC_ERROR_TOO_LARGE));
}

static void
follow_history (BcRecordsPage *self, GParamSpec *pspec, BcHistoryStore *history)
{
  const BcRecords *records = bc_history_store_get_records (history);
  GtkWidget *shown = self->loading;

  switch (bc_history_store_get_state (history))
    {
    case BC_HISTORY_LOADING:
      break;
    case BC_HISTORY_READY:
      shown = self->filled;
      show_records (self, records);
      break;
    case BC_HISTORY_FAILED:
      shown = self->failed;
      show_error (self, bc_history_store_get_error (history));
      break;
    }

  /* Where the focus lands is what a screen reader says first. */
  bc_stack_show (self->stack, shown);
  bc_view_set_default_focus (BC_VIEW (self), shown != self->filled ? shown
                                             : records->played > 0 ? self->totals
                                                                   : self->empty);
}

static void
follow_import (BcRecordsPage *self, GParamSpec *pspec, BcHistoryStore *history)
{
  int percent;

  g_object_get (history, "import-percent", &percent, NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->import_bar), percent >= 0);
  gtk_progress_bar_set_fraction (self->import_bar, MAX (percent, 0) / 100.0);
}

static void
bc_records_page_class_init (BcRecordsPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);

  g_type_ensure (BC_TYPE_COLUMN);
  g_type_ensure (BC_TYPE_PAGE_FRAME);
  g_type_ensure (BC_TYPE_PAIR);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/bridge-crossing/pages/records-page.ui");
  gtk_widget_class_bind_template_child (widget_class, BcRecordsPage, stack);
  gtk_widget_class_bind_template_child (widget_class, BcRecordsPage, loading);
  gtk_widget_class_bind_template_child (widget_class, BcRecordsPage, empty);
  gtk_widget_class_bind_template_child (widget_class, BcRecordsPage, failed);
  gtk_widget_class_bind_template_child (widget_class, BcRecordsPage, failure);
  gtk_widget_class_bind_template_child (widget_class, BcRecordsPage, clear_oversized);
  gtk_widget_class_bind_template_child (widget_class, BcRecordsPage, filled);
  gtk_widget_class_bind_template_child (widget_class, BcRecordsPage, totals);
  gtk_widget_class_bind_template_child (widget_class, BcRecordsPage, played);
  gtk_widget_class_bind_template_child (widget_class, BcRecordsPage, crossed);
  gtk_widget_class_bind_template_child (widget_class, BcRecordsPage, recent);
  gtk_widget_class_bind_template_child (widget_class, BcRecordsPage, bests);
  gtk_widget_class_bind_template_child (widget_class, BcRecordsPage, import_bar);
}

static void
bc_records_page_init (BcRecordsPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->n_shown = G_MAXUINT; /* so that even no games at all are shown */
}

GtkWidget *
bc_records_page_new (BcHistoryStore *history)
{
  BcRecordsPage *self;

  g_return_val_if_fail (BC_IS_HISTORY_STORE (history), NULL);

  self = g_object_new (BC_TYPE_RECORDS_PAGE, NULL);
  g_signal_connect_object (history, "notify::records", G_CALLBACK (follow_history), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (history, "notify::import-percent", G_CALLBACK (follow_import), self,
                           G_CONNECT_SWAPPED);
  follow_history (self, NULL, history);
  return GTK_WIDGET (self);
}
