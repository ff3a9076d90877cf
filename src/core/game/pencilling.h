/* The event for each use of the pencil. It is BC_EVENT_CLOCK if nothing would change. */

#pragma once

#include "core/game/puzzle.h"

/* Marks a pane as the one that holds. So too each blank step that links and pencilled joints tie to
 * it, if a pencilled joint is among them. */
BcEvent bc_pencil_pane (const BcGame *game, guint step, BcPane pane);

BcEvent bc_pencil_rub_out (const BcGame *game, guint step);

/* Goes round blank, same side and opposite sides, at the place after step @place. */
BcEvent bc_pencil_joint (const BcGame *game, guint place);

/* Drops the trial, and firmly marks the opposite of what it supposed. */
BcEvent bc_pencil_opposite (const BcGame *game);

/* Rubs out the mark that a hint objects to, and firmly marks what it has found. */
BcEvent bc_pencil_answer (const BcGame *game, const BcHint *hint);
