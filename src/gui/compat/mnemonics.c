#include "gui/compat/mnemonics.h"

char *
bc_mnemonics_get_name (GtkLabel *label)
{
  GString *name = g_string_new (gtk_label_get_text (label));
  const char *bracket = strstr (gtk_label_get_label (label), "(_");

  if (bracket != NULL && g_ascii_isalnum (bracket[2]) && bracket[3] == ')')
    g_string_replace (name, (char[]){ '(', bracket[2], ')', '\0' }, "", 1);

  return g_strchomp (g_string_free (name, FALSE));
}

void
bc_mnemonics_name_by (GtkWidget *control, GtkLabel *label)
{
  g_autofree char *name = bc_mnemonics_get_name (label);

  gtk_accessible_reset_relation (GTK_ACCESSIBLE (control), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  gtk_accessible_update_property (GTK_ACCESSIBLE (control), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                  -1);
}

static void
mend_button (GtkButton *button)
{
  GtkWidget *child = gtk_button_get_child (button);

  if (GTK_IS_LABEL (child) && gtk_label_get_use_underline (GTK_LABEL (child)))
    bc_mnemonics_name_by (GTK_WIDGET (button), GTK_LABEL (child));
}

void
bc_mnemonics_mend_names (GtkWidget *widget)
{
  if (GTK_IS_BUTTON (widget))
    {
      g_signal_handlers_disconnect_by_func (widget, mend_button, NULL);
      g_signal_connect (widget, "notify::label", G_CALLBACK (mend_button), NULL);
      mend_button (GTK_BUTTON (widget));
    }

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    bc_mnemonics_mend_names (child);
}
