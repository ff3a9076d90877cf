/* What the player of a game can see and has worked out, and the events that their pencil makes. */

#pragma once

#include "core/game/game.h"

/* The clues in sight. There are none until the puzzle is made. */
BcClues bc_game_get_clues (const BcGame *game);

/* The sides of the steps that the player has tried, in any attempt. */
BcSides bc_game_get_tried (const BcGame *game);

/* Those, and after them the firm marks. */
BcSides bc_game_get_firm_sides (const BcGame *game);

/* The sides that this attempt stepped on; after those, the steps tried, and then every mark. */
BcSides bc_game_get_sides (const BcGame *game);

/* Whether those give the whole path, with no trial mark, and satisfy every clue. */
gboolean bc_game_is_solved (const BcGame *game);

/* The step that one tried before, or else a firm mark, gives next. BC_EVENT_CLOCK if there is none,
 * or the figure cannot step. */
BcEventKind bc_game_get_planned_step (const BcGame *game);

/* Each of these makes the event for a use of the pencil. It is BC_EVENT_CLOCK if nothing would
 * change. */

/* Marks a pane as the one that holds, and the blank steps that a pencilled joint ties to it. */
BcEvent bc_game_mark_pane (const BcGame *game, guint step, BcPane pane);

BcEvent bc_game_rub_out (const BcGame *game, guint step);

/* As bc_marks_correct(). */
BcEvent bc_game_correct (const BcGame *game, BcFacts places, BcFacts facts);
