#include "gui/desktop/theme.h"

#include "gui/compat/style.h"

/* 11 points, in pixels. */
#define USUAL_TEXT_SIZE (11 * 96.0 / 72)

static gboolean
has_light_text (void)
{
  g_autoptr (GtkWidget) sample =
      g_object_ref_sink (g_object_new (ADW_TYPE_BIN, "css-name", "window", NULL));
  GdkRGBA color;

  gtk_widget_add_css_class (sample, "background");
  color = bc_style_get_text_color (sample);
  return 0.3 * color.red + 0.6 * color.green + 0.1 * color.blue > 0.5;
}

static void
match_theme (AdwStyleManager *style)
{
  gboolean dark;

  if (adw_style_manager_get_color_scheme (style) != ADW_COLOR_SCHEME_DEFAULT)
    return;

  dark = has_light_text ();
  if (dark != adw_style_manager_get_dark (style))
    adw_style_manager_set_color_scheme (style, dark ? ADW_COLOR_SCHEME_FORCE_DARK
                                                    : ADW_COLOR_SCHEME_FORCE_LIGHT);
}

/* By an idle moment, every stylesheet has caught up with the system's change. */
static void
match_theme_soon (AdwStyleManager *style)
{
  g_idle_add_once ((GSourceOnceFunc) match_theme, style);
}

/* Any lookup makes GTK read the icon theme, and it allows one from another thread. */
static void
read_icon_theme (GTask *task, gpointer icons, gpointer data, GCancellable *cancellable)
{
  g_task_return_boolean (task, gtk_icon_theme_has_icon (icons, "open-menu-symbolic"));
}

void
bc_theme_init (void)
{
  g_autoptr (GTask) icons =
      g_task_new (gtk_icon_theme_get_for_display (gdk_display_get_default ()), NULL, NULL, NULL);
  AdwStyleManager *style = adw_style_manager_get_default ();
  g_autoptr (GtkCssProvider) sheet = gtk_css_provider_new ();

  g_task_run_in_thread (icons, read_icon_theme); /* while the window is being built */

  gtk_css_provider_load_from_resource (sheet, "/bridge-crossing/style.css");
  gtk_style_context_add_provider_for_display (gdk_display_get_default (),
                                              GTK_STYLE_PROVIDER (sheet),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);

  match_theme (style);
  g_signal_connect (style, "notify::dark", G_CALLBACK (match_theme_soon), NULL);
}

void
bc_theme_add_icons (void)
{
  static gboolean added;

  if (!added)
    gtk_icon_theme_add_resource_path (gtk_icon_theme_get_for_display (gdk_display_get_default ()),
                                      "/bridge-crossing/icons");
  added = TRUE;
}

double
bc_theme_get_text_scale (GtkWidget *widget)
{
  const PangoFontDescription *font =
      pango_context_get_font_description (gtk_widget_get_pango_context (widget));

  /* GTK gives a widget's font in pixels, with the desktop's text scaling included. */
  return MAX (1, pango_units_to_double (pango_font_description_get_size (font)) / USUAL_TEXT_SIZE);
}

void
bc_theme_set_class (gpointer widget, const char *name, gboolean on)
{
  if (on)
    gtk_widget_add_css_class (widget, name);
  else
    gtk_widget_remove_css_class (widget, name);
}
