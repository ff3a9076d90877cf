/* The lessons for a player who is new to clues, or to a kind of clue. It remembers which have been
 * given. The session tells it of each game and command.
 *
 * Properties:
 *   lesson    explains a clue in sight whose kind is new; or NULL
 *   tip       a word on how to go about this puzzle; or NULL
 */

#pragma once

#include "core/game/puzzle.h"

#include <gio/gio.h>

#define BC_TYPE_TUTOR (bc_tutor_get_type ())
G_DECLARE_FINAL_TYPE (BcTutor, bc_tutor, BC, TUTOR, GObject)

BcTutor *bc_tutor_new (GSettings *settings);

/* @game may be NULL. A lesson that is on show when the bridge is crossed counts as given. */
void bc_tutor_follow (BcTutor *self, const BcGame *game);

/* The player has read the lesson, and the next one may show. */
void bc_tutor_go_on (BcTutor *self);

const char *bc_tutor_get_lesson (BcTutor *self);

/* The clue that the lesson is about, or NULL. */
const BcClue *bc_tutor_get_clue (BcTutor *self);

/* Whether the player has yet to finish a game after using the pencil, or being told of it. */
gboolean bc_tutor_is_beginner (BcTutor *self);
