/* Help with the session's game: hints, another look at the path, and the first lesson.
 *
 * Properties:
 *   advice  what the last hint says, until the next move or mark; or NULL
 *   lesson  whether this game has clues, and the player has yet to finish one that had
 */

#pragma once

#include "core/logic/advice.h"

#include <gio/gio.h>

typedef struct _BcSession BcSession;

#define BC_TYPE_COACH (bc_coach_get_type ())
G_DECLARE_FINAL_TYPE (BcCoach, bc_coach, BC, COACH, GObject)

/* The session owns it. */
BcCoach *bc_coach_new (BcSession *session, GSettings *settings);

/* With clues, the first call points to what can be worked out next, and the second pencils it in.
 * In a way that shows the path, it shows that again. */
gboolean bc_coach_can_help (BcCoach *self);
void bc_coach_help (BcCoach *self);

const char *bc_coach_get_advice (BcCoach *self);

/* The hint on show. With none, it uses no clues; once it is pencilled in, it has no reason. */
const BcHint *bc_coach_get_hint (BcCoach *self);
