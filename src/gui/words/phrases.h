/* The parts that the reasons of hints are made of, translated. */

#pragma once

#include "core/logic/paths.h"

/* "steps 1, 2 and 5" */
char *bc_phrase_steps (guint32 steps);

/* "step 6 is up, and steps 7 and 8 are down" */
char *bc_phrase_sides (BcSides sides);

/* "▲▼▼ or ▼▼▲", for the steps of @board. */
char *bc_phrase_paths (const BcPaths *paths, const BcClue *board);

/* The names of the clues in @set, as one list. */
char *bc_phrase_clues (const BcClues *clues, BcClueSet set);
