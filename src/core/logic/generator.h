/* The clues of a bridge. They follow from the bridge and the grade alone, and are fixed for good.
 */

#pragma once

#include "core/logic/grade.h"

/* The grade's methods finish with them, and are stuck without any one of them. */
BcClues bc_clues_generate (BcBridge bridge, BcGrade grade);
