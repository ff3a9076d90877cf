/* For a translated text whose numbers cannot go through printf(). */

#pragma once

#include <glib/gi18n.h>

/* Puts @number in place of each @blank, such as "{first}". */
static inline void
bc_blank_fill (GString *text, const char *blank, guint number)
{
  /* Translators: a number in a sentence. Write %Iu for your language's own digits. */
  g_autofree char *digits = g_strdup_printf (C_ ("digits", "%u"), number);

  g_string_replace (text, blank, digits, 0);
}
