/* Logic's advice, in words. */

#pragma once

#include "core/logic/advice.h"

/* Which step can be decided and why, but not how it comes out. */
char *bc_reason_describe_hint (const BcHint *hint);

/* How it comes out. */
char *bc_reason_describe_answer (const BcHint *hint);

/* What the last step went against. NULL unless that was a fall, on a bridge with clues. */
char *bc_reason_describe_fall (const BcGame *game);

/* The names of the clues in @set, as one list. */
char *bc_reason_list_clues (const BcClues *clues, BcClueSet set);
