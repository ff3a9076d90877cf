#include "config.h"

#include "gui/widgets/calendar.h"

#include <glib/gi18n.h>

#define N_WEEKDAYS 7

struct _BcCalendar
{
  GtkBox parent_instance;

  GtkLabel *title;
  GtkWidget *later;
  GtkBox *weekdays;
  GtkFlowBox *days;

  BcRecords *records;
  GDate month; /* its first day */
};

G_DEFINE_FINAL_TYPE (BcCalendar, bc_calendar, GTK_TYPE_BOX)

/* The first day in the grid, which is a Sunday. */
static BcDay
get_first_day (BcCalendar *self)
{
  return g_date_get_julian (&self->month) - g_date_get_weekday (&self->month) % N_WEEKDAYS;
}

static char *
describe_day (BcDay day, BcDayState state, gboolean has_bridge)
{
  const char *states[] = {
    [BC_DAY_UNOPENED] = C_ ("a daily puzzle", "Not played"),
    [BC_DAY_OPENED] = C_ ("a daily puzzle", "Not crossed"),
    [BC_DAY_CROSSED_LATE] = C_ ("a daily puzzle", "Crossed on another day"),
    [BC_DAY_CROSSED] = C_ ("a daily puzzle", "Crossed on the day"),
  };
  g_autofree char *date = bc_day_to_string (day);

  return g_strjoin (", ", date, states[state], has_bridge ? _ ("Daily bridge crossed") : NULL,
                    NULL);
}

static GtkWidget *
make_day (BcCalendar *self, BcDay day, BcDay today)
{
  static const char *const styles[] = { "unopened", "opened", "crossed-late", "crossed" };
  BcDayState state = bc_records_get_day (self->records, BC_ORIGIN_PUZZLE, day);
  gboolean has_bridge = bc_records_get_daily_crossing (self->records, BC_ORIGIN_DAILY, day) != NULL;
  gboolean in_month = day >= g_date_get_julian (&self->month);
  g_autofree char *number = in_month ? bc_day_format (day, "%-d") : NULL;
  g_autofree char *name = describe_day (day, state, has_bridge);
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", number, "accessible-role",
                                   GTK_ACCESSIBLE_ROLE_NONE, "halign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *cell = g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child", label, "sensitive",
                                  in_month && day <= today, NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (cell), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  gtk_accessible_update_state (GTK_ACCESSIBLE (cell), GTK_ACCESSIBLE_STATE_HIDDEN, !in_month, -1);

  if (in_month)
    gtk_widget_add_css_class (cell, styles[state]);
  if (in_month && has_bridge)
    gtk_widget_add_css_class (cell, "bridged");
  if (day == today)
    gtk_widget_add_css_class (cell, "today");
  return cell;
}

static void
fill (BcCalendar *self)
{
  BcDay first = g_date_get_julian (&self->month);
  BcDay end =
      first
      + g_date_get_days_in_month (g_date_get_month (&self->month), g_date_get_year (&self->month));
  BcDay today = bc_day_today ();
  /* Translators: a month, in the codes of strftime(). */
  g_autofree char *title = bc_day_format (first, _ ("%B %Y"));
  GtkFlowBoxChild *cell;

  gtk_label_set_text (self->title, title);
  gtk_widget_set_sensitive (self->later, end <= today);

  while ((cell = gtk_flow_box_get_child_at_index (self->days, 0)) != NULL)
    gtk_flow_box_remove (self->days, GTK_WIDGET (cell));
  for (BcDay day = get_first_day (self); day < end; day++)
    gtk_flow_box_append (self->days, make_day (self, day, today));
}

void
bc_calendar_show (BcCalendar *self, const BcRecords *records)
{
  BcDay today = bc_day_today ();
  gboolean had_focus;

  g_return_if_fail (BC_IS_CALENDAR (self));

  had_focus = gtk_widget_get_focus_child (GTK_WIDGET (self->days)) != NULL;
  g_clear_pointer (&self->records, bc_records_free);
  self->records = bc_records_copy (records);

  g_date_set_julian (&self->month, today);
  g_date_set_day (&self->month, 1);
  fill (self);

  /* The day that had the focus is gone, so today takes it. */
  if (had_focus)
    gtk_widget_child_focus (GTK_WIDGET (gtk_flow_box_get_child_at_index (
                                self->days, (int) (today - get_first_day (self)))),
                            GTK_DIR_TAB_FORWARD);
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
  g_clear_pointer (&BC_CALENDAR (object)->records, bc_records_free);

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
  /* Translators: the days of the week from Sunday, each in a letter or two. */
  g_auto (GStrv) names = g_strsplit (_ ("Su Mo Tu We Th Fr Sa"), " ", N_WEEKDAYS);

  gtk_widget_init_template (GTK_WIDGET (self));

  for (GStrv name = names; *name != NULL; name++)
    gtk_box_append (self->weekdays, g_object_new (GTK_TYPE_LABEL, "label", *name, "accessible-role",
                                                  GTK_ACCESSIBLE_ROLE_NONE, NULL));
}
