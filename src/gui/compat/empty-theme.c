#include "gui/compat/empty-theme.h"

static void (*original_constructed) (GObject *);

static void
constructed_with_empty_theme (GObject *settings)
{
  original_constructed (settings);
  g_object_set (settings, "gtk-theme-name", "Empty", NULL);
}

/* One call both makes the settings and loads their theme, with no signal in between. So their
 * class is changed for the length of that call. */
gboolean
bc_empty_theme_init_gtk (void)
{
  GObjectClass *settings_class;
  gboolean has_display;

  /* With any value here, even an empty one, libadwaita keeps the theme that GTK loaded. */
  if (g_getenv ("GTK_THEME") != NULL)
    return gtk_init_check ();

  settings_class = g_type_class_ref (GTK_TYPE_SETTINGS);
  original_constructed = settings_class->constructed;
  settings_class->constructed = constructed_with_empty_theme;

  has_display = gtk_init_check ();
  if (has_display)
    gtk_settings_get_default (); /* makes them now, if GTK has not yet */

  settings_class->constructed = original_constructed;
  g_type_class_unref (settings_class);
  return has_display;
}
