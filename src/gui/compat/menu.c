#include "gui/compat/menu.h"

static void
on_activate_default (GtkWidget *menu)
{
  if (gtk_root_get_focus (gtk_widget_get_root (menu)) == NULL)
    g_signal_stop_emission_by_name (menu, "activate-default");
}

void
bc_menu_set_model (GtkMenuButton *button, GMenuModel *model)
{
  gtk_menu_button_set_menu_model (button, model);
  g_signal_connect (gtk_menu_button_get_popover (button), "activate-default",
                    G_CALLBACK (on_activate_default), NULL);
}
