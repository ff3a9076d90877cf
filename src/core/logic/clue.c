#include "config.h"

#include "core/logic/clue.h"

#include <glib/gi18n.h>

guint32
bc_clue_get_steps (const BcClue *clue)
{
  return (2U << clue->last) - (1U << clue->first);
}

BcVerdict
bc_clue_judge (const BcClue *clue, BcSketch sketch)
{
  guint32 steps = bc_clue_get_steps (clue);
  guint uppers = (guint) __builtin_popcount (steps & sketch.uppers);
  guint open = (guint) __builtin_popcount (steps & ~sketch.steps);

  if (clue->is_sign ? uppers > clue->value || uppers + open < clue->value
                    : open == 0 && uppers % 2 != clue->value)
    return BC_VERDICT_BROKEN;

  return open == 0 ? BC_VERDICT_SATISFIED : BC_VERDICT_OPEN;
}

char *
bc_clue_to_string (const BcClue *clue)
{
  if (clue->is_sign)
    return g_strdup_printf (_ ("Steps %u to %u, upper panes that hold: %u"), clue->first + 1,
                            clue->last + 1, clue->value);

  return g_strdup_printf (clue->value == 0 ? _ ("Steps %u and %u: same side")
                                           : _ ("Steps %u and %u: opposite sides"),
                          clue->first + 1, clue->last + 1);
}

BcClueSet
bc_clues_get_all (const BcClues *clues)
{
  return BC_CLUE_BIT (clues->n_clues) - 1;
}

BcClueSet
bc_clues_get_touching (const BcClues *clues, guint step)
{
  BcClueSet touching = 0;

  for (guint i = 0; i < clues->n_clues; i++)
    if (clues->clue[i].first <= step && step <= clues->clue[i].last)
      touching |= BC_CLUE_BIT (i);

  return touching;
}
