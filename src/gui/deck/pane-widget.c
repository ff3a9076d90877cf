#include "gui/deck/pane-widget.h"

#include "gui/scene/pane.h"
#include "gui/words/descriptions.h"

struct _BcPaneWidget
{
  GtkWidget parent_instance;

  BcPaneState state;
  BcPaneState look;
  BcQuad quad; /* in its parent */
  char *clues;
};

G_DEFINE_FINAL_TYPE (BcPaneWidget, bc_pane_widget, GTK_TYPE_WIDGET)

const BcPaneState *
bc_pane_widget_get_state (BcPaneWidget *self)
{
  g_return_val_if_fail (BC_IS_PANE_WIDGET (self), NULL);

  return &self->state;
}

void
bc_pane_widget_set_state (BcPaneWidget *self, const BcPaneState *state, const char *clues)
{
  g_autofree char *name = NULL;

  g_return_if_fail (BC_IS_PANE_WIDGET (self));

  /* Most panes are the same after a move, and cost nothing. */
  if (memcmp (state, &self->state, sizeof *state) == 0 && g_strcmp0 (clues, self->clues) == 0)
    return;

  self->state = *state;
  g_free (self->clues);
  self->clues = g_strdup (clues);
  name = bc_describe_pane (state, self->clues);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  gtk_widget_set_cursor_from_name (
      GTK_WIDGET (self), (state->in_puzzle ? state->can_pencil : state->next) ? "pointer" : NULL);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "pane.pencil", state->in_puzzle);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "pane.then-joint", state->in_puzzle);
}

void
bc_pane_widget_set_look (BcPaneWidget *self, const BcPaneState *look)
{
  g_return_if_fail (BC_IS_PANE_WIDGET (self));

  if (memcmp (look, &self->look, sizeof *look) == 0)
    return;

  self->look = *look;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
bc_pane_widget_allocate (BcPaneWidget *self, const BcQuad *quad)
{
  g_return_if_fail (BC_IS_PANE_WIDGET (self));

  if (quad->top_left.x != self->quad.top_left.x
      || quad->bottom_right.x != self->quad.bottom_right.x)
    gtk_widget_queue_draw (GTK_WIDGET (self));
  self->quad = *quad;

  bc_box_allocate (bc_quad_get_bounds (quad), GTK_WIDGET (self));
}

/* The boxes of slanted panes overlap, and the panes do not. */
static gboolean
bc_pane_widget_contains (GtkWidget *widget, double x, double y)
{
  const BcQuad *quad = &BC_PANE_WIDGET (widget)->quad;
  BcBox box = bc_quad_get_bounds (quad);
  double down = y / box.height;

  return down >= 0 && down < 1 && box.x + x >= bc_quad_get_point (quad, 0, down).x
         && box.x + x < bc_quad_get_point (quad, 1, down).x;
}

static void
choose (BcPaneWidget *self)
{
  if (self->state.next)
    gtk_widget_activate_action (GTK_WIDGET (self),
                                self->state.pane == BC_PANE_UPPER ? "win.up" : "win.down", NULL);
}

static void
on_pencil (GtkWidget *widget, const char *name, GVariant *parameter)
{
  const BcPaneState *state = &BC_PANE_WIDGET (widget)->state;

  gtk_widget_activate_action (widget, "deck.pane", "(uib)", state->step,
                              state->pencilled ? -1 : (int) state->pane, FALSE);
}

static void
on_joint (GtkWidget *widget, const char *name, GVariant *parameter)
{
  gtk_widget_activate_action (widget, "deck.joint", "u", BC_PANE_WIDGET (widget)->state.step);
}

static void
on_released (BcPaneWidget *self, int n_press, double x, double y)
{
  if (!gtk_widget_contains (GTK_WIDGET (self), x, y))
    return;

  if (self->state.in_puzzle)
    gtk_widget_activate_action (GTK_WIDGET (self), "pane.pencil", NULL);
  else
    choose (self);
}

static void
bc_pane_widget_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  BcPaneWidget *self = BC_PANE_WIDGET (widget);
  BcBox box = bc_quad_get_bounds (&self->quad);

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT ((float) -box.x, (float) -box.y));
  bc_pane_draw (snapshot, widget, &self->quad, &self->look, gtk_widget_get_state_flags (widget));
  gtk_snapshot_restore (snapshot);
}

static void
bc_pane_widget_state_flags_changed (GtkWidget *widget, GtkStateFlags previous)
{
  GTK_WIDGET_CLASS (bc_pane_widget_parent_class)->state_flags_changed (widget, previous);

  if (BC_PANE_WIDGET (widget)->look.next
      || ((previous ^ gtk_widget_get_state_flags (widget)) & GTK_STATE_FLAG_FOCUS_VISIBLE) != 0)
    gtk_widget_queue_draw (widget);
}

static void
bc_pane_widget_finalize (GObject *object)
{
  g_free (BC_PANE_WIDGET (object)->clues);

  G_OBJECT_CLASS (bc_pane_widget_parent_class)->finalize (object);
}

static void
bc_pane_widget_class_init (BcPaneWidgetClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = bc_pane_widget_finalize;
  widget_class->contains = bc_pane_widget_contains;
  widget_class->snapshot = bc_pane_widget_snapshot;
  widget_class->state_flags_changed = bc_pane_widget_state_flags_changed;

  /* GTK emits this for Enter and the space bar. */
  gtk_widget_class_set_activate_signal (
      widget_class, g_signal_new_class_handler (
                        "activate", BC_TYPE_PANE_WIDGET, G_SIGNAL_RUN_FIRST | G_SIGNAL_ACTION,
                        G_CALLBACK (choose), NULL, NULL, NULL, G_TYPE_NONE, 0));

  gtk_widget_class_install_action (widget_class, "pane.pencil", NULL, on_pencil);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_space, 0, "pane.pencil", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_KP_Space, 0, "pane.pencil", NULL);
  gtk_widget_class_install_action (widget_class, "pane.then-joint", NULL, on_joint);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_equal, 0, "pane.then-joint", NULL);

  gtk_widget_class_set_css_name (widget_class, "pane");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GRID_CELL);
}

static void
bc_pane_widget_init (BcPaneWidget *self)
{
  GtkGesture *click = gtk_gesture_click_new ();

  g_signal_connect_swapped (click, "released", G_CALLBACK (on_released), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (click));
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  gtk_widget_set_focus_on_click (GTK_WIDGET (self), FALSE);
  bc_palette_follow (GTK_WIDGET (self));
}
