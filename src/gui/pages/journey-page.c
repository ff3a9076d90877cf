#include "config.h"

#include "gui/pages/journey-page.h"

#include "gui/pages/page-frame.h"
#include "gui/widgets/journey-map.h"

#include <glib/gi18n.h>

struct _BcJourneyPage
{
  BcView parent_instance;

  GtkLabel *summary;
  GtkScrolledWindow *scroller;
  BcJourneyMap *map;
};

G_DEFINE_FINAL_TYPE (BcJourneyPage, bc_journey_page, BC_TYPE_VIEW)

/* It waits for the map to be laid out. */
static gboolean
scroll_to_next_level (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  BcJourneyPage *self = BC_JOURNEY_PAGE (widget);
  GtkAdjustment *adjustment = gtk_scrolled_window_get_vadjustment (self->scroller);
  GtkWidget *stop = bc_view_get_default_focus (BC_VIEW (self));
  graphene_rect_t box;

  if (gtk_widget_get_height (stop) == 0
      || !gtk_widget_compute_bounds (stop, GTK_WIDGET (self->map), &box))
    return gtk_widget_get_mapped (widget);

  gtk_adjustment_set_value (adjustment,
                            box.origin.y - gtk_adjustment_get_page_size (adjustment) / 2);
  return G_SOURCE_REMOVE;
}

static void
bc_journey_page_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (bc_journey_page_parent_class)->map (widget);
  gtk_widget_add_tick_callback (widget, scroll_to_next_level, NULL, NULL);
}

/* Until the history has been read, the Journey looks new. */
static void
follow_progress (BcJourneyPage *self, BcProgress *progress)
{
  const BcRecords *records = bc_progress_get_records (progress);
  g_autofree char *summary = NULL;
  guint64 begun = 0;

  for (guint level = 1; level <= BC_N_LEVELS; level++)
    begun |= (guint64) bc_progress_is_level_begun (progress, level) << level;

  summary = g_strdup_printf (_ ("Done: %u of %u · Stars: %u"), bc_count_bits (records->levels_done),
                             BC_N_LEVELS, bc_count_bits (records->levels_clean));

  gtk_label_set_text (self->summary, summary);
  bc_view_set_default_focus (BC_VIEW (self), bc_journey_map_show (self->map, records, begun));
}

static void
bc_journey_page_class_init (BcJourneyPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->map = bc_journey_page_map;
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);

  g_type_ensure (BC_TYPE_JOURNEY_MAP);
  g_type_ensure (BC_TYPE_PAGE_FRAME);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/bridge-crossing/pages/journey-page.ui");
  gtk_widget_class_bind_template_child (widget_class, BcJourneyPage, summary);
  gtk_widget_class_bind_template_child (widget_class, BcJourneyPage, scroller);
  gtk_widget_class_bind_template_child (widget_class, BcJourneyPage, map);
}

static void
bc_journey_page_init (BcJourneyPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
bc_journey_page_new (BcProgress *progress)
{
  BcJourneyPage *self;

  g_return_val_if_fail (BC_IS_PROGRESS (progress), NULL);

  self = g_object_new (BC_TYPE_JOURNEY_PAGE, NULL);
  g_signal_connect_object (progress, "changed", G_CALLBACK (follow_progress), self,
                           G_CONNECT_SWAPPED);
  follow_progress (self, progress);
  return GTK_WIDGET (self);
}
