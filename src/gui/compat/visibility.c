#include "gui/compat/visibility.h"

#if GTK_CHECK_VERSION(4, 12, 0)
#define HIDDEN (GDK_TOPLEVEL_STATE_MINIMIZED | GDK_TOPLEVEL_STATE_SUSPENDED)
#else
#define HIDDEN GDK_TOPLEVEL_STATE_MINIMIZED
#endif

gboolean
bc_visibility_is_hidden (GtkWindow *window)
{
  GdkSurface *surface = gtk_native_get_surface (GTK_NATIVE (window));

  return surface != NULL && (gdk_toplevel_get_state (GDK_TOPLEVEL (surface)) & HIDDEN) != 0;
}
