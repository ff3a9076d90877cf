#include "gui/deck/deck-private.h"

#include "gui/deck/joint-widget.h"
#include "gui/deck/pane-widget.h"

static gboolean
visit (BcDeck *self, GtkWidget *child, guint32 steps)
{
  bc_deck_visit_steps (self, steps);
  return gtk_widget_grab_focus (child);
}

static gboolean
visit_pane (BcDeck *self, int step, BcPane pane)
{
  step = CLAMP (step, 0, (int) self->length - 1);
  return visit (self, self->panes[step][pane], 1U << step);
}

/* The first that can be pencilled, from @place on in the direction of @stride. */
static gboolean
visit_joint (BcDeck *self, int place, int stride)
{
  for (; place >= 0 && place < BC_MAX_LENGTH; place += stride)
    if (self->joints[place] != NULL && gtk_widget_get_visible (self->joints[place]))
      return visit (self, self->joints[place], 3U << place);

  return FALSE;
}

static gboolean
visit_joint_near (BcDeck *self, int step)
{
  return visit_joint (self, step, 1) || visit_joint (self, step, -1);
}

static gboolean
visit_clue (BcDeck *self, int index)
{
  int i = CLAMP (index, 0, (int) self->clues.n_clues - 1);

  return visit (self, self->clue_widgets[i], bc_clue_get_steps (&self->clues.clue[i]));
}

static gboolean
visit_clue_near (BcDeck *self, guint step)
{
  guint index = 0;

  while (index < self->clues.n_clues && self->clues.clue[index].last < step)
    index++;
  return self->clues.n_clues > 0 && visit_clue (self, (int) index);
}

static const BcPaneState *
get_state (GtkWidget *pane)
{
  return bc_pane_widget_get_state (BC_PANE_WIDGET (pane));
}

/* Lands on the pane that has something to tell. */
static gboolean
visit_step (BcDeck *self, int step)
{
  GtkWidget **panes = self->panes[CLAMP (step, 0, (int) self->length - 1)];
  const BcPaneState *lower = get_state (panes[BC_PANE_LOWER]);
  gboolean lower_tells = get_state (panes[BC_PANE_UPPER])->mark == BC_MARK_NONE
                         && (lower->mark != BC_MARK_NONE || lower->known_safe || lower->pencilled);

  return visit_pane (self, step, lower_tells ? BC_PANE_LOWER : BC_PANE_UPPER);
}

static gboolean
leave_pane (BcDeck *self, const BcPaneState *state, GtkDirectionType direction)
{
  int step = (int) state->step;

  switch (direction)
    {
    case GTK_DIR_LEFT:
    case GTK_DIR_RIGHT:
      return visit_pane (self, step + (direction == GTK_DIR_LEFT ? -1 : 1), state->pane);
    case GTK_DIR_UP:
    case GTK_DIR_DOWN:
      return visit_pane (self, step, direction == GTK_DIR_UP ? BC_PANE_UPPER : BC_PANE_LOWER);
    case GTK_DIR_TAB_FORWARD:
      return visit_joint_near (self, step) || visit_clue_near (self, state->step);
    default:
      return FALSE;
    }
}

static gboolean
leave_joint (BcDeck *self, int place, GtkDirectionType direction)
{
  int stride = direction == GTK_DIR_LEFT ? -1 : 1;

  switch (direction)
    {
    case GTK_DIR_LEFT:
    case GTK_DIR_RIGHT:
      visit_joint (self, place + stride, stride);
      return TRUE;
    case GTK_DIR_UP:
    case GTK_DIR_DOWN:
      return visit_pane (self, place, direction == GTK_DIR_UP ? BC_PANE_UPPER : BC_PANE_LOWER);
    case GTK_DIR_TAB_FORWARD:
      return visit_clue_near (self, (guint) place);
    default:
      return visit_step (self, place);
    }
}

static gboolean
leave_clue (BcDeck *self, GtkWidget *clue, GtkDirectionType direction)
{
  int index = 0;
  int step;

  while (self->clue_widgets[index] != clue)
    index++;

  step = (int) self->clues.clue[index].first;
  if (direction == GTK_DIR_TAB_FORWARD)
    return FALSE;
  if (direction == GTK_DIR_TAB_BACKWARD)
    return visit_joint_near (self, step) || visit_step (self, step);

  return visit_clue (self, index + (direction == GTK_DIR_LEFT || direction == GTK_DIR_UP ? -1 : 1));
}

static int
get_place (GtkWidget *joint)
{
  return (int) bc_joint_widget_get_state (BC_JOINT_WIDGET (joint))->place;
}

gboolean
bc_deck_focus (GtkWidget *widget, GtkDirectionType direction)
{
  BcDeck *self = BC_DECK (widget);
  GtkWidget *current = gtk_widget_get_focus_child (widget);

  if (BC_IS_PANE_WIDGET (current))
    return leave_pane (self, get_state (current), direction);
  if (BC_IS_JOINT_WIDGET (current))
    return leave_joint (self, get_place (current), direction);
  if (current != NULL)
    return leave_clue (self, current, direction);

  /* From where the focus rests, Tab leads into the panes, and Shift+Tab away. */
  if (gtk_widget_is_focus (widget) && direction != GTK_DIR_TAB_FORWARD)
    return direction != GTK_DIR_TAB_BACKWARD;

  return self->length > 0 && (direction == GTK_DIR_TAB_FORWARD || direction == GTK_DIR_TAB_BACKWARD)
         && visit_step (self, (int) bc_session_get_game (self->session)->steps - 1);
}

void
bc_deck_focus_pane (BcDeck *self, BcPane pane)
{
  g_return_if_fail (BC_IS_DECK (self));

  visit_pane (self, (int) self->cursor, pane);
}

gboolean
bc_deck_type_mark (BcDeck *self, BcPane pane)
{
  GtkWidget *current = gtk_widget_get_focus_child (GTK_WIDGET (self));
  gboolean is_pane = BC_IS_PANE_WIDGET (current);
  int step;

  if (!is_pane && !BC_IS_JOINT_WIDGET (current))
    return FALSE;

  step = is_pane ? (int) get_state (current)->step : get_place (current);
  gtk_widget_activate_action (GTK_WIDGET (self), "deck.pane", "(uib)", step, pane, FALSE);
  visit_pane (self, step + 1, is_pane ? get_state (current)->pane : pane);
  return TRUE;
}
