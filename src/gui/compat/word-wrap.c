#include "gui/compat/word-wrap.h"

/* In characters. A longer run is better broken than too wide for the window. */
#define LONGEST_RUN 20

#define SEPARATOR " ·"

static gboolean
has_hangul (const char *run, gsize size)
{
  for (const char *p = run; p < run + size; p = g_utf8_next_char (p))
    if (g_unichar_get_script (g_utf8_get_char (p)) == G_UNICODE_SCRIPT_HANGUL)
      return TRUE;

  return FALSE;
}

/* The first letter of Korean, Japanese or Chinese in @text, or 0. */
static gunichar
find_wide_letter (const char *text)
{
  for (const char *p = text; *p != '\0'; p = g_utf8_next_char (p))
    if (g_unichar_iswide (g_utf8_get_char (p)) && g_unichar_isalpha (g_utf8_get_char (p)))
      return g_utf8_get_char (p);

  return 0;
}

/* A line with a digit or a full stop in the desktop's font is higher than one all in the fallback
 * font. GTK then finds too great a width for a given height, and the text runs out of a GtkStack or
 * a row. So the whole label gets the font that draws its @letter. */
static void
use_one_font (GtkLabel *label, PangoAttrList *attributes, gunichar letter)
{
  PangoContext *context = gtk_widget_get_pango_context (GTK_WIDGET (label));
  PangoFontset *fonts = pango_context_load_fontset (
      context, pango_context_get_font_description (context), pango_context_get_language (context));
  PangoFont *font = pango_fontset_get_font (fonts, letter);

  if (font != NULL)
    {
      PangoFontDescription *description = pango_font_describe (font);

      pango_attr_list_insert (
          attributes, pango_attr_family_new (pango_font_description_get_family (description)));
      pango_font_description_free (description);
      g_object_unref (font);
    }

  g_object_unref (fonts);
}

static void
keep_together (PangoAttrList *attributes, const char *text, const char *run, gsize size)
{
  PangoAttribute *attribute;

  if (g_utf8_strlen (run, (gssize) size) > LONGEST_RUN)
    return;

  attribute = pango_attr_allow_breaks_new (FALSE);
  attribute->start_index = (guint) (run - text);
  attribute->end_index = attribute->start_index + (guint) size;
  pango_attr_list_insert (attributes, attribute);
}

/* Each item keeps the dot that follows it. */
static void
keep_items_together (PangoAttrList *attributes, const char *text)
{
  for (const char *item = text; *item != '\0';)
    {
      const char *dot = strstr (item, SEPARATOR);
      gsize size = dot != NULL ? (gsize) (dot - item) + strlen (SEPARATOR) : strlen (item);

      keep_together (attributes, text, item, size);
      item += size + strspn (item + size, " ");
    }
}

static gboolean
is_last_number (const char *rest)
{
  return rest[0] == ' ' && rest[1] != '\0' && rest[1 + strspn (rest + 1, "0123456789")] == '\0';
}

static void
update_attributes (GtkLabel *label)
{
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  const char *text = gtk_label_get_text (label);
  gunichar letter = find_wide_letter (text);

  for (const char *run = text; *run != '\0';)
    {
      gboolean is_note = *run == '(';
      gsize size = strcspn (run, is_note ? ")" : " \n");

      if (is_last_number (run + size))
        keep_together (attributes, text, run, strlen (run));
      else if (is_note || has_hangul (run, size))
        keep_together (attributes, text, run, size);

      run += size + strspn (run + size, " \n");
    }

  if (strstr (text, SEPARATOR) != NULL)
    keep_items_together (attributes, text);
  if (letter != 0)
    use_one_font (label, attributes, letter);

  gtk_label_set_attributes (label, attributes);
}

void
bc_word_wrap_apply (GtkWidget *widget)
{
  if (GTK_IS_LABEL (widget) && gtk_label_get_wrap (GTK_LABEL (widget)))
    {
      g_signal_handlers_disconnect_by_func (widget, update_attributes, NULL);
      g_signal_connect (widget, "notify::label", G_CALLBACK (update_attributes), NULL);
      update_attributes (GTK_LABEL (widget));
    }

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    bc_word_wrap_apply (child);
}
