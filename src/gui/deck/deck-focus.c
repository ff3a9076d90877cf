#include "gui/deck/deck-private.h"

#include "gui/deck/pane-widget.h"

static gboolean
visit (BcDeck *self, GtkWidget *child, guint32 steps)
{
  bc_deck_visit_steps (self, steps);
  return gtk_widget_grab_focus (child);
}

static gboolean
visit_clue (BcDeck *self, int index)
{
  int i = CLAMP (index, 0, (int) self->clues.n_clues - 1);

  return visit (self, self->clue_widgets[i], bc_clue_get_steps (&self->clues.clue[i]));
}

static const BcPaneState *
get_state (GtkWidget *pane)
{
  return bc_pane_widget_get_state (BC_PANE_WIDGET (pane));
}

/* Lands on the pane that has something to tell, so that walking along reads out the path. */
static gboolean
visit_step (BcDeck *self, int step)
{
  GtkWidget **panes = self->panes[CLAMP (step, 0, (int) self->length - 1)];
  const BcPaneState *lower = get_state (panes[BC_PANE_LOWER]);
  gboolean lower_tells = get_state (panes[BC_PANE_UPPER])->mark == BC_MARK_NONE
                         && (lower->mark != BC_MARK_NONE || lower->known_safe || lower->pencilled);

  return visit (self, panes[lower_tells ? BC_PANE_LOWER : BC_PANE_UPPER], 1U << lower->step);
}

static gboolean
leave_pane (BcDeck *self, guint step, GtkDirectionType direction)
{
  guint first_clue = 0;

  switch (direction)
    {
    case GTK_DIR_LEFT:
    case GTK_DIR_RIGHT:
      return visit_step (self, (int) step + (direction == GTK_DIR_LEFT ? -1 : 1));
    case GTK_DIR_UP:
    case GTK_DIR_DOWN:
      return visit (self,
                    self->panes[step][direction == GTK_DIR_UP ? BC_PANE_UPPER : BC_PANE_LOWER],
                    1U << step);
    case GTK_DIR_TAB_FORWARD:
      while (first_clue < self->clues.n_clues && self->clues.clue[first_clue].last < step)
        first_clue++;
      return self->clues.n_clues > 0 && visit_clue (self, (int) first_clue);
    default:
      return FALSE;
    }
}

static gboolean
leave_clue (BcDeck *self, GtkWidget *clue, GtkDirectionType direction)
{
  int index = 0;

  while (self->clue_widgets[index] != clue)
    index++;

  if (direction == GTK_DIR_TAB_FORWARD)
    return FALSE;
  if (direction == GTK_DIR_TAB_BACKWARD)
    return visit_step (self, (int) self->clues.clue[index].first);

  return visit_clue (self, index + (direction == GTK_DIR_LEFT || direction == GTK_DIR_UP ? -1 : 1));
}

gboolean
bc_deck_focus (GtkWidget *widget, GtkDirectionType direction)
{
  BcDeck *self = BC_DECK (widget);
  GtkWidget *current = gtk_widget_get_focus_child (widget);

  if (BC_IS_PANE_WIDGET (current))
    return leave_pane (self, get_state (current)->step, direction);
  if (current != NULL)
    return leave_clue (self, current, direction);

  /* From where the focus rests, Tab leads into the panes, and Shift+Tab away. */
  if (gtk_widget_is_focus (widget) && direction != GTK_DIR_TAB_FORWARD)
    return direction != GTK_DIR_TAB_BACKWARD;

  return self->length > 0 && (direction == GTK_DIR_TAB_FORWARD || direction == GTK_DIR_TAB_BACKWARD)
         && visit_step (self, (int) bc_session_get_game (self->session)->steps - 1);
}
