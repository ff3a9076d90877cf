/* For a translated text whose numbers cannot go through printf(). */

#pragma once

#include <glib.h>

/* Puts @number in place of each @blank, such as "{first}". */
static inline void
bc_blank_fill (GString *text, const char *blank, guint number)
{
  g_autofree char *digits = g_strdup_printf ("%u", number);

  g_string_replace (text, blank, digits, 0);
}
