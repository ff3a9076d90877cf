/* Reading clues as a person would, never by guessing. It is not told the path.
 *
 * The method: take one sign (on a long bridge, one or two), all the joints and the steps fixed so
 * far, and fix each step that has the same side in every path that fits them. Repeat.
 */

#pragma once

#include "core/logic/clue.h"

/* What follows from @known and all of @used, read together. That must be at most two signs. */
BcSketch bc_solver_deduce (const BcClues *clues, BcClueSet used, BcSketch known);

/* The fewest signs of @usable that, with its joints, fix a step that @known lacks. Adds what they
 * fix to @known, and returns them with the joints. Returns 0 if the method is stuck. */
BcClueSet bc_solver_advance (const BcClues *clues, BcClueSet usable, BcSketch *known);

/* Repeats that until it is stuck or done. @used_pair, if given, tells whether it took two signs. */
BcSketch bc_solver_solve (const BcClues *clues, BcClueSet usable, BcSketch known,
                          gboolean *used_pair);
