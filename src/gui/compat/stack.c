#include "gui/compat/stack.h"

void
bc_stack_show (GtkStack *stack, GtkWidget *child)
{
  GtkWidget *widget = GTK_WIDGET (stack);

  if (gtk_widget_get_parent (child) == NULL)
    gtk_stack_add_child (stack, child);

  if (gtk_stack_get_visible_child (stack) != child && gtk_widget_get_focus_child (widget) != NULL)
    gtk_root_set_focus (gtk_widget_get_root (widget), NULL);
  gtk_stack_set_visible_child (stack, child);

  for (GtkWidget *page = gtk_widget_get_first_child (widget); page != NULL;
       page = gtk_widget_get_next_sibling (page))
    {
      gtk_accessible_update_state (GTK_ACCESSIBLE (page), GTK_ACCESSIBLE_STATE_HIDDEN,
                                   page != child, -1);
      gtk_accessible_update_property (GTK_ACCESSIBLE (gtk_stack_get_page (stack, page)),
                                      GTK_ACCESSIBLE_PROPERTY_LABEL, "", -1);
    }
}
