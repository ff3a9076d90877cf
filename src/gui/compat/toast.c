#include "config.h"

#include "gui/compat/toast.h"

#include <glib/gi18n.h>

/* The toast's margins, padding and Dismiss button, in pixels. */
#define CHROME_WIDTH 92
#define MAX_CHARS 90

void
bc_toast_fit_title (GtkLabel *title, int width)
{
  PangoFontMetrics *metrics =
      pango_context_get_metrics (gtk_widget_get_pango_context (GTK_WIDGET (title)), NULL, NULL);
  int char_width = MAX (pango_font_metrics_get_approximate_char_width (metrics),
                        pango_font_metrics_get_approximate_digit_width (metrics));

  gtk_label_set_max_width_chars (
      title, CLAMP ((width - CHROME_WIDTH) * PANGO_SCALE / MAX (char_width, 1), 1, MAX_CHARS));
  pango_font_metrics_unref (metrics);
}

void
bc_toast_show (AdwToastOverlay *overlay, AdwToast *toast)
{
  GtkWidget *button;

  /* An animation ends at once if its widget is not on the screen. */
  gtk_widget_set_child_visible (GTK_WIDGET (overlay), FALSE);
  adw_toast_overlay_add_toast (overlay, g_object_ref (toast));
  gtk_widget_set_child_visible (GTK_WIDGET (overlay), TRUE);

  button = gtk_widget_get_last_child (gtk_widget_get_last_child (GTK_WIDGET (overlay)));
  if (GTK_IS_BUTTON (button))
    gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                    C_ ("button of a toast", "Dismiss"), -1);
}
