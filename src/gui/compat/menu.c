#include "gui/compat/menu.h"

#include "gui/compat/mnemonics.h"

static void
on_activate_default (GtkWidget *menu)
{
  if (gtk_root_get_focus (gtk_widget_get_root (menu)) == NULL)
    g_signal_stop_emission_by_name (menu, "activate-default");
}

static gboolean
is_item (GtkWidget *widget)
{
  GtkAccessibleRole role = gtk_accessible_get_accessible_role (GTK_ACCESSIBLE (widget));

  return role == GTK_ACCESSIBLE_ROLE_MENU_ITEM || role == GTK_ACCESSIBLE_ROLE_MENU_ITEM_CHECKBOX
         || role == GTK_ACCESSIBLE_ROLE_MENU_ITEM_RADIO;
}

static void
name_items (GtkWidget *widget)
{
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (is_item (widget) && GTK_IS_LABEL (child) && gtk_label_get_use_underline (GTK_LABEL (child)))
      bc_mnemonics_name_by (widget, GTK_LABEL (child));
    else
      name_items (child);
}

void
bc_menu_set_model (GtkMenuButton *button, GMenuModel *model)
{
  gtk_menu_button_set_menu_model (button, model);
  g_signal_connect (gtk_menu_button_get_popover (button), "activate-default",
                    G_CALLBACK (on_activate_default), NULL);
  g_signal_connect (gtk_menu_button_get_popover (button), "map", G_CALLBACK (name_items), NULL);
}
