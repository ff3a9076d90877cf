#include "gui/compat/dialog.h"

/* Left to themselves, both kinds of alert say only their heading to a screen reader. */
static GtkWidget *
finish_question (gpointer dialog, const char *body)
{
  g_object_set (dialog, "default-response", "cancel", "close-response", "cancel", NULL);
  gtk_accessible_update_property (dialog, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, body, -1);
  return dialog;
}

#if ADW_CHECK_VERSION(1, 5, 0)

GtkWidget *
bc_dialog_new_question (const char *heading, const char *body, const char *cancel,
                        const char *accept)
{
  AdwAlertDialog *dialog = ADW_ALERT_DIALOG (adw_alert_dialog_new (heading, body));

  adw_alert_dialog_add_responses (dialog, "cancel", cancel, "accept", accept, NULL);
  adw_alert_dialog_set_response_appearance (dialog, "accept", ADW_RESPONSE_DESTRUCTIVE);
  return finish_question (dialog, body);
}

GtkWidget *
bc_dialog_new_about (void)
{
  return GTK_WIDGET (adw_about_dialog_new ());
}

/* libadwaita 1.7 uses a closed dialog after it has let go of it: in the rest of a layout, when a
 * resize cuts the closing short, and in an idle callback that About's Legal page queues. Idle
 * callbacks run in order, so this one comes after both. */
static void
linger (GtkWidget *dialog)
{
  g_idle_add_once (g_object_unref, g_object_ref (dialog));
}

void
bc_dialog_present (GtkWidget *dialog, GtkWindow *window, GCallback closed)
{
  GtkEventController *shortcuts = gtk_shortcut_controller_new ();

  /* A dialog keeps every key from the window under it, so it needs a Ctrl+Q of its own. */
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (shortcuts),
      gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_q, GDK_CONTROL_MASK),
                        gtk_named_action_new ("app.quit")));
  gtk_widget_add_controller (dialog, shortcuts);

  g_signal_connect (dialog, "unrealize", G_CALLBACK (linger), NULL);
  g_signal_connect_object (dialog, "closed", closed, window, G_CONNECT_SWAPPED);
  adw_dialog_present (ADW_DIALOG (dialog), GTK_WIDGET (window));
}

void
bc_dialog_close (GtkWidget *dialog)
{
  adw_dialog_force_close (ADW_DIALOG (dialog));
}

#else

/* When the keyboard passes from one window to another, nothing tells the repeats of a held key
 * from a new press. So the key that closes a dialog keeps it open until that key is let go. */
typedef struct
{
  GtkWindow *dialog;
  guint held_key;
  gboolean closing;
} Latch;

static void
on_let_go (Latch *latch)
{
  latch->held_key = 0;
  if (latch->closing)
    gtk_window_destroy (latch->dialog);
}

static gboolean
on_event (Latch *latch, GdkEvent *event)
{
  GdkEventType type = gdk_event_get_event_type (event);
  gboolean closing = latch->closing;

  if (type == GDK_KEY_PRESS)
    latch->held_key = gdk_key_event_get_keycode (event);
  else if (type == GDK_KEY_RELEASE && gdk_key_event_get_keycode (event) == latch->held_key)
    on_let_go (latch);

  return closing;
}

static gboolean
on_close_request (Latch *latch)
{
  latch->closing = latch->held_key != 0;
  return latch->closing;
}

static void
add_latch (GtkWidget *dialog)
{
  GtkEventController *events = gtk_event_controller_legacy_new ();
  Latch *latch = g_new0 (Latch, 1);

  latch->dialog = GTK_WINDOW (dialog);
  g_object_set_data_full (G_OBJECT (dialog), "latch", latch, g_free);

  gtk_event_controller_set_propagation_phase (events, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (events, "event", G_CALLBACK (on_event), latch);
  gtk_widget_add_controller (dialog, events);

  g_signal_connect_swapped (dialog, "close-request", G_CALLBACK (on_close_request), latch);
  g_signal_connect_swapped (dialog, "notify::is-active", G_CALLBACK (on_let_go), latch);
}

GtkWidget *
bc_dialog_new_question (const char *heading, const char *body, const char *cancel,
                        const char *accept)
{
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (adw_message_dialog_new (NULL, heading, body));

  adw_message_dialog_add_responses (dialog, "cancel", cancel, "accept", accept, NULL);
  adw_message_dialog_set_response_appearance (dialog, "accept", ADW_RESPONSE_DESTRUCTIVE);
  return finish_question (dialog, body);
}

/* Copying the version shows a toast, which can crash: see toast.h. */
GtkWidget *
bc_dialog_new_about (void)
{
  GtkWidget *about = adw_about_window_new ();

  gtk_widget_action_set_enabled (about, "about.copy-property", FALSE);
  return about;
}

/* The key being handled can keep a closed dialog alive after its parent, which GTK 4.8 forgets. */
static void
leave_parent (GtkWindow *dialog)
{
  gtk_window_set_transient_for (dialog, NULL);
}

void
bc_dialog_present (GtkWidget *dialog, GtkWindow *window, GCallback closed)
{
  g_object_set (dialog, "application", gtk_window_get_application (window), "transient-for", window,
                "destroy-with-parent", TRUE, NULL);
  add_latch (dialog);

  g_signal_connect_object (dialog, "unrealize", closed, window, G_CONNECT_SWAPPED);
  g_signal_connect_after (dialog, "unrealize", G_CALLBACK (leave_parent), NULL);
  gtk_window_present (GTK_WINDOW (dialog));
}

void
bc_dialog_close (GtkWidget *dialog)
{
  gtk_window_destroy (GTK_WINDOW (dialog));
}

#endif
