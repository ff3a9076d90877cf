#include "config.h"

#include "core/report.h"
#include "gui/compat.h"
#include "gui/views/chart.h"
#include "gui/views/page.h"
#include "gui/views/rows.h"
#include "gui/views/views.h"

#include <glib/gi18n.h>

struct _BcRecordsView
{
  BcView parent_instance;

  BcDeck *deck;
  GtkWidget *reading;
  GtkWidget *empty;
  GtkWidget *filled;
  GtkLabel *played;
  GtkLabel *crossed;
  GtkWidget *totals;
  BcChart *chart;
  AdwBin *bests;
};

G_DEFINE_FINAL_TYPE (BcRecordsView, bc_records_view, BC_TYPE_VIEW)

static void
on_clear_answered (GtkWidget *view, gboolean accepted)
{
  if (accepted)
    bc_archive_clear (bc_session_get_archive (bc_view_get_session (view)));
}

static void
on_clear (BcRecordsView *self)
{
  const BcQuestion question = {
    .heading = _ ("Clear the History?"),
    .body = _ ("Every finished game, record and daily streak will be deleted for good."),
    .cancel = _ ("Cancel"),
    .accept = _ ("Clear"),
  };

  bc_compat_ask (GTK_WIDGET (self), &question, on_clear_answered);
}

static void
add_bests (GtkBox *box, const char *heading, const BcScore *bests)
{
  GtkListBox *list = NULL;

  for (guint length = BC_MIN_LENGTH; length <= BC_MAX_LENGTH; length++)
    {
      const BcScore *best = &bests[length];
      g_autofree char *title = NULL;
      g_autofree char *slips = NULL;
      g_autofree char *duration = NULL;

      if (!best->crossed)
        continue;
      if (list == NULL)
        list = bc_rows_add_list (box, heading);

      title = g_strdup_printf (ngettext ("%u step", "%u steps", length), length);
      slips = g_strdup_printf (_ ("Memory slips: %u"), best->slips);
      duration = bc_report_duration (best->time_ms);
      bc_rows_add (list, title, slips, duration);
    }
}

static void
show_records (BcRecordsView *self, const BcRecords *records)
{
  GtkWidget *bests = gtk_box_new (GTK_ORIENTATION_VERTICAL, 12);
  g_autofree char *totals = g_strdup_printf (_ ("Games played: %u. Bridges crossed: %u."),
                                             records->played, records->crossed);

  bc_label_take (self->played, g_strdup_printf ("%'u", records->played));
  bc_label_take (self->crossed, g_strdup_printf ("%'u", records->crossed));
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->totals), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  totals, -1);
  bc_chart_show (self->chart, records);

  add_bests (GTK_BOX (bests), _ ("Best Crossings"), records->best[BC_WAY_CLASSIC]);
  add_bests (GTK_BOX (bests), _ ("Best from Memory"), records->best[BC_WAY_MEMORY]);
  adw_bin_set_child (self->bests, bests);
}

static void
bc_records_view_refresh (BcView *view, BcSession *session)
{
  BcRecordsView *self = BC_RECORDS_VIEW (view);
  const BcRecords *records = bc_archive_get_records (bc_session_get_archive (session));

  if (records == NULL || records->played == 0)
    {
      bc_deck_show (self->deck, records == NULL ? self->reading : self->empty);
      return;
    }

  show_records (self, records);
  bc_deck_show (self->deck, self->filled);
}

/* Where the focus lands is what a screen reader says first. */
static GtkWidget *
bc_records_view_get_home (BcView *view)
{
  BcRecordsView *self = BC_RECORDS_VIEW (view);
  GtkWidget *shown = bc_deck_get_shown (self->deck);

  return shown == self->filled ? self->totals : shown;
}

static void
bc_records_view_class_init (BcRecordsViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  BC_VIEW_CLASS (klass)->refresh = bc_records_view_refresh;
  BC_VIEW_CLASS (klass)->get_home = bc_records_view_get_home;

  g_type_ensure (BC_TYPE_CHART);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/bridge-crossing/views/records-view.ui");
  gtk_widget_class_bind_template_child (widget_class, BcRecordsView, deck);
  gtk_widget_class_bind_template_child (widget_class, BcRecordsView, reading);
  gtk_widget_class_bind_template_child (widget_class, BcRecordsView, empty);
  gtk_widget_class_bind_template_child (widget_class, BcRecordsView, filled);
  gtk_widget_class_bind_template_child (widget_class, BcRecordsView, played);
  gtk_widget_class_bind_template_child (widget_class, BcRecordsView, crossed);
  gtk_widget_class_bind_template_child (widget_class, BcRecordsView, totals);
  gtk_widget_class_bind_template_child (widget_class, BcRecordsView, chart);
  gtk_widget_class_bind_template_child (widget_class, BcRecordsView, bests);
  gtk_widget_class_bind_template_callback (widget_class, on_clear);
}

static void
bc_records_view_init (BcRecordsView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  bc_page_wrap (ADW_BIN (self), _ ("Records"), GTK_WIDGET (self->deck));
}
