/* A translation is no use if no installed font can draw it. */

#pragma once

#include <glib.h>

/* Falls back to English in that case, and returns a notice that says why; otherwise NULL. It sets
 * the locale, so call it before GTK starts, and keep GTK from setting that again. */
char *bc_language_check_fonts (void);
