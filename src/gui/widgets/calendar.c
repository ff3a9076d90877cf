#include "config.h"

#include "gui/widgets/calendar.h"

#include "core/game/days.h"
#include "gui/desktop/theme.h"
#include "gui/widgets/glyph.h"
#include "gui/words/separators.h"

#include <glib/gi18n.h>

struct _BcCalendar
{
  GtkBox parent_instance;

  GtkLabel *title;
  GtkWidget *later;
  GtkBox *weekdays;
  GtkFlowBox *days;

  BcProgress *progress;
  GDate month; /* its first day */
  BcDay today;
};

G_DEFINE_FINAL_TYPE (BcCalendar, bc_calendar, GTK_TYPE_BOX)

/* The first day in the grid, which may be of the month before. */
static BcDay
get_first_day (BcCalendar *self)
{
  return bc_day_get_week_start (g_date_get_julian (&self->month));
}

static BcDay
get_next_month (BcCalendar *self)
{
  return g_date_get_julian (&self->month)
         + g_date_get_days_in_month (g_date_get_month (&self->month),
                                     g_date_get_year (&self->month));
}

static GtkWidget *
get_cell (BcCalendar *self, BcDay day)
{
  return GTK_WIDGET (
      gtk_flow_box_get_child_at_index (self->days, (int) (day - get_first_day (self))));
}

static char *
describe_day (BcDay day, BcDayState state, BcDayMark mark, gboolean has_bridge)
{
  const char *states[] = {
    [BC_DAY_UNOPENED] = C_ ("a daily puzzle", "Not played"),
    [BC_DAY_OPENED] = C_ ("a daily puzzle", "Not crossed"),
    [BC_DAY_CROSSED_LATE] = C_ ("a daily puzzle", "Crossed on another day"),
    [BC_DAY_CROSSED] = C_ ("a daily puzzle", "Crossed on the day"),
  };
  g_autofree char *date = bc_day_to_string (day);
  const char *parts[5] = { date };
  gsize n_parts = 1;

  if (mark == BC_DAY_MARK_CLEAN)
    parts[n_parts++] = C_ ("a daily puzzle", "Clean");
  parts[n_parts++] = mark == BC_DAY_MARK_BEGUN ? C_ ("a daily puzzle", "Begun") : states[state];
  parts[n_parts] = has_bridge ? _ ("Daily bridge crossed") : NULL;
  return g_strjoinv (bc_separator_comma (), (char **) parts);
}

static void
mark_day (BcCalendar *self, BcDay day)
{
  const BcRecords *records = bc_progress_get_records (self->progress);
  BcDayMark mark = bc_days_get_mark (records, day, bc_progress_is_day_begun (self->progress, day));
  gboolean has_bridge = bc_records_get_daily_crossing (records, BC_ORIGIN_DAILY, day) != NULL;
  g_autofree char *name =
      describe_day (day, bc_records_get_day (records, BC_ORIGIN_PUZZLE, day), mark, has_bridge);
  GtkWidget *cell = get_cell (self, day);

  gtk_widget_set_sensitive (cell, day <= self->today);
  gtk_accessible_update_property (GTK_ACCESSIBLE (cell), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  bc_theme_set_class (cell, "begun", mark == BC_DAY_MARK_BEGUN);
  bc_theme_set_class (cell, "crossed", mark == BC_DAY_MARK_CROSSED);
  bc_theme_set_class (cell, "clean", mark == BC_DAY_MARK_CLEAN);
  bc_theme_set_class (cell, "bridged", has_bridge);
  bc_theme_set_class (cell, "kept", bc_records_keeps_streak (records, day));
  bc_theme_set_class (cell, "after-kept", bc_records_keeps_streak (records, day - 1));
  bc_theme_set_class (cell, "before-kept", bc_records_keeps_streak (records, day + 1));
  bc_theme_set_class (cell, "today", day == self->today);
}

/* The cells stay, so the one that has the focus keeps it. */
static void
mark_days (BcCalendar *self)
{
  self->today = bc_day_today ();
  gtk_widget_set_sensitive (self->later, get_next_month (self) <= self->today);
  for (BcDay day = g_date_get_julian (&self->month); day < get_next_month (self); day++)
    mark_day (self, day);
}

/* The star lies behind the number, and the style sheet shows it on a clean day. */
static GtkWidget *
make_day (BcDay day)
{
  /* Translators: a day in the calendar, in the codes of strftime(). */
  g_autofree char *number = bc_day_format (day, C_ ("day of the month", "%-d"));
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", number, "accessible-role", GTK_ACCESSIBLE_ROLE_NONE,
                    "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL);
  GtkOverlay *overlay = g_object_new (GTK_TYPE_OVERLAY, "child",
                                      g_object_new (BC_TYPE_GLYPH, "shape", "star", NULL), NULL);

  gtk_overlay_add_overlay (overlay, label);
  gtk_overlay_set_measure_overlay (overlay, label, TRUE);
  return g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child", overlay, NULL);
}

static GtkWidget *
make_blank (void)
{
  GtkWidget *cell = g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "sensitive", FALSE, NULL);

  gtk_accessible_update_state (GTK_ACCESSIBLE (cell), GTK_ACCESSIBLE_STATE_HIDDEN, TRUE, -1);
  return cell;
}

