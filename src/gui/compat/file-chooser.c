#include "gui/compat/file-chooser.h"

typedef struct
{
  GtkWindow *window;
  gboolean is_saving;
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
  g_free (request);
}

#if GTK_CHECK_VERSION(4, 10, 0)

static void
on_finished (GObject *source, GAsyncResult *result, gpointer data)
{
  GtkFileDialog *dialog = GTK_FILE_DIALOG (source);
  Request *request = data;
  g_autoptr (GFile) file = request->is_saving ? gtk_file_dialog_save_finish (dialog, result, NULL)
                                              : gtk_file_dialog_open_finish (dialog, result, NULL);

  answer (request, file);
}

static void
show (Request *request, const char *title, const char *new_name)
{
  g_autoptr (GtkFileDialog) dialog =
      g_object_new (GTK_TYPE_FILE_DIALOG, "title", title, "initial-name", new_name, NULL);

  if (request->is_saving)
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
show (Request *request, const char *title, const char *new_name)
{
  GtkFileChooserNative *dialog = gtk_file_chooser_native_new (
      title, request->window,
      request->is_saving ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN, NULL, NULL);

  if (request->is_saving)
    gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (dialog), new_name);

  g_signal_connect (dialog, "response", G_CALLBACK (on_response), request);
  g_signal_connect_object (request->closing, "cancelled", G_CALLBACK (on_closing), dialog,
                           G_CONNECT_SWAPPED);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (dialog), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (dialog));
}

#endif

void
bc_file_chooser_ask (GtkWindow *window, const char *title, const char *new_name, BcFileFunc func)
{
  Request *request = g_new (Request, 1);

  *request = (Request){ window, new_name != NULL, func, g_cancellable_new () };
  g_signal_connect_object (window, "unrealize", G_CALLBACK (g_cancellable_cancel), request->closing,
                           G_CONNECT_SWAPPED);
  show (request, title, new_name);
}
