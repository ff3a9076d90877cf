/* The game in the window's own words, for labels and for screen readers. What the terminal says
 * too is in core/text/report.h. A description that does not apply to the game is NULL. */

#pragma once

#include "core/game/pane-state.h"

/* A pane's accessible name, such as "Step 2, upper: O". One that lies ahead adds its @clues. */
char *bc_describe_pane (const BcPaneState *state, const char *clues);

/* "Between steps 3 and 4: blank" */
char *bc_describe_joint (const BcJointState *state);

/* "Broken", of a clue or a joint. It is empty for one that is open. */
const char *bc_describe_verdict (BcVerdict verdict);

/* "Step 2 of 5", for the step that comes next. */
char *bc_describe_step (const BcGame *game);

/* "Attempt 2" */
char *bc_describe_attempt (const BcGame *game);

/* "Furthest: step 4", after the first attempt. */
char *bc_describe_furthest (const BcGame *game);

/* "The upper pane broke at step 2" */
char *bc_describe_fall (const BcGame *game);

/* What a fall went against, on a bridge with clues. */
char *bc_describe_cause_of_fall (const BcGame *game);

/* With several players: whose turn it is, or who is next after a fall. */
char *bc_describe_turn (const BcGame *game);

/* "Daily bridge of 2026-12-25", or the same for a puzzle. */
char *bc_describe_daily (const BcGame *game);

/* "Logic · Hard" and which day's it is, or the level and its chapter. */
char *bc_describe_puzzle (const BcGame *game);

/* "Hard · 14 steps", for the puzzle of @day. */
char *bc_describe_difficulty (BcDay day);

/* "Streak: 3" */
char *bc_describe_streak (guint n_days);

/* A word on how to start on a puzzle that needs one. */
const char *bc_describe_tip (const BcGame *game);

/* The score to beat in a challenge. */
char *bc_describe_rival (const BcGame *game);

/* What sets this game apart from a plain one. */
char *bc_describe_way_note (const BcGame *game);

/* What the player is asked now, and with several players, who is. */
char *bc_describe_question (const BcGame *game);

/* What a screen reader should say now that @game has begun, or taken a command. After a fall
 * the question is left out, because the dialog has it. */
char *bc_describe_news (const BcGame *game, gboolean is_replay);
