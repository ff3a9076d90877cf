#include "config.h"

#include "gui/compat/file-chooser.h"

#include "core/error.h"

#include <glib/gi18n.h>

typedef struct
{
  GtkWindow *window;
  char *title;
  char *new_name; /* NULL to read a file */
  BcFileFunc func;
  GCancellable *closing; /* of the window */
} Request;

/* Frees @request. @file is NULL if none was chosen. */
static void
answer (Request *request, GFile *file)
{
  if (file != NULL && !g_cancellable_is_cancelled (request->closing))
    request->func (request->window, file);

  g_object_unref (request->closing);
  g_free (request->title);
  g_free (request->new_name);
  g_free (request);
}

/* Frees @request too. */
static void
fail (Request *request)
{
  g_autoptr (GError) error = NULL;

  bc_fail (&error, BC_ERROR_READ, _ ("This desktop’s file chooser could not be opened."));
  if (!g_cancellable_is_cancelled (request->closing))
    gtk_widget_activate_action (GTK_WIDGET (request->window), "toast.show", "s", error->message);
  answer (request, NULL);
}

#if GTK_CHECK_VERSION(4, 10, 0)

static void
on_finished (GObject *source, GAsyncResult *result, gpointer data)
{
  GtkFileDialog *dialog = GTK_FILE_DIALOG (source);
  Request *request = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GFile) file = request->new_name != NULL
                               ? gtk_file_dialog_save_finish (dialog, result, &error)
                               : gtk_file_dialog_open_finish (dialog, result, &error);

  if (file != NULL || g_error_matches (error, GTK_DIALOG_ERROR, GTK_DIALOG_ERROR_DISMISSED))
    answer (request, file);
  else
    fail (request);
}

static void
show (Request *request)
{
  g_autoptr (GtkFileDialog) dialog = g_object_new (GTK_TYPE_FILE_DIALOG, "title", request->title,
                                                   "initial-name", request->new_name, NULL);

  if (request->new_name != NULL)
    gtk_file_dialog_save (dialog, request->window, request->closing, on_finished, request);
  else
    gtk_file_dialog_open (dialog, request->window, request->closing, on_finished, request);
}

#else

static void
on_response (GtkNativeDialog *dialog, int response, Request *request)
{
  g_autoptr (GFile) file = response == GTK_RESPONSE_ACCEPT
                               ? gtk_file_chooser_get_file (GTK_FILE_CHOOSER (dialog))
                               : NULL;

  gtk_native_dialog_destroy (dialog);
  answer (request, file);
  g_object_unref (dialog);
}

static void
on_closing (GtkNativeDialog *dialog)
{
  g_signal_emit_by_name (dialog, "response", GTK_RESPONSE_CANCEL);
}

static void
show (Request *request)
{
  GtkFileChooserNative *dialog = gtk_file_chooser_native_new (
      request->title, request->window,
      request->new_name != NULL ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN, NULL,
      NULL);

  if (request->new_name != NULL)
    gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (dialog), request->new_name);

  g_signal_connect (dialog, "response", G_CALLBACK (on_response), request);
  g_signal_connect_object (request->closing, "cancelled", G_CALLBACK (on_closing), dialog,
                           G_CONNECT_SWAPPED);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (dialog), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (dialog));
}

#endif

static void
on_portal_answered (GObject *bus, GAsyncResult *result, gpointer data)
{
  g_autoptr (GVariant) version =
      g_dbus_connection_call_finish (G_DBUS_CONNECTION (bus), result, NULL);

  if (version != NULL)
    show (data);
  else
    fail (data); /* which is silent if the window has closed */
}

void
bc_file_chooser_ask (GtkWindow *window, const char *title, const char *new_name, BcFileFunc func)
{
  GDBusConnection *bus = g_application_get_dbus_connection (g_application_get_default ());
  Request *request = g_new (Request, 1);

  *request = (Request){ window, g_strdup (title), g_strdup (new_name), func, g_cancellable_new () };
  g_signal_connect_object (window, "unrealize", G_CALLBACK (g_cancellable_cancel), request->closing,
                           G_CONNECT_SWAPPED);

  /* A Flatpak has only the portal's chooser, and if that is missing GTK 4.22 never answers. */
  if (bus != NULL && g_getenv ("FLATPAK_ID") != NULL)
    g_dbus_connection_call (
        bus, "org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop",
        "org.freedesktop.DBus.Properties", "Get",
        g_variant_new ("(ss)", "org.freedesktop.portal.FileChooser", "version"), NULL,
        G_DBUS_CALL_FLAGS_NONE, -1, request->closing, on_portal_answered, request);
  else
    show (request);
}
