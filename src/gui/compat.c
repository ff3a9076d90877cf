#include "config.h"

#include "gui/compat.h"

#include <glib/gi18n.h>

#define HAVE_ADW_DIALOG ADW_CHECK_VERSION (1, 5, 0)

#if HAVE_ADW_DIALOG

static gboolean
quit (GtkWidget *dialog, GVariant *arguments, gpointer data)
{
  g_application_quit (g_application_get_default ());
  return TRUE;
}

/* A dialog keeps every key from the window under it, so it needs a Ctrl+Q of its own. */
static void
present_dialog (AdwDialog *dialog, GtkWidget *parent)
{
  GtkEventController *shortcuts = gtk_shortcut_controller_new ();

  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (shortcuts),
      gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_q, GDK_CONTROL_MASK),
                        gtk_callback_action_new (quit, NULL, NULL)));
  gtk_widget_add_controller (GTK_WIDGET (dialog), shortcuts);
  adw_dialog_present (dialog, parent);
}

#endif

static void
on_response (GtkWidget *parent, const char *response, GObject *dialog)
{
  BcAnswerFunc func = g_object_steal_data (dialog, "answer-func");

  if (func != NULL)
    func (parent, g_str_equal (response, "accept"));
}

void
bc_compat_ask (GtkWidget *parent, const BcQuestion *question, BcAnswerFunc func)
{
#if HAVE_ADW_DIALOG
  AdwAlertDialog *dialog =
      ADW_ALERT_DIALOG (adw_alert_dialog_new (question->heading, question->body));

  adw_alert_dialog_add_responses (dialog, "cancel", question->cancel, "accept", question->accept,
                                  NULL);
  adw_alert_dialog_set_response_appearance (dialog, "accept", ADW_RESPONSE_DESTRUCTIVE);
#else
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (adw_message_dialog_new (
      GTK_WINDOW (gtk_widget_get_root (parent)), question->heading, question->body));

  adw_message_dialog_add_responses (dialog, "cancel", question->cancel, "accept", question->accept,
                                    NULL);
  adw_message_dialog_set_response_appearance (dialog, "accept", ADW_RESPONSE_DESTRUCTIVE);
  gtk_window_set_application (GTK_WINDOW (dialog), GTK_APPLICATION (g_application_get_default ()));
#endif

  g_object_set (dialog, "default-response", "cancel", "close-response", "cancel", NULL);
  g_object_set_data (G_OBJECT (dialog), "answer-func", func);
  g_signal_connect_object (dialog, "response", G_CALLBACK (on_response), parent, G_CONNECT_SWAPPED);

#if HAVE_ADW_DIALOG
  present_dialog (ADW_DIALOG (dialog), parent);
#else
  gtk_window_present (GTK_WINDOW (dialog));
#endif
}

void
bc_compat_show_about (GtkWindow *window)
{
#if HAVE_ADW_DIALOG
  AdwDialog *about = adw_about_dialog_new ();
#else
  GtkWidget *about = adw_about_window_new ();
#endif

  /* clang-format off */
  g_object_set (about,
                "application-icon", APP_ID,
                "application-name", _ ("Bridge Crossing"),
                "developer-name", _ ("The Bridge Crossing developers"),
                "comments", _ ("The rules and the Korean text come from the Woowacourse precourse assignment 다리 건너기."),
                "license-type", GTK_LICENSE_MIT_X11,
                "version", VERSION,
                NULL);
  /* clang-format on */

#if HAVE_ADW_DIALOG
  present_dialog (about, GTK_WIDGET (window));
#else
  g_object_set (about, "application", gtk_window_get_application (window), "transient-for", window,
                "destroy-with-parent", TRUE, NULL);
  gtk_window_present (GTK_WINDOW (about));
#endif
}

gboolean
bc_compat_has_dialog (GtkWindow *window)
{
#if HAVE_ADW_DIALOG
  return adw_application_window_get_visible_dialog (ADW_APPLICATION_WINDOW (window)) != NULL;
#else
  /* Here each dialog is a window of the application's. */
  GtkApplication *application = gtk_window_get_application (window);

  return application != NULL && gtk_application_get_windows (application)->next != NULL;
#endif
}

gboolean
bc_compat_allows_motion (GtkWidget *widget)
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

static void
add_flags (const char *variable, const char *flags)
{
  g_autofree char *value = g_strjoin (",", flags, g_getenv (variable), NULL);

  g_setenv (variable, value, TRUE);
}

void
bc_compat_disable_gpu (void)
{
  /* The GTK that runs decides this, not the one that the program was built with. */
  if (gtk_check_version (4, 16, 0) == NULL)
    add_flags ("GDK_DISABLE", "gl,vulkan");
  else
    add_flags ("GDK_DEBUG", "gl-disable");
}
