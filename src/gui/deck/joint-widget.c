#include "gui/deck/joint-widget.h"

#include "gui/scene/working.h"
#include "gui/words/descriptions.h"

/* The strip is low, so a finger may land this far into the panes, near their corners. */
#define REACH 5

struct _BcJointWidget
{
  GtkWidget parent_instance;

  BcJointState state;
  BcJointState look;
};

G_DEFINE_FINAL_TYPE (BcJointWidget, bc_joint_widget, GTK_TYPE_WIDGET)

const BcJointState *
bc_joint_widget_get_state (BcJointWidget *self)
{
  g_return_val_if_fail (BC_IS_JOINT_WIDGET (self), NULL);

  return &self->state;
}

void
bc_joint_widget_set_state (BcJointWidget *self, const BcJointState *state, const BcJointState *look)
{
  g_autofree char *name = NULL;

  g_return_if_fail (BC_IS_JOINT_WIDGET (self));

  if (memcmp (look, &self->look, sizeof *look) != 0)
    gtk_widget_queue_draw (GTK_WIDGET (self));
  self->look = *look;

  if (memcmp (state, &self->state, sizeof *state) == 0)
    return;

  self->state = *state;
  name = bc_describe_joint (state);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  bc_describe_verdict (state->verdict), -1);
  gtk_widget_set_visible (GTK_WIDGET (self), state->can_pencil);
}

static void
on_pencil (GtkWidget *widget, const char *name, GVariant *parameter)
{
  gtk_widget_activate_action (widget, "deck.joint", "u", BC_JOINT_WIDGET (widget)->state.place);
}

static void
on_released (GtkWidget *self, int n_press, double x, double y)
{
  if (gtk_widget_contains (self, x, y))
    gtk_widget_activate_action (self, "joint.pencil", NULL);
}

static gboolean
bc_joint_widget_contains (GtkWidget *widget, double x, double y)
{
  return x >= 0 && x < gtk_widget_get_width (widget) && y >= -REACH
         && y < gtk_widget_get_height (widget) + REACH;
}

static void
bc_joint_widget_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  bc_working_draw_joint (
      snapshot, (BcBox){ 0, 0, gtk_widget_get_width (widget), gtk_widget_get_height (widget) },
      &BC_JOINT_WIDGET (widget)->look, gtk_widget_get_state_flags (widget));
}

static void
bc_joint_widget_class_init (BcJointWidgetClass *klass)
{
  static const guint keys[] = { GDK_KEY_space, GDK_KEY_KP_Space, GDK_KEY_Return, GDK_KEY_KP_Enter,
                                GDK_KEY_equal };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->contains = bc_joint_widget_contains;
  widget_class->snapshot = bc_joint_widget_snapshot;

  gtk_widget_class_install_action (widget_class, "joint.pencil", NULL, on_pencil);
  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    gtk_widget_class_add_binding_action (widget_class, keys[i], 0, "joint.pencil", NULL);

  gtk_widget_class_set_css_name (widget_class, "joint");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GRID_CELL);
}

static void
bc_joint_widget_init (BcJointWidget *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkGesture *click = gtk_gesture_click_new ();

  g_signal_connect_swapped (click, "released", G_CALLBACK (on_released), self);
  g_signal_connect (self, "state-flags-changed", G_CALLBACK (gtk_widget_queue_draw), NULL);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (click));
  gtk_widget_set_visible (widget, FALSE);
  gtk_widget_set_focusable (widget, TRUE);
  gtk_widget_set_focus_on_click (widget, FALSE);
  gtk_widget_set_cursor_from_name (widget, "pointer");
  bc_palette_follow (widget);
}
