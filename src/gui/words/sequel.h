/* Where a finished game has brought the player, and what comes next. A text that does not apply to
 * the game is NULL. */

#pragma once

#include "core/game/records.h"

/* Whether the game crossed a chapter's last level, or the last that was left in it. */
gboolean bc_sequel_is_arrival (const BcGame *game, const BcRecords *records);

/* What then takes the place of the headline. */
char *bc_sequel_describe_arrival (const BcGame *game, const BcRecords *records);

/* What Play Again will change, where the Journey goes on, or what tomorrow brings. */
char *bc_sequel_describe (const BcGame *game, const BcRecords *records, BcDay today);
