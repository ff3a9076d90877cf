#include "config.h"

#include "gui/pages/dialogs.h"

#include "gui/compat/dialog.h"
#include "gui/compat/mnemonics.h"
#include "gui/compat/word-wrap.h"
#include "gui/desktop/theme.h"

#include <glib/gi18n.h>

static GtkWidget *
ask (const char *heading, const char *body, const char *cancel, const char *accept,
     GCallback on_accept, BcSession *session)
{
  GtkWidget *dialog = bc_dialog_new_question (heading, body, cancel, accept);

  g_signal_connect (dialog, "map", G_CALLBACK (bc_word_wrap_apply), NULL); /* it is whole by then */
  g_signal_connect (dialog, "map", G_CALLBACK (bc_mnemonics_mend_names), NULL);
  g_signal_connect_object (dialog, "response::accept", on_accept, session, G_CONNECT_SWAPPED);
  return dialog;
}

static void
give_up (BcSession *session, const char *response, GObject *dialog)
{
  BcRequest *request = g_object_get_data (dialog, "request");

  request->is_confirmed = TRUE;
  bc_session_request (session, request);
}

GtkWidget *
bc_give_up_dialog_new (BcSession *session, const BcRequest *request)
{
  GtkWidget *dialog = ask (
      _ ("Give Up This Crossing?"),
      request->setup.is_challenge ? _ (
          "Giving up counts as a failure. If you keep playing, the challenge waits on this game’s result.")
                                  : _ ("Leaving ends this crossing. It will count as a failure."),
      _ ("_Keep Playing"), _ ("_Give Up"), G_CALLBACK (give_up), session);

  g_object_set_data_full (G_OBJECT (dialog), "request", g_memdup2 (request, sizeof *request),
                          g_free);
  return dialog;
}

GtkWidget *
bc_clear_history_dialog_new (BcSession *session)
{
  return ask (
      _ ("Clear the History?"),
      _ ("Every finished game, record and daily streak will be deleted for good, and so will your progress on the Journey and any puzzle that you have set aside."),
      C_ ("button", "_Cancel"), C_ ("delete the history", "C_lear"),
      G_CALLBACK (bc_session_clear_history), session);
}

/* The metainfo has the same sentences, so each is translated once. */
static char *
write_release_notes (void)
{
  const char *notes[] = {
    _ ("In Logic, pencil joints as well as panes, and get hints as named tricks."),
    _ ("Explain goes through a finished puzzle, one trick at a time."),
    _ ("Daily puzzles come from a book of chosen ones, and have a page of their own."),
    _ ("The Journey has 48 levels."),
    _ ("The game speaks German, Spanish, Japanese and Russian."),
    _ ("The menu has a day or night style, and Keyboard Shortcuts."),
  };
  GString *markup = g_string_new ("<ul>");

  for (gsize i = 0; i < G_N_ELEMENTS (notes); i++)
    {
      g_autofree char *item = g_markup_printf_escaped ("<li>%s</li>", notes[i]);

      g_string_append (markup, item);
    }

  return g_string_free (g_string_append (markup, "</ul>"), FALSE);
}

GtkWidget *
bc_about_dialog_new (void)
{
  g_autofree char *release_notes = write_release_notes ();
  GtkWidget *about = bc_dialog_new_about ();

  bc_theme_add_icons ();

  /* clang-format off */
  g_object_set (about,
                "application-icon", APP_ID,
                "application-name", _ ("Bridge Crossing"),
                "developer-name", _ ("The Bridge Crossing developers"),
                "comments", _ ("The rules and the Korean text come from the Woowacourse precourse assignment “Bridge Crossing”."),
                "license-type", GTK_LICENSE_MIT_X11,
                "release-notes", release_notes,
                /* Translators: your names, one to a line. About shows them. */
                "translator-credits", _ ("translator-credits"),
                "version", VERSION,
                NULL);
  /* clang-format on */

  return about;
}
