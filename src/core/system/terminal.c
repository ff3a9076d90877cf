#include "config.h"

#include "core/system/terminal.h"

#include <glib/gi18n.h>
#include <locale.h>
#include <unistd.h>

/* NULL for UTF-8. The C locale means that nobody chose one, not that the terminal is ASCII. */
static const char *
get_encoding (FILE *stream)
{
  const char *encoding;

  if (g_get_charset (&encoding) || g_str_equal (setlocale (LC_CTYPE, NULL), "C"))
    return NULL;

  return isatty (fileno (stream)) ? encoding : NULL;
}

void
bc_terminal_print (FILE *stream, const char *text)
{
  const char *encoding = get_encoding (stream);
  g_autofree char *converted = NULL;

  if (encoding != NULL)
    {
      /* Transliteration gives a plain quotation mark where the encoding has no curly one. */
      g_autofree char *target = g_strconcat (encoding, "//TRANSLIT", NULL);

      converted = g_convert_with_fallback (text, -1, target, "UTF-8", "?", NULL, NULL, NULL);
    }

  fprintf (stream, "%s\n", converted != NULL ? converted : text);
}

gboolean
bc_terminal_flush (FILE *stream, GError **error)
{
  return (fflush (stream) == 0 && !ferror (stream))
         || bc_fail (error, BC_ERROR_WRITE, _ ("The output could not be written."));
}

void
bc_terminal_decode (FILE *stream, GString *line)
{
  const char *encoding = get_encoding (stream);
  g_autofree char *converted = NULL;
  gsize size;

  if (encoding != NULL)
    converted = g_convert (line->str, (gssize) line->len, "UTF-8", encoding, NULL, &size, NULL);

  if (converted != NULL)
    g_string_append_len (g_string_truncate (line, 0), converted, (gssize) size);
}
