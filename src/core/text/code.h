/* Codes, by which players share bridges. They are fixed for good. */

#pragma once

#include "core/error.h"
#include "core/game/game.h"

/* What stands before the code in a share text, in every language. */
#define BC_CODE_LABEL "Code:"

/* Eight symbols in two groups, such as "7K2M-Q9XD". */
char *bc_code_from_bridge (BcBridge bridge);

/* The first code in @text from @from on, or NULL. The text must be one from bc_input_clean(). */
const char *bc_code_find (const char *text, const char *from, BcBridge *bridge);

/* Finds the last code in any text, and gives a classic game on its bridge. */
gboolean bc_code_parse (const char *text, BcSetup *setup, GError **error);
