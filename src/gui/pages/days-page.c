#include "config.h"

#include "gui/pages/days-page.h"

#include "core/game/days.h"
#include "core/phrases.h"
#include "gui/compat/pair.h"
#include "gui/pages/page-frame.h"
#include "gui/widgets/calendar.h"
#include "gui/widgets/column.h"
#include "gui/widgets/glyph.h"
#include "gui/widgets/info-row.h"
#include "gui/widgets/tile.h"
#include "gui/words/descriptions.h"

#include <glib/gi18n.h>

struct _BcDaysPage
{
  BcView parent_instance;

  BcTile *offer;
  GtkLabel *streak;
  GtkLabel *best_streak;
  BcCalendar *calendar;
  GtkWidget *bridge;
};

G_DEFINE_FINAL_TYPE (BcDaysPage, bc_days_page, BC_TYPE_VIEW)

static void
show_offer (BcDaysPage *self, BcProgress *progress, BcDay today)
{
  BcDay day = bc_days_find_uncrossed (bc_progress_get_records (progress), today);
  /* Translators: a weekday and its date, in the codes of strftime(). */
  g_autofree char *date = bc_day_format (day, _ ("%A, %B %-d"));
  g_autofree char *difficulty = bc_describe_difficulty (day);
  g_autofree char *state = bc_phrases_join (
      difficulty, bc_progress_is_day_begun (progress, day) ? C_ ("a daily puzzle", "Begun") : NULL,
      NULL);

  /* Translators: "Catch Up" opens the latest daily puzzle that the player has missed. */
  g_object_set (self->offer, "title", day == today ? _ ("_Today’s Puzzle") : _ ("_Catch Up"), NULL);
  bc_tile_set_state (self->offer, date, state);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self->offer), "u", day);
}

static void
follow_progress (BcDaysPage *self, BcProgress *progress)
{
  const BcRecords *records = bc_progress_get_records (progress);
  BcDay today = bc_day_today ();
  g_autofree char *streak = bc_describe_streak (bc_records_get_streak (records, today));
  guint best = bc_records_get_best_streak (records);
  /* Translators: the number is of days in a row. */
  g_autofree char *best_streak =
      g_strdup_printf (ngettext ("Best streak: %u", "Best streak: %u", best), best);
  gboolean has_bridge = bc_records_get_daily_crossing (records, BC_ORIGIN_DAILY, today) != NULL;

  show_offer (self, progress, today);
  gtk_label_set_text (self->streak, streak);
  gtk_label_set_text (self->best_streak, best_streak);
  adw_action_row_set_subtitle (
      ADW_ACTION_ROW (self->bridge),
      has_bridge
          ? _ ("✓ Crossed")
          : _ (
              "The same 12 steps for everyone today, played the way you chose on Start. It keeps your streak too."));
}

static void
bc_days_page_class_init (BcDaysPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);

  g_type_ensure (BC_TYPE_CALENDAR);
  g_type_ensure (BC_TYPE_COLUMN);
  g_type_ensure (BC_TYPE_GLYPH);
  g_type_ensure (BC_TYPE_INFO_ROW);
  g_type_ensure (BC_TYPE_PAGE_FRAME);
  g_type_ensure (BC_TYPE_PAIR);
  g_type_ensure (BC_TYPE_TILE);
  gtk_widget_class_set_template_from_resource (widget_class, "/bridge-crossing/pages/days-page.ui");
  gtk_widget_class_bind_template_child (widget_class, BcDaysPage, offer);
  gtk_widget_class_bind_template_child (widget_class, BcDaysPage, streak);
  gtk_widget_class_bind_template_child (widget_class, BcDaysPage, best_streak);
  gtk_widget_class_bind_template_child (widget_class, BcDaysPage, calendar);
  gtk_widget_class_bind_template_child (widget_class, BcDaysPage, bridge);
}

static void
bc_days_page_init (BcDaysPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
bc_days_page_new (BcProgress *progress)
{
  BcDaysPage *self;

  g_return_val_if_fail (BC_IS_PROGRESS (progress), NULL);

  self = g_object_new (BC_TYPE_DAYS_PAGE, NULL);
  bc_calendar_follow (self->calendar, progress);
  g_signal_connect_object (progress, "changed", G_CALLBACK (follow_progress), self,
                           G_CONNECT_SWAPPED);
  follow_progress (self, progress);
  return GTK_WIDGET (self);
}
