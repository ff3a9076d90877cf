#include "gui/start-up.h"

#include <gtk/gtk.h>

#define NO_THEME "Empty"

void
bc_start_up_skip_stock_theme (void)
{
  g_setenv ("GTK_THEME", NO_THEME, FALSE);
}

gboolean
bc_start_up_init_gtk (void)
{
  if (!gtk_init_check ())
    return FALSE;

  gtk_settings_get_default (); /* which loads the theme */

  /* libadwaita would take it for the player's choice, and leave its own style out. */
  if (g_strcmp0 (g_getenv ("GTK_THEME"), NO_THEME) == 0)
    g_unsetenv ("GTK_THEME");

  return TRUE;
}

/* GtkIconTheme locks itself, because GTK loads it on a thread too. */
static void
load_icon_theme (GTask *task, gpointer theme, gpointer data, GCancellable *cancellable)
{
  g_task_return_boolean (task, gtk_icon_theme_has_icon (theme, "open-menu-symbolic"));
}

void
bc_start_up_preload_icons (void)
{
  g_autoptr (GTask) task =
      g_task_new (gtk_icon_theme_get_for_display (gdk_display_get_default ()), NULL, NULL, NULL);

  g_task_run_in_thread (task, load_icon_theme);
}
