/* The text that the window shares, and the game that it invites to.
 *
 * Its words are translated, and each fact follows an emoji that is not. So a window in any language
 * can read it back.
 */

#pragma once

#include "core/error.h"
#include "core/game/game.h"

/* It never shows the path. */
char *bc_share_text_write (const BcGame *game, gboolean is_replay);

/* Reads any text with a code in it. The last code counts, with the share text that it ends, if any.
 * With none, the game is in @way and @grade. */
gboolean bc_share_text_read (const char *text, BcWay way, BcGrade grade, BcSetup *setup,
                             GError **error);
