/* Has a test speak each translation, and the pseudo-languages that build-aux/translations.py makes:
 * "long", which is 40% longer, and "rtl", which has Persian letters and digits. */

#pragma once

#include <glib.h>

/* Call it first in main(). */
void test_init_languages (void);

/* "en", those of po/LINGUAS, and those two. */
GStrv test_list_languages (void);

void test_speak (const char *language);
