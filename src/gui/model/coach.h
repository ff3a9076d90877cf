/* Advice on a game with clues: hints, and the first lesson. The session tells it of each change.
 *
 * Properties:
 *   advice  what the last hint says, until the next move or mark; or NULL
 *   lesson  whether this game has clues, and the player has yet to finish one that had
 */

#pragma once

#include "core/logic/advice.h"

#include <gio/gio.h>

#define BC_TYPE_COACH (bc_coach_get_type ())
G_DECLARE_FINAL_TYPE (BcCoach, bc_coach, BC, COACH, GObject)

BcCoach *bc_coach_new (GSettings *settings);

/* Says that @game, which may be NULL, is another or has changed. That ends the hint on show. */
void bc_coach_follow (BcCoach *self, const BcGame *game);

/* The first call points to what can be worked out next, and the second gives it away. Returns the
 * pencil marks that @game should then have. */
BcSketch bc_coach_advise (BcCoach *self, const BcGame *game);

/* Whether the next call only goes on with the hint on show, and so is not another one. */
gboolean bc_coach_is_in_mid_hint (BcCoach *self);

const char *bc_coach_get_advice (BcCoach *self);

/* The hint on show. With none, it uses no clues; once it is pencilled in, it has no reason. */
const BcHint *bc_coach_get_hint (BcCoach *self);
