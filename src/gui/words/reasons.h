/* Logic's advice, in words. */

#pragma once

#include "core/game/advice.h"

/* What the three presses of a hint say: where to look, why, and what was pencilled. */
char *bc_reason_describe_place (const BcHint *hint);
char *bc_reason_describe_hint (const BcHint *hint, const BcClues *clues);
char *bc_reason_describe_answer (const BcHint *hint);

/* What the last step went against. NULL unless that was a fall, on a bridge with clues. */
char *bc_reason_describe_fall (const BcGame *game);
