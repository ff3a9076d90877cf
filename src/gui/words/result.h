/* A finished game in the window's own words. A text that does not apply to the game is NULL. */

#pragma once

#include "core/game/records.h"

#define BC_MAX_STATS 4

/* A figure and its caption, and one line that says the same. */
typedef struct
{
  const char *caption;
  char *figure;
  char *line;
} BcStatText;

/* A few friendly words, or a challenge's verdict. */
char *bc_result_describe_headline (const BcGame *game, gboolean is_replay);

/* Its figures, as BcStatText. */
GArray *bc_result_list_stats (const BcGame *game, const BcRecords *records);

/* What a crossed puzzle turned on. This solves it, so it takes a moment. */
char *bc_result_describe_tricks (const BcGame *game);

/* The guesses and the slips, or for a puzzle, the falls and the hints. */
char *bc_result_describe_first_count (const BcGame *game);
char *bc_result_describe_second_count (const BcGame *game);

/* Why a challenge went as it did, or each player's falls. */
char *bc_result_describe_standing (const BcGame *game, gboolean is_replay);

/* What Play Again opens, in a few words. */
char *bc_result_describe_play_again (const BcGame *game);

/* What a friend should know before comparing scores, such as "With help · Replay". */
char *bc_result_describe_advantage (BcScore score);

/* Such as "Memory slips: 1 · 0:41", or "Not crossed · Furthest: step 4", and then any advantage. */
char *bc_result_describe_score (BcWay way, BcScore score);
