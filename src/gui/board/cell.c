#include "gui/board/cell.h"

#include "gui/narration.h"

struct _BcCell
{
  GtkWidget parent_instance;

  guint step;
  BcGlass glass;
};

G_DEFINE_FINAL_TYPE (BcCell, bc_cell, GTK_TYPE_WIDGET)

static void
on_released (BcCell *self, int n_press, double x, double y)
{
  const char *action = self->glass.pane == BC_PANE_UPPER ? "win.up" : "win.down";

  if (self->glass.next && gtk_widget_contains (GTK_WIDGET (self), x, y))
    gtk_widget_activate_action (GTK_WIDGET (self), action, NULL);
}

static void
bc_cell_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  BcBox box = { 0, 0, gtk_widget_get_width (widget), gtk_widget_get_height (widget) };
  gboolean hovered = (gtk_widget_get_state_flags (widget) & GTK_STATE_FLAG_PRELIGHT) != 0;

  bc_glass_draw (snapshot, widget, box, &BC_CELL (widget)->glass, hovered);
}

static void
bc_cell_state_flags_changed (GtkWidget *widget, GtkStateFlags previous)
{
  GTK_WIDGET_CLASS (bc_cell_parent_class)->state_flags_changed (widget, previous);

  if (BC_CELL (widget)->glass.next)
    gtk_widget_queue_draw (widget);
}

static void
bc_cell_class_init (BcCellClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->snapshot = bc_cell_snapshot;
  widget_class->state_flags_changed = bc_cell_state_flags_changed;

  gtk_widget_class_set_css_name (widget_class, "pane");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GRID_CELL);
}

static void
bc_cell_init (BcCell *self)
{
  GtkGesture *click = gtk_gesture_click_new ();

  g_signal_connect_swapped (click, "released", G_CALLBACK (on_released), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (click));
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  bc_palette_follow (GTK_WIDGET (self));
}

static void
update (BcCell *self)
{
  g_autofree char *name = bc_narrate_pane (self->step, &self->glass);

  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), self->glass.next ? "pointer" : NULL);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

GtkWidget *
bc_cell_new (guint step, BcPane pane)
{
  BcCell *self = g_object_new (BC_TYPE_CELL, NULL);

  self->step = step;
  self->glass = (BcGlass){ .pane = pane, .mark = BC_MARK_NONE };
  update (self);
  return GTK_WIDGET (self);
}

void
bc_cell_show (BcCell *self, const BcGame *game, gboolean aid)
{
  BcPane pane = self->glass.pane;
  gboolean over = bc_game_is_over (game);
  gboolean known = bc_game_is_previewing (game) || (aid && !over && self->step < game->reached);
  const BcGlass glass = {
    .pane = pane,
    .mark = bc_game_get_mark (game, self->step, pane),
    .next = game->phase == BC_PHASE_CROSSING && self->step == game->steps,
    .known_safe = known && pane == bc_bridge_get_safe_pane (game->setup.bridge, self->step),
    .earlier_falls = over ? bc_game_get_earlier_falls (game, self->step, pane) : 0,
  };

  /* Most cells are the same after a move, and cost nothing. */
  if (memcmp (&glass, &self->glass, sizeof glass) == 0)
    return;

  self->glass = glass;
  update (self);
}

guint
bc_cell_get_step (BcCell *self)
{
  return self->step;
}

const BcGlass *
bc_cell_get_glass (BcCell *self)
{
  return &self->glass;
}
