/* Reading clues as a person would, never by guessing. It is not told the path.
 *
 * Each method uses all the links and the steps fixed so far.
 */

#pragma once

#include "core/logic/clue.h"

/* From the simplest on. To solve by a method is to use those before it too. */
typedef enum
{
  BC_METHOD_ONE,     /* fix each step that has the same side in every path that fits one board */
  BC_METHOD_TWO,     /* the same, with two boards */
  BC_METHOD_SUPPOSE, /* give a step a side and repeat One; if a clue breaks, it has the other */
} BcMethod;

/* All that repeating @method adds to @known, with the clues in @usable. */
BcSides bc_solve (const BcClues *clues, BcClueSet usable, BcSides known, BcMethod method);

/* Whether @method fixes every step, for a player who walks on as far as the fog requires. */
gboolean bc_solve_finishes (const BcClues *clues, BcClueSet usable, BcMethod method);

/* Whether One finishes if it is given a single use of Two where it gets stuck. */
gboolean bc_solve_finishes_with_one_pair (const BcClues *clues);
