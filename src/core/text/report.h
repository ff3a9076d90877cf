/* A game as translated text. No string ends in a newline. */

#pragma once

#include "core/game/game.h"

/* The question that @phase asks. */
const char *bc_report_question (BcPhase phase);

/* This attempt's two rows, such as "[ O | X ]\n[   |   ]". */
char *bc_report_map (const BcGame *game);

/* The lines of the result. The luck line is NULL when there is nothing to say. */
const char *bc_report_outcome (const BcGame *game);
char *bc_report_attempts (const BcGame *game);
char *bc_report_guesses (const BcGame *game);
char *bc_report_slips (const BcGame *game);
char *bc_report_hints (const BcGame *game);
char *bc_report_luck (const BcGame *game);

/* "Level 3", or NULL for 0. */
char *bc_report_level (guint level);

/* Its name, and any grade's: "Logic · Hard". */
char *bc_report_way (const BcSetup *setup);

/* What counts against a score in @way, such as "Memory slips: 1". */
char *bc_report_faults (BcWay way, guint faults);

/* The title, map, outcome and attempts, as the terminal ends a game. */
char *bc_report_result (const BcGame *game);

/* What the terminal gives a player to send to a friend. It never shows the path. */
char *bc_report_share (const BcGame *game);

/* "1:05", or "2:01:05" from an hour on. */
char *bc_report_duration (gint64 time_ms);
