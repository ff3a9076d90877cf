/* What the player of a game can see and has worked out. */

#pragma once

#include "core/game/game.h"
#include "core/logic/hint.h"

/* The clues in sight. There are none until the puzzle is made. */
BcClues bc_game_get_clues (const BcGame *game);

/* The sides of the steps that the player has tried, in any attempt. */
BcSides bc_game_get_tried (const BcGame *game);

/* The sides that this attempt stepped on; after those, the steps tried, and then every mark. */
BcSides bc_game_get_sides (const BcGame *game);

/* The pencilled joints that show. One that was made in the fog gives way to a printed one. */
BcJoints bc_game_get_joints (const BcGame *game);

/* The places of those that the sides go against, directly or along neighbouring joints. */
guint32 bc_game_get_broken_joints (const BcGame *game);

/* By those sides, and the joints that are not broken. */
BcVerdict bc_game_judge_clue (const BcGame *game, const BcClue *clue);

/* Whether a clue or a joint is broken. */
gboolean bc_game_breaks_anything (const BcGame *game);

/* Whether a trial has broken one, where the firm marks break none. */
gboolean bc_game_trial_fails (const BcGame *game);

/* It pays no heed to trial marks. */
BcHint bc_game_find_hint (const BcGame *game);
gboolean bc_game_has_spent_hint (const BcGame *game, const BcHint *hint);

/* The one clue that a fall went against, or else as few as lead to its step. With no fall, none. */
BcClueSet bc_game_find_cause_of_fall (const BcGame *game);

/* Whether the sides give the whole path, with no trial mark, and satisfy every clue. */
gboolean bc_game_is_solved (const BcGame *game);

/* The step that one tried before, or else a firm mark, gives next. BC_EVENT_CLOCK if there is none,
 * or the figure cannot step. */
BcEventKind bc_game_get_planned_step (const BcGame *game);
