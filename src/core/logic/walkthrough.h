/* A whole puzzle, solved by tricks. */

#pragma once

#include "core/logic/deduction.h"

/* The BcDeductions that hints give, in order, to a player who starts from nothing and runs when
 * told to. @puzzle has all its clues, and those in sight keep their indices. */
GArray *bc_walkthrough_make (const BcClues *puzzle);

/* What @puzzle turns on: the three hardest tricks in its walkthrough, a bit for each. Follow is
 * never one, and Count only if there is no other. */
guint bc_walkthrough_find_key_tricks (const BcClues *puzzle);
