/* Comparing saves of one game, as sync tools and two running programs leave them. */

#pragma once

#include "core/game/game.h"

/* They are of one level or daily puzzle, or were one game until they went their own ways. */
gboolean bc_copies_are_of_one_game (const BcGame *a, const BcGame *b);

/* Negative if @a is the better: it is finished, or has more work in it, or else more time. */
int bc_copies_compare (const BcGame *a, const BcGame *b);

/* Whether nothing is lost with @copy, as long as the @better one is kept. */
gboolean bc_copies_is_spare (const BcGame *copy, const BcGame *better);

/* The same beside that game's line of the history, which does not say what the marks were. */
gboolean bc_copies_is_in_summary (const BcGame *copy, const BcGame *summary);
