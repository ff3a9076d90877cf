#include "config.h"

#include "gui/widgets/chart.h"

#include "gui/desktop/theme.h"
#include "gui/scene/pane.h"

#include <glib/gi18n.h>
#include <math.h>

#define MARK_ROW_HEIGHT 20
#define COUNT_SIZE 10

/* Fewer games or falls than these do not stretch to fill the chart. */
#define MIN_SLOTS 10
#define MIN_FALLS 4

struct _BcChart
{
  GtkWidget parent_instance;

  BcScore scores[BC_N_RECENT];
  guint n_scores;
};

G_DEFINE_FINAL_TYPE (BcChart, bc_chart, GTK_TYPE_WIDGET)

/* Guesses are hollow and slips solid, as in the legend, so the two differ without colour. */
static void
draw_bar (cairo_t *cr, const BcScore *score, BcBox slot, double per_fall)
{
  BcColor ink = bc_palette_get ()->ink;
  double width = round (0.6 * slot.width);
  double left = round (slot.x + (slot.width - width) / 2);
  double guesses = round (score->guesses * per_fall);
  double slips = round (score->slips * per_fall);

  cairo_rectangle (cr, left, slot.height - guesses, width, guesses);
  bc_brush_fill (cr, ink, 0.1);
  cairo_rectangle (cr, left + 0.5, slot.height - guesses - 0.5, width - 1, guesses);
  bc_brush_stroke (cr, ink, 0.7, 1);
  cairo_rectangle (cr, left, slot.height - guesses - slips - 1, width, slips);
  bc_brush_fill (cr, ink, 0.9);

  bc_pane_draw_mark (cr, score->crossed ? BC_MARK_HELD : BC_MARK_BROKE,
                     (BcPoint){ left + width / 2, slot.height + MARK_ROW_HEIGHT * 0.6 }, 4.5);
}

static void
bc_chart_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  BcChart *self = BC_CHART (widget);
  BcBox all = { 0, 0, gtk_widget_get_width (widget), gtk_widget_get_height (widget) };
  g_autoptr (cairo_t) cr = bc_brush_begin (snapshot, all);
  BcBox slot = { 0, 0, all.width / MAX (self->n_scores, MIN_SLOTS), all.height - MARK_ROW_HEIGHT };
  double count_size = COUNT_SIZE * bc_theme_get_text_scale (widget);
  guint most = MIN_FALLS;
  double per_fall;

  for (guint i = 0; i < self->n_scores; i++)
    most = MAX (most, self->scores[i].guesses + self->scores[i].slips);
  per_fall = (slot.height - 1.6 * count_size) / most;

  for (guint i = 0; i < self->n_scores; i++)
    {
      guint falls = self->scores[i].guesses + self->scores[i].slips;

      slot.x = i * slot.width;
      draw_bar (cr, &self->scores[i], slot, per_fall);
      bc_brush_number (
          snapshot, widget, falls,
          (BcPoint){ slot.x + slot.width / 2, slot.height - falls * per_fall - 0.9 * count_size },
          count_size, bc_color_to_rgba (bc_palette_get ()->ink, 0.8));
    }
}

static char *
describe (BcChart *self)
{
  GString *text = g_string_new (_ ("Recent games, newest first."));

  for (guint i = self->n_scores; i-- > 0;)
    {
      const BcScore *score = &self->scores[i];

      g_string_append_c (text, ' ');
      g_string_append_printf (text,
                              score->crossed ? _ ("Crossed; unlucky guesses: %u; slips: %u.")
                                             : _ ("Not crossed; unlucky guesses: %u; slips: %u."),
                              score->guesses, score->slips);
    }

  return g_string_free (text, FALSE);
}

void
bc_chart_show (BcChart *self, const BcRecords *records)
{
  g_autofree char *name = NULL;

  g_return_if_fail (BC_IS_CHART (self));

  self->n_scores = records->n_recent;
  memcpy (self->scores, records->recent, sizeof self->scores);

  name = describe (self);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
bc_chart_class_init (BcChartClass *klass)
{
  GTK_WIDGET_CLASS (klass)->snapshot = bc_chart_snapshot;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "chart");
}

static void
bc_chart_init (BcChart *self)
{
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  bc_palette_follow (GTK_WIDGET (self));
}
