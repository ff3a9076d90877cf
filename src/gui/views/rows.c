#include "gui/views/rows.h"

#include "gui/label.h"

static void
add_label (GtkWidget *box, const char *text, const char *style, gboolean wrap)
{
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", wrap, NULL);

  if (style != NULL)
    gtk_widget_add_css_class (label, style);
  bc_label_keep_words (label);
  gtk_box_append (GTK_BOX (box), label);
}

/* The arrow keys go on from the end of one list into the next. */
static gboolean
on_keynav_failed (GtkWidget *list, GtkDirectionType direction)
{
  if (direction != GTK_DIR_UP && direction != GTK_DIR_DOWN)
    return FALSE;

  return gtk_widget_child_focus (GTK_WIDGET (gtk_widget_get_root (list)),
                                 direction == GTK_DIR_UP ? GTK_DIR_TAB_BACKWARD
                                                         : GTK_DIR_TAB_FORWARD);
}

GtkListBox *
bc_rows_add_list (GtkBox *box, const char *heading)
{
  GtkWidget *list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);

  add_label (GTK_WIDGET (box), heading, "section", TRUE);
  gtk_widget_add_css_class (list, "boxed-list");
  gtk_accessible_update_property (GTK_ACCESSIBLE (list), GTK_ACCESSIBLE_PROPERTY_LABEL, heading,
                                  -1);
  g_signal_connect (list, "keynav-failed", G_CALLBACK (on_keynav_failed), NULL);
  gtk_box_append (box, list);
  return GTK_LIST_BOX (list);
}

/* Not an AdwActionRow, whose subtitle is too small and faint for a paragraph. */
void
bc_rows_add (GtkListBox *list, const char *title, const char *subtitle, const char *value)
{
  GtkWidget *text = gtk_box_new (GTK_ORIENTATION_VERTICAL, 3);
  GtkWidget *content = text;
  g_autoptr (GString) name = g_string_new (title);
  GtkWidget *row;

  add_label (text, title, subtitle != NULL ? "strong" : NULL, TRUE);

  if (subtitle != NULL)
    {
      add_label (text, subtitle, NULL, TRUE);
      g_string_append_printf (name, ", %s", subtitle);
    }

  if (value != NULL)
    {
      content = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);
      g_object_set (text, "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL);
      gtk_box_append (GTK_BOX (content), text);
      add_label (content, value, "strong", FALSE);
      g_string_append_printf (name, ", %s", value);
    }

  row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", content, "activatable", FALSE, NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_LABEL, name->str,
                                  -1);
  gtk_list_box_append (list, row);
}
