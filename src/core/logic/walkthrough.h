/* A whole puzzle, solved by tricks. */

#pragma once

#include "core/logic/deduction.h"

/* The BcDeductions that hints give, in order, to a player who starts from nothing and runs when
 * told to. @puzzle has all its clues, and those in sight keep their indices. */
GArray *bc_walkthrough_make (const BcClues *puzzle);
