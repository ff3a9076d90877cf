/* Finding the translations and the settings schema, whether installed or only built. */

#pragma once

#include <glib.h>

/* The build folder's @subdir, if the program runs from a build folder; otherwise @installed. */
char *bc_resources_find (const char *subdir, const char *installed);

/* Adopts the user's locale and binds the translations. Call it first in main(). */
void bc_resources_init_i18n (void);
