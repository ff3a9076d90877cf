#include "config.h"

#include "gui/panels/start-panel.h"

#include "core/input.h"

#include <glib/gi18n.h>

struct _BcStartPanel
{
  BcPanel parent_instance;

  GtkSpinButton *spin;
  GtkWidget *start_button;

  int shown_value; /* what the spin button last wrote as its text; 0 before that */
};

G_DEFINE_FINAL_TYPE (BcStartPanel, bc_start_panel, BC_TYPE_PANEL)

static gboolean
parse_length (BcStartPanel *self, guint *length, GError **error)
{
  return bc_input_parse_length (gtk_editable_get_text (GTK_EDITABLE (self->spin)), -1, length,
                                error);
}

/* Left to itself, a spin button turns 21 into 20 and "abc" into 3 before anyone can object. So bad
 * text keeps the old value... */
static int
on_input (BcStartPanel *self, double *value)
{
  guint length;

  *value = parse_length (self, &length, NULL) ? length : gtk_spin_button_get_value (self->spin);
  return TRUE;
}

/* ...and the text is left alone until the value changes. */
static gboolean
on_output (BcStartPanel *self, GtkSpinButton *spin)
{
  int value = gtk_spin_button_get_value_as_int (spin);
  gboolean unchanged = value == self->shown_value;

  self->shown_value = value;
  return unchanged;
}

/* Bad text leaves the session's length, and so the bridge in the picture, as it was. */
static gboolean
text_to_length (GBinding *binding, const GValue *text, GValue *length, gpointer self)
{
  guint parsed;

  if (!parse_length (self, &parsed, NULL))
    return FALSE;

  g_value_set_uint (length, parsed);
  return TRUE;
}

/* Stands before "start.way" for the buttons that use the length, and refuses bad text. */
static void
on_choose_way (GtkWidget *widget, const char *name, GVariant *way)
{
  BcStartPanel *self = BC_START_PANEL (widget);
  g_autoptr (GError) error = NULL;
  guint length;

  if (parse_length (self, &length, &error))
    {
      gtk_widget_activate_action_variant (widget, "start.way", way);
      return;
    }

  gtk_widget_grab_focus (GTK_WIDGET (self->spin));
  gtk_editable_select_region (GTK_EDITABLE (self->spin), 0, -1);
  bc_panel_show_toast (BC_PANEL (self), error->message);
}

static void
on_enter (BcStartPanel *self)
{
  g_signal_emit_by_name (self->start_button, "clicked");
}

/* Until the history has been read, the line is blank but keeps its room. */
static char *
describe_daily (BcStartPanel *self, BcDailyState daily, guint streak)
{
  gboolean crossed = daily == BC_DAILY_CROSSED;

  if (daily == BC_DAILY_UNKNOWN)
    return NULL;
  if (streak == 0)
    return g_strdup (crossed ? _ ("Today’s bridge is crossed") : _ ("Today’s bridge is waiting"));
  if (crossed)
    return g_strdup_printf (ngettext ("Today’s bridge is crossed · Streak: %u day",
                                      "Today’s bridge is crossed · Streak: %u days", streak),
                            streak);

  return g_strdup_printf (ngettext ("Today’s bridge is waiting · Streak: %u day",
                                    "Today’s bridge is waiting · Streak: %u days", streak),
                          streak);
}

/* Whatever was left in the spin button, the panel opens on a length that works. */
static void
bc_start_panel_map (GtkWidget *widget)
{
  BcStartPanel *self = BC_START_PANEL (widget);

  self->shown_value = 0;
  gtk_spin_button_set_value (self->spin,
                             bc_session_get_length (bc_panel_get_session (BC_PANEL (self))));
  gtk_editable_select_region (GTK_EDITABLE (self->spin), 0, -1);

  GTK_WIDGET_CLASS (bc_start_panel_parent_class)->map (widget);
}

static void
bc_start_panel_constructed (GObject *object)
{
  BcStartPanel *self = BC_START_PANEL (object);

  G_OBJECT_CLASS (bc_start_panel_parent_class)->constructed (object);

  g_object_bind_property_full (self->spin, "text", bc_panel_get_session (BC_PANEL (self)), "length",
                               G_BINDING_DEFAULT, text_to_length, NULL, self, NULL);
}

static void
bc_start_panel_class_init (BcStartPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->constructed = bc_start_panel_constructed;
  widget_class->map = bc_start_panel_map;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/bridge-crossing/panels/start-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, BcStartPanel, spin);
  gtk_widget_class_bind_template_child (widget_class, BcStartPanel, start_button);
  gtk_widget_class_bind_template_callback (widget_class, describe_daily);
  gtk_widget_class_install_action (widget_class, "panel.choose-way", "s", on_choose_way);
}

static void
bc_start_panel_init (BcStartPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  g_signal_connect_swapped (self->spin, "input", G_CALLBACK (on_input), self);
  g_signal_connect_swapped (self->spin, "output", G_CALLBACK (on_output), self);
  g_signal_connect_swapped (gtk_editable_get_delegate (GTK_EDITABLE (self->spin)), "activate",
                            G_CALLBACK (on_enter), self);
}
