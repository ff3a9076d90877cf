/* Typed text to a length or a command. One parser serves the terminal and the window. */

#pragma once

#include "core/error.h"
#include "core/game/game.h"

/* Drops white space and byte-order marks from both ends and makes full-width characters ASCII.
 * Invalid UTF-8 and NULs become U+FFFD, which nothing accepts. @size may be -1. Fails with
 * BC_ERROR_EMPTY if nothing is left. */
char *bc_input_clean (const char *text, gssize size, GError **error);

gboolean bc_input_parse_length (const char *text, gssize size, guint *length, GError **error);

/* Accepts the two letters that answer the question of @phase. */
gboolean bc_input_parse_command (const char *text, gssize size, BcPhase phase, BcEventKind *command,
                                 GError **error);

/* The error for a key that means nothing in @phase. Keys have no case, so it lists the keys. */
void bc_input_refuse_key (BcPhase phase, GError **error);
