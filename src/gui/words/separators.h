/* What stands between the items of a list, in the player's language. */

#pragma once

/* ", ", also between the parts of an accessible name. */
const char *bc_separator_comma (void);

/* " · ", between short facts on one line. */
const char *bc_separator_dot (void);
