/* The clues of a bridge. They follow from the bridge alone, and are fixed for good. */

#pragma once

#include "core/logic/clue.h"

/* The solver finishes with them, and is stuck without any one of them. */
BcClues bc_clues_generate (BcBridge bridge);
