#include "config.h"

#include "core/code.h"
#include "core/input.h"
#include "gui/midnight.h"
#include "gui/toaster.h"
#include "gui/views/views.h"

#include <glib/gi18n.h>

struct _BcStartView
{
  BcView parent_instance;

  GtkSpinButton *spin;
  GtkLabel *daily_status;

  int shown_value; /* what the spin button last wrote as its text; 0 before that */
  guint midnight;
};

G_DEFINE_FINAL_TYPE (BcStartView, bc_start_view, BC_TYPE_VIEW)

static gboolean
parse_length (BcStartView *self, guint *length, GError **error)
{
  return bc_input_parse_length (gtk_editable_get_text (GTK_EDITABLE (self->spin)), -1, length,
                                error);
}

/* Left to itself, a spin button turns 21 into 20 and "abc" into 3 before anyone can object. So bad
 * text keeps the old value... */
static int
on_input (BcStartView *self, double *value)
{
  guint length;

  *value = parse_length (self, &length, NULL) ? length : gtk_spin_button_get_value (self->spin);
  return TRUE;
}

/* ...and the text is left alone until the value changes. */
static gboolean
on_output (BcStartView *self, GtkSpinButton *spin)
{
  int value = gtk_spin_button_get_value_as_int (spin);
  gboolean unchanged = value == self->shown_value;

  self->shown_value = value;
  return unchanged;
}

/* The bridge in the picture follows the text. */
static void
on_text_changed (BcStartView *self)
{
  guint length;

  if (parse_length (self, &length, NULL))
    bc_session_set_length (bc_view_get_session (self), length);
}

static gboolean
check_length (BcStartView *self)
{
  g_autoptr (GError) error = NULL;
  guint length;

  if (parse_length (self, &length, &error))
    return TRUE;

  gtk_widget_grab_focus (GTK_WIDGET (self->spin));
  gtk_editable_select_region (GTK_EDITABLE (self->spin), 0, -1);
  bc_toaster_post (GTK_WIDGET (self), error->message);
  return FALSE;
}

static void
on_start (BcStartView *self)
{
  if (check_length (self))
    bc_session_begin_new (bc_view_get_session (self), BC_WAY_CLASSIC, 1);
}

static void
on_memory (BcStartView *self)
{
  if (check_length (self))
    bc_session_begin_new (bc_view_get_session (self), BC_WAY_MEMORY, 1);
}

static void
on_party (BcStartView *self)
{
  if (check_length (self))
    gtk_widget_activate_action (GTK_WIDGET (self), "view.party", NULL);
}

static void
on_daily (BcStartView *self)
{
  BcSetup setup = bc_setup_for_day (bc_day_today ());

  bc_session_begin (bc_view_get_session (self), &setup);
}

static char *
describe_daily (const BcRecords *records)
{
  BcDay today = bc_day_today ();
  guint streak = bc_records_get_streak (records, today);
  const char *state = bc_records_has_crossed_daily (records, today)
                          ? _ ("Today’s bridge is crossed")
                          : _ ("Today’s bridge is waiting");

  if (streak == 0)
    return g_strdup (state);

  /* Translators: %s is "Today’s bridge is crossed" or "Today’s bridge is waiting". */
  return g_strdup_printf (ngettext ("%s · Streak: %u day", "%s · Streak: %u days", streak), state,
                          streak);
}

static void
bc_start_view_refresh (BcView *view, BcSession *session)
{
  const BcRecords *records = bc_archive_get_records (bc_session_get_archive (session));

  /* Until the history has been read, the line is blank but keeps its room. */
  bc_label_take (BC_START_VIEW (view)->daily_status,
                 records != NULL ? describe_daily (records) : g_strdup (""));
}

static GtkWidget *
bc_start_view_get_home (BcView *view)
{
  return GTK_WIDGET (BC_START_VIEW (view)->spin);
}

/* Whatever was left in the spin button, the view opens on a length that works. */
static void
bc_start_view_map (GtkWidget *widget)
{
  BcStartView *self = BC_START_VIEW (widget);

  self->shown_value = 0;
  gtk_spin_button_set_value (self->spin, bc_session_get_length (bc_view_get_session (self)));
  gtk_editable_select_region (GTK_EDITABLE (self->spin), 0, -1);

  GTK_WIDGET_CLASS (bc_start_view_parent_class)->map (widget);
}

static void
bc_start_view_dispose (GObject *object)
{
  g_clear_handle_id (&BC_START_VIEW (object)->midnight, g_source_remove);

  G_OBJECT_CLASS (bc_start_view_parent_class)->dispose (object);
}

static void
bc_start_view_class_init (BcStartViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = bc_start_view_dispose;
  widget_class->map = bc_start_view_map;
  BC_VIEW_CLASS (klass)->refresh = bc_start_view_refresh;
  BC_VIEW_CLASS (klass)->get_home = bc_start_view_get_home;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/bridge-crossing/views/start-view.ui");
  gtk_widget_class_bind_template_child (widget_class, BcStartView, spin);
  gtk_widget_class_bind_template_child (widget_class, BcStartView, daily_status);
  gtk_widget_class_bind_template_callback (widget_class, on_start);
  gtk_widget_class_bind_template_callback (widget_class, on_memory);
  gtk_widget_class_bind_template_callback (widget_class, on_party);
  gtk_widget_class_bind_template_callback (widget_class, on_daily);
}

static void
bc_start_view_init (BcStartView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  g_signal_connect_swapped (self->spin, "input", G_CALLBACK (on_input), self);
  g_signal_connect_swapped (self->spin, "output", G_CALLBACK (on_output), self);
  g_signal_connect_swapped (self->spin, "changed", G_CALLBACK (on_text_changed), self);
  g_signal_connect_swapped (gtk_editable_get_delegate (GTK_EDITABLE (self->spin)), "activate",
                            G_CALLBACK (on_start), self);

  self->midnight = bc_midnight_watch ((GSourceOnceFunc) bc_view_refresh, self);
}
