#include "gui/compat/style.h"

gboolean
bc_style_allows_motion (GtkWidget *widget)
{
#if GTK_CHECK_VERSION(4, 22, 0)
  GtkReducedMotion preference;

  g_object_get (gtk_widget_get_settings (widget), "gtk-interface-reduced-motion", &preference,
                NULL);
  if (preference == GTK_REDUCED_MOTION_REDUCE)
    return FALSE;
#endif

  return adw_get_enable_animations (widget);
}

GdkRGBA
bc_style_get_text_color (GtkWidget *widget)
{
  GdkRGBA color;

#if GTK_CHECK_VERSION(4, 10, 0)
  gtk_widget_get_color (widget, &color);
#else
  gtk_style_context_get_color (gtk_widget_get_style_context (widget), &color);
#endif

  return color;
}

void
bc_style_keep_text_in_bounds (GtkNative *window)
{
  GtkSettings *settings = gtk_widget_get_settings (GTK_WIDGET (window));

  if (!GSK_IS_CAIRO_RENDERER (gtk_native_get_renderer (window)))
    return;

  g_object_set (settings, "gtk-hint-font-metrics", TRUE, NULL);
#if GTK_CHECK_VERSION(4, 16, 0)
  g_object_set (settings, "gtk-font-rendering", GTK_FONT_RENDERING_MANUAL, "gtk-xft-hinting", 0,
                "gtk-xft-hintstyle", "hintnone", NULL);
#endif
}
