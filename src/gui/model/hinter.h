/* The hint on show in a game with clues, or else a word on the state of its marks. The session
 * tells it of each change. Once a puzzle is crossed, it can give all of its hints in turn.
 *
 * Properties:
 *   text  what there is to say now, or NULL. It is notified at each press.
 */

#pragma once

#include "core/game/puzzle.h"

#include <gio/gio.h>

/* A hint takes three presses. */
typedef enum
{
  BC_HINT_STAGE_NONE,
  BC_HINT_STAGE_LIT,
  BC_HINT_STAGE_EXPLAINED,
  BC_HINT_STAGE_PENCILLED,
} BcHintStage;

#define BC_TYPE_HINTER (bc_hinter_get_type ())
G_DECLARE_FINAL_TYPE (BcHinter, bc_hinter, BC, HINTER, GObject)

/* Says that @game, which may be NULL, is another. */
void bc_hinter_reset (BcHinter *self, const BcGame *game);

/* Says that it has taken an event. A hint stays while the player is still carrying it out. */
void bc_hinter_follow (BcHinter *self, const BcGame *game, BcEventKind kind);

/* Goes on to the next stage, and returns the event for @game to take. */
BcEvent bc_hinter_press (BcHinter *self, const BcGame *game);

BcHintStage bc_hinter_get_stage (BcHinter *self);
const char *bc_hinter_get_text (BcHinter *self);

/* As much of the hint as may show by now. */
const BcDeduction *bc_hinter_get_spotlight (BcHinter *self);

/* Explains a crossed puzzle from its first trick, until the next reset. */
void bc_hinter_explain (BcHinter *self, const BcGame *game);

/* Goes on by @n_tricks, or back, as far as there are any. */
void bc_hinter_turn (BcHinter *self, int n_tricks);

/* While it explains: which trick is on show, counting from 1, and how many there are. */
guint bc_hinter_get_page (BcHinter *self);
guint bc_hinter_get_n_pages (BcHinter *self);

/* And the puzzle afresh, with the answers so far as its marks. NULL at any other time. */
const BcGame *bc_hinter_get_sheet (BcHinter *self);
