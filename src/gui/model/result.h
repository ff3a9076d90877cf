/* A finished game in the window's own words. A text that does not apply to the game is NULL. */

#pragma once

#include "core/game.h"

/* A few friendly words, or a challenge's verdict. */
char *bc_result_describe_headline (const BcGame *game);

/* Why a challenge went as it did, or each player's falls. */
char *bc_result_describe_standing (const BcGame *game);

/* What Play Again will change. */
char *bc_result_describe_sequel (const BcGame *game);

/* Such as "Memory slips: 1 · 0:41", with a word more if it is not a crossing. */
char *bc_result_describe_score (BcWay way, BcScore score);
