/* The methods of solving, done by going through every path. It shares no code with the solver. */

#pragma once

#include "core/logic/solver.h"

gboolean brute_allows (const BcClue *clue, guint32 path);

/* Whether repeating @method, with the clues in @set that are in sight, fixes the whole of @bridge.
 */
gboolean brute_finishes (BcBridge bridge, const BcClues *clues, BcClueSet set, BcMethod method);

/* Whether One gets stuck, and does so again after any single use of Two. */
gboolean brute_needs_two_twice (BcBridge bridge, const BcClues *clues);

/* The steps on which all paths agree that fit @known and every clue in @set. */
guint32 brute_decide (const BcClues *clues, BcClueSet set, BcSides known);

/* Each way for @steps to lie, as the bits of its upper panes, that is part of some path that fits
 * @known and every clue in @set. */
GArray *brute_list (const BcClues *clues, BcClueSet set, BcFacts known, guint32 steps);

/* The sides and joints on which all such paths agree. There must be one. */
BcFacts brute_prove (const BcClues *clues, BcClueSet set, BcFacts known);
