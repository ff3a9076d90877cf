/* Advice on a game with clues: hints, and a word on the state of the marks. The session tells it of
 * each change.
 *
 * Properties:
 *   advice  what there is to say now, or NULL
 */

#pragma once

#include "core/game/advice.h"

#include <gio/gio.h>

/* What the hint on show draws the eye to. */
typedef struct
{
  BcClueSet clues;
  guint32 steps;
  BcSides supposed; /* a supposition, and what follows from it */
  BcClueSet broken; /* by that */
} BcSpotlight;

#define BC_TYPE_HINTER (bc_hinter_get_type ())
G_DECLARE_FINAL_TYPE (BcHinter, bc_hinter, BC, HINTER, GObject)

/* Says that @game, which may be NULL, is another or has taken a command. That ends the hint. */
void bc_hinter_follow (BcHinter *self, const BcGame *game);

/* Says that its marks have changed. A hint stays while the player is still carrying it out. */
void bc_hinter_follow_marks (BcHinter *self, const BcGame *game);

/* A hint takes three calls: it lights its clues, gives the reason, and pencils the answer. Returns
 * whether the marks of @game have changed. */
gboolean bc_hinter_advise (BcHinter *self, BcGame *game);

/* Whether the next call starts another hint. It does not if it goes on with the one on show, or if
 * nothing is left to work out. */
gboolean bc_hinter_has_new_hint (BcHinter *self, const BcGame *game);

gboolean bc_hinter_is_hinting (BcHinter *self);
const char *bc_hinter_get_advice (BcHinter *self);
const BcSpotlight *bc_hinter_get_spotlight (BcHinter *self);
