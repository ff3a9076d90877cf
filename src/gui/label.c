#include "gui/label.h"

/* In characters. A longer run is better broken than too wide for the window. */
#define LONGEST_RUN 20

void
bc_label_take (GtkLabel *label, char *text)
{
  /* Setting the same text again would still lay the window out, and wake a screen reader. */
  if (text != NULL && !g_str_equal (text, gtk_label_get_text (label)))
    {
      gtk_label_set_text (label, text);
      bc_label_keep_words (GTK_WIDGET (label));
    }

  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL);
  g_free (text);
}

static PangoAttrList *
forbid_breaks (const char *text)
{
  PangoAttrList *attributes = pango_attr_list_new ();

  for (const char *run = text; *run != '\0';)
    {
      gsize size = strcspn (run, *run == '(' ? ")" : " \n");

      if (g_utf8_strlen (run, (gssize) size) <= LONGEST_RUN)
        {
          PangoAttribute *attribute = pango_attr_allow_breaks_new (FALSE);

          attribute->start_index = (guint) (run - text);
          attribute->end_index = attribute->start_index + (guint) size;
          pango_attr_list_insert (attributes, attribute);
        }

      run += size + strspn (run + size, " \n");
    }

  return attributes;
}

void
bc_label_keep_words (GtkWidget *widget)
{
  if (GTK_IS_LABEL (widget) && gtk_label_get_wrap (GTK_LABEL (widget)))
    {
      g_autoptr (PangoAttrList) attributes =
          forbid_breaks (gtk_label_get_text (GTK_LABEL (widget)));

      gtk_label_set_attributes (GTK_LABEL (widget), attributes);
    }

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    bc_label_keep_words (child);
}
