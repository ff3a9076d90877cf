#include "gui/deck/stroke.h"

#include "gui/deck/pane-widget.h"

#include <math.h>

/* A quick hand is looked for this often along its way, in pixels. */
#define STRIDE 4

typedef struct
{
  GtkWidget *deck;
  const BcGeometry *geometry;
  BcPoint at;
  int step; /* the last that was drawn on, or -1 */
  BcPane pane;
  gboolean is_rubbing; /* it began on a mark */
} Stroke;

static const BcPaneState *
pick (const Stroke *self, BcPoint at)
{
  GtkWidget *child = gtk_widget_pick (self->deck, at.x, at.y, GTK_PICK_DEFAULT);

  return BC_IS_PANE_WIDGET (child) ? bc_pane_widget_get_state (BC_PANE_WIDGET (child)) : NULL;
}

static void
draw_on (Stroke *self, const BcPaneState *state)
{
  gboolean goes_on = self->step >= 0;

  if (state == NULL || ((int) state->step == self->step && state->pane == self->pane))
    return;

  self->step = (int) state->step;
  self->pane = state->pane;
  self->is_rubbing = goes_on ? self->is_rubbing : state->pencilled != BC_PENCILLED_NOT;
  gtk_widget_activate_action (self->deck, "deck.pane", "(uib)", self->step,
                              self->is_rubbing ? -1 : (int) self->pane, goes_on);
}

/* A hand that crosses from one lane to the other brushes corners that it does not mean. */
static gboolean
is_in_mid_step (const Stroke *self, BcPoint at)
{
  double left = bc_geometry_project (self->geometry, 0, at.y).x;

  return fabs (fmod ((at.x - left) / self->geometry->pitch, 1) - 0.5) < 0.2;
}

static void
on_begin (GtkGesture *drag, double x, double y, Stroke *self)
{
  const BcPaneState *state = pick (self, (BcPoint){ x, y });
  gboolean scrolls =
      self->geometry->width > gtk_widget_get_width (gtk_widget_get_parent (self->deck));

  self->at = (BcPoint){ x, y };
  self->step = -1;
  if (scrolls || state == NULL || !state->can_pencil)
    gtk_gesture_set_state (drag, GTK_EVENT_SEQUENCE_DENIED);
}

static void
on_update (GtkGestureDrag *drag, double dx, double dy, Stroke *self)
{
  BcPoint from = self->at;
  BcPoint start;
  int n_strides;

  if (self->step < 0 && !gtk_drag_check_threshold (self->deck, 0, 0, (int) dx, (int) dy))
    return;

  if (self->step < 0)
    {
      gtk_gesture_set_state (GTK_GESTURE (drag), GTK_EVENT_SEQUENCE_CLAIMED);
      draw_on (self, pick (self, from));
    }

  gtk_gesture_drag_get_start_point (drag, &start.x, &start.y);
  self->at = (BcPoint){ start.x + dx, start.y + dy };
  n_strides = 1 + (int) (hypot (self->at.x - from.x, self->at.y - from.y) / STRIDE);

  for (int i = 1; i <= n_strides; i++)
    {
      BcPoint at = { adw_lerp (from.x, self->at.x, (double) i / n_strides),
                     adw_lerp (from.y, self->at.y, (double) i / n_strides) };

      if (is_in_mid_step (self, at))
        draw_on (self, pick (self, at));
    }
}

void
bc_stroke_attach (GtkWidget *deck, const BcGeometry *geometry)
{
  GtkGesture *drag = gtk_gesture_drag_new ();
  Stroke *self = g_new (Stroke, 1);

  *self = (Stroke){ deck, geometry };
  g_object_set_data_full (G_OBJECT (drag), "stroke", self, g_free);
  g_signal_connect (drag, "drag-begin", G_CALLBACK (on_begin), self);
  g_signal_connect (drag, "drag-update", G_CALLBACK (on_update), self);
  gtk_widget_add_controller (deck, GTK_EVENT_CONTROLLER (drag));
}
