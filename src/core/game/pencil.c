#include "core/game/pencil.h"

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

static BcFacts
get_open (const BcPencil *self, BcFacts facts)
{
  return bc_facts_without (facts, (BcFacts){ { self->closed }, { self->closed >> 1 } });
}

BcFacts
bc_pencil_get_shown (const BcPencil *self)
{
  return get_open (self, bc_marks_get_shown (&self->marks));
}

BcFacts
bc_pencil_get_trial (const BcPencil *self)
{
  return get_open (self, self->marks.trial);
}

gboolean
bc_pencil_looks_like (const BcPencil *self, const BcMarks *marks)
{
  return bc_facts_equal (get_open (self, self->marks.firm), get_open (self, marks->firm))
         && bc_facts_equal (bc_pencil_get_trial (self), get_open (self, marks->trial));
}

/* The nearest page that looks different. So no undo seems to do nothing. */
const BcMarks *
bc_pencil_peek (const BcPencil *self, BcEventKind kind)
{
  guint n_pages = self->pages != NULL ? self->pages->len : 0;

  for (guint page = self->page; page < n_pages; page += kind == BC_EVENT_UNDO ? -1U : 1)
    if (!bc_pencil_looks_like (self, &g_array_index (self->pages, BcMarks, page)))
      return &g_array_index (self->pages, BcMarks, page);

  return NULL;
}

static void
turn_to (BcPencil *self, const BcMarks *page)
{
  self->page = (guint) (page - &g_array_index (self->pages, BcMarks, 0));
  self->marks = *page;
}

/* Only a change that shows gets a page of its own, and ends what could be redone. */
static void
write_page (BcPencil *self, BcMarks marks, gboolean on_same_page)
{
  if (self->pages == NULL)
    self->pages = g_array_append_val (g_array_new (FALSE, FALSE, sizeof marks), self->marks);

  if (!bc_pencil_looks_like (self, &marks))
    {
      self->page += on_same_page && self->page > 0 ? 0 : 1;
      g_array_set_size (self->pages, self->page + 1);
    }

  self->marks = g_array_index (self->pages, BcMarks, self->page) = marks;
}

gboolean
bc_pencil_can_apply (const BcPencil *self, BcEventKind kind)
{
  if (kind == BC_EVENT_UNDO || kind == BC_EVENT_REDO)
    return bc_pencil_peek (self, kind) != NULL;
  if (kind == BC_EVENT_CLEAR)
    return !bc_facts_are_none (bc_pencil_get_shown (self));

  return kind != BC_EVENT_KEEP || self->marks.is_trying;
}

void
bc_pencil_apply (BcPencil *self, const BcEvent *event)
{
  switch (event->kind)
    {
    case BC_EVENT_UNDO:
    case BC_EVENT_REDO:
      turn_to (self, bc_pencil_peek (self, event->kind));
      break;
    case BC_EVENT_CLEAR:
      write_page (self, (BcMarks){ 0 }, FALSE);
      break;
    case BC_EVENT_TRIAL:
      write_page (self, (BcMarks){ self->marks.firm, .is_trying = !self->marks.is_trying }, FALSE);
      break;
    case BC_EVENT_KEEP:
      write_page (self, (BcMarks){ bc_marks_get_shown (&self->marks) }, FALSE);
      break;
    default:
      write_page (self, event->marks, event->kind == BC_EVENT_STROKE);
    }
}
