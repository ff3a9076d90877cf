/* How a deduction shows on the bridge. What it starts from is lit, what it settles is ringed, and
 * what it supposes is drawn as a trial. A zeroed one shows nothing. */

#pragma once

#include "core/game/pane-state.h"

void bc_spotlight_pane (const BcDeduction *deduction, const BcGame *game, BcPaneState *state);
void bc_spotlight_joint (const BcDeduction *deduction, const BcGame *game, BcJointState *state);

/* For the clue in sight that has @index. */
BcVerdict bc_spotlight_judge (const BcDeduction *deduction, const BcGame *game, guint index);