static void
fill (BcCalendar *self)
{
  BcDay first = g_date_get_julian (&self->month);
  /* Translators: a month and its year, in the codes of strftime(). */
  g_autofree char *title = bc_day_format (first, _ ("%OB %Y"));
  GtkFlowBoxChild *cell;

  gtk_label_set_text (self->title, title);
  while ((cell = gtk_flow_box_get_child_at_index (self->days, 0)) != NULL)
    gtk_flow_box_remove (self->days, GTK_WIDGET (cell));
  for (BcDay day = get_first_day (self); day < get_next_month (self); day++)
    gtk_flow_box_append (self->days, day < first ? make_blank () : make_day (day));
  mark_days (self);
}

void
bc_calendar_follow (BcCalendar *self, BcProgress *progress)
{
  g_return_if_fail (BC_IS_CALENDAR (self));
  g_return_if_fail (self->progress == NULL);

  self->progress = g_object_ref (progress);
  g_signal_connect_object (progress, "changed", G_CALLBACK (mark_days), self, G_CONNECT_SWAPPED);
  g_date_set_julian (&self->month, bc_day_today ());
  g_date_set_day (&self->month, 1);
  fill (self);
}

static void
on_earlier (BcCalendar *self)
{
  g_date_subtract_months (&self->month, 1);
  fill (self);
}

static void
on_later (BcCalendar *self)
{
  g_date_add_months (&self->month, 1);
  fill (self);

  if (!gtk_widget_get_sensitive (self->later))
    gtk_widget_child_focus (GTK_WIDGET (self->days), GTK_DIR_TAB_FORWARD);
}

static void
on_day_activated (BcCalendar *self, GtkFlowBoxChild *cell)
{
  if (gtk_widget_get_sensitive (GTK_WIDGET (cell)))
    gtk_widget_activate_action (GTK_WIDGET (self), "history.puzzle", "u",
                                get_first_day (self) + (guint) gtk_flow_box_child_get_index (cell));
}

/* The days are one stop for Tab, and the arrows walk among them. */
static gboolean
bc_calendar_focus (GtkWidget *widget, GtkDirectionType direction)
{
  GtkWidget *days = GTK_WIDGET (BC_CALENDAR (widget)->days);

  /* An arrow key would freeze a GtkFlowBox that has yet to be laid out. */
  if (gtk_widget_get_height (days) == 0)
    return FALSE;

  if (gtk_widget_get_focus_child (widget) == days && direction == GTK_DIR_TAB_FORWARD)
    return FALSE;
  if (gtk_widget_get_focus_child (widget) == days && direction == GTK_DIR_TAB_BACKWARD)
    return gtk_widget_child_focus (gtk_widget_get_first_child (widget), direction);

  return GTK_WIDGET_CLASS (bc_calendar_parent_class)->focus (widget, direction);
}

static void
bc_calendar_finalize (GObject *object)
{
  g_clear_object (&BC_CALENDAR (object)->progress);

  G_OBJECT_CLASS (bc_calendar_parent_class)->finalize (object);
}

static void
bc_calendar_class_init (BcCalendarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = bc_calendar_finalize;
  widget_class->focus = bc_calendar_focus;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/bridge-crossing/widgets/calendar.ui");
  gtk_widget_class_bind_template_child (widget_class, BcCalendar, title);
  gtk_widget_class_bind_template_child (widget_class, BcCalendar, later);
  gtk_widget_class_bind_template_child (widget_class, BcCalendar, weekdays);
  gtk_widget_class_bind_template_child (widget_class, BcCalendar, days);
  gtk_widget_class_bind_template_callback (widget_class, on_earlier);
  gtk_widget_class_bind_template_callback (widget_class, on_later);
  gtk_widget_class_bind_template_callback (widget_class, on_day_activated);
}

static void
bc_calendar_init (BcCalendar *self)
{
  /* Translators: each heads a column of the calendar, in a letter or two. */
  const char *names[] = { C_ ("Monday", "Mo"),   C_ ("Tuesday", "Tu"), C_ ("Wednesday", "We"),
                          C_ ("Thursday", "Th"), C_ ("Friday", "Fr"),  C_ ("Saturday", "Sa"),
                          C_ ("Sunday", "Su") };
  BcDay first = bc_day_get_week_start (bc_day_today ());

  gtk_widget_init_template (GTK_WIDGET (self));

  for (BcDay day = first; day < first + BC_N_WEEKDAYS; day++)
    gtk_box_append (self->weekdays,
                    g_object_new (GTK_TYPE_LABEL, "label", names[bc_day_get_weekday (day)],
                                  "ellipsize", PANGO_ELLIPSIZE_END, "accessible-role",
                                  GTK_ACCESSIBLE_ROLE_NONE, NULL));
}
