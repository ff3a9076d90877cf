#include "config.h"

#include "gui/desktop/language.h"

#include <glib/gi18n.h>
#include <locale.h>
#include <pango/pangocairo.h>

static gboolean
can_draw (const char *text)
{
  PangoContext *context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  g_autoptr (PangoLayout) layout = pango_layout_new (context);

  g_object_unref (context);
  pango_layout_set_text (layout, text, -1);
  return pango_layout_get_unknown_glyphs_count (layout) == 0;
}

/* The code in the header of the translation that is in use, or NULL with none. */
static char *
get_language_code (void)
{
  g_auto (GStrv) parts =
      g_regex_split_simple ("^Language: (.+)", g_dgettext (NULL, ""), G_REGEX_MULTILINE, 0);

  return g_strv_length (parts) > 1 ? g_strdup (parts[1]) : NULL;
}

char *
bc_language_check_fonts (void)
{
  g_autofree char *code = get_language_code ();
  g_autofree char *sample = NULL;
  /* Translators: the name of your language in English, such as "Korean". It is shown when no font
   * can draw your translation. */
  const char *language = C_ ("this language, in English", "English");

  if (code == NULL)
    return NULL;

  /* A translation may lack any one string, and a font for another language may have a few of its
   * letters. Pango's sample is chosen to show what a language needs. */
  sample = g_strconcat (pango_language_get_sample_string (pango_language_from_string (code)),
                        _ ("Bridge Crossing"), _ ("The bridge crossing game begins."), NULL);
  if (g_str_is_ascii (sample) || can_draw (sample))
    return NULL;

  setlocale (LC_MESSAGES, "C"); /* which makes gettext ignore LANGUAGE too */

  /* This is the one text that is never translated. */
  return g_strdup_printf ("No installed font can draw %s, so the game is in English.",
                          g_str_equal (language, "English") ? "your language" : language);
}
