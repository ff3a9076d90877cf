#include "core/logic/walkthrough.h"

#include "core/logic/hint.h"

GArray *
bc_walkthrough_make (const BcClues *puzzle)
{
  GArray *deductions = g_array_new (FALSE, FALSE, sizeof (BcDeduction));
  BcClues in_sight = *puzzle;
  BcFacts marks = { 0 };
  guint n_walked = 0;

  for (;;)
    {
      guint n_marked = bc_lowest_bit (~marks.sides.steps);
      BcHint hint;

      in_sight.n_clues = bc_count_bits (bc_clues_get_in_sight (puzzle, n_walked));
      hint = bc_hint_find (&in_sight, bc_sides_cut (marks.sides, BC_FIRST_STEPS (n_walked)), marks);

      if (hint.kind == BC_HINT_DEDUCTION)
        {
          g_array_append_val (deductions, hint.deduction);
          marks = bc_facts_overlay (marks, hint.deduction.found);
        }
      else if (n_marked > n_walked)
        n_walked = n_marked;
      else
        return deductions;
    }
}
