#include "core/game/event.h"

static gboolean
is_among (BcEventKind kind, const char *letters)
{
  return kind != BC_EVENT_CLOCK && strchr (letters, (int) kind) != NULL;
}

gboolean
bc_event_is_command (BcEventKind kind)
{
  return is_among (kind, "UDRQG");
}

gboolean
bc_event_is_step (BcEventKind kind)
{
  return kind == BC_EVENT_UP || kind == BC_EVENT_DOWN;
}

gboolean
bc_event_is_pencil (BcEventKind kind)
{
  return is_among (kind, "PMZYWXK");
}

gboolean
bc_event_is_work (BcEventKind kind)
{
  return bc_event_is_command (kind) || bc_event_is_pencil (kind) || is_among (kind, "AHC");
}

gboolean
bc_event_is_same_work (const BcEvent *a, const BcEvent *b)
{
  if (a->kind != b->kind)
    return FALSE;
  if (a->kind == BC_EVENT_MARK || a->kind == BC_EVENT_STROKE)
    return bc_marks_equal (&a->marks, &b->marks);

  return a->kind != BC_EVENT_CHALLENGE || bc_score_compare (a->rival, b->rival, NULL) == 0;
}
