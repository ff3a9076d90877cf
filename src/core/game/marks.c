#include "core/game/marks.h"

gboolean
bc_marks_equal (const BcMarks *a, const BcMarks *b)
{
  return bc_facts_equal (a->firm, b->firm) && bc_facts_equal (a->trial, b->trial)
         && a->is_trying == b->is_trying;
}

BcFacts
bc_marks_get_shown (const BcMarks *marks)
{
  return bc_facts_overlay (marks->firm, marks->trial);
}

static void
set_trial (BcMarks *marks, BcFacts trial)
{
  marks->supposed = bc_facts_at (trial, bc_facts_are_none (marks->trial) ? trial : marks->supposed);
  marks->trial = trial;
}

/* What is firm already needs no trial. */
void
bc_marks_write (BcMarks *marks, BcFacts facts)
{
  if (marks->is_trying)
    set_trial (marks, bc_facts_without (bc_facts_overlay (marks->trial, facts),
                                        bc_facts_shared (marks->firm, facts)));
  else
    marks->firm = bc_facts_overlay (marks->firm, facts);
}

void
bc_marks_rub_out (BcMarks *marks, BcFacts places)
{
  marks->firm = bc_facts_without (marks->firm, bc_facts_without (places, marks->trial));
  set_trial (marks, bc_facts_without (marks->trial, places));
}

void
bc_marks_correct (BcMarks *marks, BcFacts places, BcFacts facts)
{
  marks->firm = bc_facts_overlay (bc_facts_without (marks->firm, places), facts);
  set_trial (marks, bc_facts_without (marks->trial, bc_facts_overlay (places, facts)));
}
