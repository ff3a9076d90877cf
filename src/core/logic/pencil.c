#include "core/logic/pencil.h"

#define NO_PAGE G_MAXUINT

BcPencil
bc_pencil_copy (const BcPencil *self)
{
  BcPencil copy = *self;

  copy.pages = self->pages != NULL ? g_array_copy (self->pages) : NULL;
  return copy;
}

void
bc_pencil_clear (BcPencil *self)
{
  g_clear_pointer (&self->pages, g_array_unref);
}

BcSides
bc_pencil_get_sides (const BcPencil *self)
{
  return bc_sides_cut (bc_sides_overlay (self->marks.firm, self->marks.trial), ~self->closed);
}

BcSides
bc_pencil_get_trial (const BcPencil *self)
{
  return bc_sides_cut (self->marks.trial, ~self->closed);
}

static gboolean
looks_the_same (const BcPencil *self, const BcMarks *other)
{
  return bc_sides_equal (bc_sides_cut (self->marks.firm, ~self->closed),
                         bc_sides_cut (other->firm, ~self->closed))
         && bc_sides_equal (bc_pencil_get_trial (self), bc_sides_cut (other->trial, ~self->closed));
}

/* The nearest page in that @direction that looks different. So no undo seems to do nothing. */
static guint
find_page (const BcPencil *self, int direction)
{
  guint n_pages = self->pages != NULL ? self->pages->len : 0;

  for (guint page = self->page; page < n_pages; page += (guint) direction)
    if (!looks_the_same (self, &g_array_index (self->pages, BcMarks, page)))
      return page;

  return NO_PAGE;
}

static void
turn_to (BcPencil *self, guint page)
{
  self->page = page;
  self->marks = g_array_index (self->pages, BcMarks, page);
}

/* Only a change that shows gets a page of its own. Either kind that does ends what could be
 * redone. */
static gboolean
write_marks (BcPencil *self, BcMarks marks, gboolean on_same_page)
{
  gboolean shows = !looks_the_same (self, &marks);

  if (!shows && marks.is_trying == self->marks.is_trying)
    return FALSE;

  if (self->pages == NULL)
    self->pages = g_array_append_val (g_array_new (FALSE, FALSE, sizeof marks), self->marks);
  if (shows)
    {
      self->page += on_same_page ? 0 : 1;
      g_array_set_size (self->pages, self->page + 1);
    }

  self->marks = g_array_index (self->pages, BcMarks, self->page) = marks;
  return TRUE;
}

gboolean
bc_pencil_mark (BcPencil *self, guint step, BcPane pane, gboolean goes_on)
{
  BcMarks marks = self->marks;
  gboolean has_drawn = goes_on && self->has_drawn;
  gboolean changed;

  if (!goes_on)
    self->is_rubbing = bc_sides_is (bc_pencil_get_sides (self), step, pane);

  if (self->is_rubbing)
    bc_sides_unset (bc_sides_has (marks.trial, step) ? &marks.trial : &marks.firm, step);
  else if (marks.is_trying && bc_sides_is (marks.firm, step, pane))
    bc_sides_unset (&marks.trial, step);
  else
    bc_sides_set (marks.is_trying ? &marks.trial : &marks.firm, step, pane);

  changed = write_marks (self, marks, has_drawn);
  self->has_drawn = has_drawn || changed;
  return changed;
}

gboolean
bc_pencil_mark_firmly (BcPencil *self, guint32 steps, BcSides sides)
{
  BcMarks marks = self->marks;

  marks.firm = bc_sides_overlay (bc_sides_cut (marks.firm, ~steps), bc_sides_cut (sides, steps));
  marks.trial = bc_sides_cut (marks.trial, ~steps);
  return write_marks (self, marks, FALSE);
}

gboolean
bc_pencil_can_use (const BcPencil *self, BcPencilTool tool)
{
  switch (tool)
    {
    case BC_TOOL_UNDO:
    case BC_TOOL_REDO:
      return find_page (self, tool == BC_TOOL_UNDO ? -1 : 1) != NO_PAGE;
    case BC_TOOL_CLEAR:
      return bc_pencil_get_sides (self).steps != 0;
    default:
      return self->marks.is_trying == (tool != BC_TOOL_TRY);
    }
}

gboolean
bc_pencil_use (BcPencil *self, BcPencilTool tool)
{
  BcMarks marks = self->marks;

  if (!bc_pencil_can_use (self, tool))
    return FALSE;

  self->has_drawn = FALSE;
  switch (tool)
    {
    case BC_TOOL_UNDO:
    case BC_TOOL_REDO:
      turn_to (self, find_page (self, tool == BC_TOOL_UNDO ? -1 : 1));
      return TRUE;
    case BC_TOOL_CLEAR:
      return write_marks (self, (BcMarks){ 0 }, FALSE);
    case BC_TOOL_KEEP:
      return write_marks (self, (BcMarks){ bc_sides_overlay (marks.firm, marks.trial) }, FALSE);
    default:
      return write_marks (self, (BcMarks){ marks.firm, .is_trying = tool == BC_TOOL_TRY }, FALSE);
    }
}

void
bc_pencil_restore (BcPencil *self, BcMarks marks)
{
  for (int direction = -1; direction <= 1; direction += 2)
    {
      BcPencil turned = *self;
      guint page = find_page (self, direction);

      if (page != NO_PAGE)
        turn_to (&turned, page);
      if (page != NO_PAGE && looks_the_same (&turned, &marks))
        *self = turned;
    }

  write_marks (self, marks, FALSE);
}
