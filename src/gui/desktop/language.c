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

char *
bc_language_check_fonts (void)
{
  const char *sample = _ ("The bridge crossing game begins.");
  /* Translators: the name of your language in English, such as "Korean". It is shown when no font
   * can draw your translation. */
  const char *language = C_ ("this language, in English", "English");

  if (g_str_is_ascii (sample) || can_draw (sample))
    return NULL;

  setlocale (LC_MESSAGES, "C"); /* which makes gettext ignore LANGUAGE too */

  /* This is the one text that is never translated. */
  return g_strdup_printf ("No installed font can draw %s, so the game is in English.", language);
}
