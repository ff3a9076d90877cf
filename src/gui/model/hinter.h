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

/* Says that @game, which may be NULL, is another. */
void bc_hinter_reset (BcHinter *self, const BcGame *game);

/* Says that it has taken an event. A hint stays while the player is still carrying it out. */
void bc_hinter_follow (BcHinter *self, const BcGame *game, BcEventKind kind);

/* A hint takes three presses: it lights its clues, gives the reason, and pencils the answer. Each
 * returns the event for @game to take. */
BcEvent bc_hinter_press (BcHinter *self, const BcGame *game);

gboolean bc_hinter_is_hinting (BcHinter *self);
const char *bc_hinter_get_advice (BcHinter *self);
const BcSpotlight *bc_hinter_get_spotlight (BcHinter *self);
