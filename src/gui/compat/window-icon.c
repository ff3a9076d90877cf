#include "gui/compat/window-icon.h"

void
bc_window_icon_run_startup (GApplication *application, void (*startup) (GApplication *))
{
  gtk_window_set_default_icon_name (g_application_get_application_id (application));
  startup (application);
  gtk_window_set_default_icon_name (NULL);
}

void
bc_window_icon_set (GtkWindow *window)
{
  g_autoptr (GdkTexture) icon = gdk_texture_new_from_resource ("/bridge-crossing/icon-64.png");

  gdk_toplevel_set_icon_list (GDK_TOPLEVEL (gtk_native_get_surface (GTK_NATIVE (window))),
                              &(GList){ .data = icon });
}
