#include "config.h"

#include "gui/feedback/announcer.h"

#include "gui/compat/speech.h"
#include "gui/deck/pane-widget.h"
#include "gui/words/descriptions.h"
#include "gui/words/phrases.h"

#include <glib/gi18n.h>

struct _BcAnnouncer
{
  GObject parent_instance;

  GtkWindow *window;
  BcSession *session;

  gboolean owes_game;
  gboolean owes_record;
  guint n_clues; /* that have been in sight */
  GString *messages;
  gboolean is_heard;
};

static guint news_signal;

G_DEFINE_FINAL_TYPE (BcAnnouncer, bc_announcer, G_TYPE_OBJECT)

static void
add (GString *speech, const char *text)
{
  if (*text != '\0')
    g_string_append_printf (speech, "%s%s", speech->len > 0 ? ". " : "", text);
}

/* When the player steps on the pane that has the focus, its new name is the news. */
static gboolean
focus_tells_step (BcAnnouncer *self, const BcGame *game)
{
  GtkWidget *focus = gtk_window_get_focus (self->window);
  const BcPaneState *state =
      BC_IS_PANE_WIDGET (focus) ? bc_pane_widget_get_state (BC_PANE_WIDGET (focus)) : NULL;

  return state != NULL && state->mark != BC_MARK_NONE && state->step + 1 == game->steps
         && bc_speech_says_new_cell_names ();
}

static void
add_game (GString *speech, const BcGame *game, gboolean is_replay)
{
  g_autofree char *news = bc_describe_news (game, is_replay);
  g_autofree char *question = bc_describe_question (game);

  add (speech, news);
  if (game->phase == BC_PHASE_FALLEN && !bc_speech_says_dialog_labels ())
    add (speech, question);
}

char *
bc_announcer_take_news (BcAnnouncer *self, gboolean focus_moves)
{
  const BcGame *game = bc_session_get_game (self->session);
  BcProgress *progress = bc_session_get_progress (self->session);
  GString *speech = g_string_new (NULL);

  if (!self->is_heard)
    return g_string_free (speech, FALSE);

  if (self->owes_game && game != NULL && (focus_moves || !focus_tells_step (self, game)))
    add_game (speech, game, bc_progress_is_replay (progress));
  if (self->owes_record && bc_progress_is_new_record (progress))
    add (speech, _ ("New record"));
  add (speech, self->messages->str);

  self->owes_game = FALSE;
  self->owes_record = FALSE;
  g_string_truncate (self->messages, 0);

  /* Triangles are easier to see, and arrows have far shorter names. */
  g_string_replace (speech, "▲", "↑", 0);
  g_string_replace (speech, "▼", "↓", 0);
  return g_string_free (speech, FALSE);
}

static void
give_out_soon (BcAnnouncer *self)
{
  g_signal_emit (self, news_signal, 0);
}

gboolean
bc_announcer_is_heard (BcAnnouncer *self)
{
  g_return_val_if_fail (BC_IS_ANNOUNCER (self), FALSE);

  return self->is_heard;
}

void
bc_announcer_begin (BcAnnouncer *self)
{
  if (bc_announcer_is_heard (self))
    return;

  self->is_heard = TRUE;
  give_out_soon (self);
}

void
bc_announcer_say (BcAnnouncer *self, const char *text)
{
  g_return_if_fail (BC_IS_ANNOUNCER (self));

  add (self->messages, text);
  give_out_soon (self);
}

/* Takes @text. */
static void
say_and_free (BcAnnouncer *self, char *text)
{
  bc_announcer_say (self, text);
  g_free (text);
}

static void
on_opened (BcAnnouncer *self)
{
  const BcGame *game = bc_session_get_game (self->session);

  self->n_clues = game != NULL ? bc_game_get_clues (game).n_clues : 0;
  self->owes_game = TRUE;
  give_out_soon (self);
}

static void
name_new_clues (BcAnnouncer *self)
{
  BcClues clues = bc_game_get_clues (bc_session_get_game (self->session));
  g_autofree char *list =
      bc_phrase_clues (&clues, bc_clues_get_all (&clues) & ~(BC_CLUE_BIT (self->n_clues) - 1));

  if (clues.n_clues > self->n_clues)
    /* Translators: %s is a list of clues. */
    say_and_free (self, g_strdup_printf (_ ("Out of the fog: %s"), list));
  self->n_clues = clues.n_clues;
}

/* Where a hint only lights clues, they are named. */
static void
on_advice_changed (BcAnnouncer *self)
{
  BcHinter *hinter = bc_session_get_hinter (self->session);
  const BcSpotlight *spotlight = bc_hinter_get_spotlight (hinter);
  BcClues clues;

  if (bc_hinter_get_advice (hinter) == NULL)
    return;

  clues = bc_game_get_clues (bc_session_get_game (self->session));
  bc_announcer_say (self, bc_hinter_get_advice (hinter));
  say_and_free (self, bc_phrase_clues (&clues, spotlight->steps == 0 ? spotlight->clues : 0));
}

static void
on_lesson_changed (BcAnnouncer *self)
{
  const char *lesson = bc_tutor_get_lesson (bc_session_get_tutor (self->session));

  if (lesson != NULL)
    bc_announcer_say (self, lesson);
}

static void
name_focused_pane (BcAnnouncer *self)
{
  GtkWidget *focus = gtk_window_get_focus (self->window);
  g_autofree char *name = NULL;

  if (!BC_IS_PANE_WIDGET (focus) || bc_speech_says_new_cell_names ())
    return;

  name = bc_describe_pane (bc_pane_widget_get_state (BC_PANE_WIDGET (focus)), "");
  bc_announcer_say (self, name);
}

/* A player who has begun needs no introduction, and it would spoil text that they are composing. */
static void
on_applied (BcAnnouncer *self, BcEventKind kind)
{
  if (bc_event_is_pencil (kind))
    name_focused_pane (self);
  else if (kind != BC_EVENT_HINT || bc_session_get_game (self->session)->is_previewing)
    {
      name_new_clues (self);
      self->owes_game = TRUE;
      give_out_soon (self);
    }

  if (bc_event_is_command (kind))
    bc_announcer_begin (self);
}

/* This comes after the result if the history was still loading. */
static void
on_record_changed (BcAnnouncer *self)
{
  self->owes_record = TRUE;
  give_out_soon (self);
}

static gboolean
on_key_pressed (BcAnnouncer *self)
{
  bc_announcer_begin (self);
  return GDK_EVENT_PROPAGATE;
}

static void
bc_announcer_finalize (GObject *object)
{
  BcAnnouncer *self = BC_ANNOUNCER (object);

  g_string_free (self->messages, TRUE);
  g_object_unref (self->session);

  G_OBJECT_CLASS (bc_announcer_parent_class)->finalize (object);
}

static void
bc_announcer_class_init (BcAnnouncerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = bc_announcer_finalize;

  news_signal = g_signal_new ("news", BC_TYPE_ANNOUNCER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 0);
}

static void
bc_announcer_init (BcAnnouncer *self)
{
  self->messages = g_string_new (NULL);
}

static void
listen (BcAnnouncer *self, gpointer object, const char *signal, void (*func) (BcAnnouncer *))
{
  g_signal_connect_object (object, signal, G_CALLBACK (func), self, G_CONNECT_SWAPPED);
}

BcAnnouncer *
bc_announcer_new (GtkWindow *window, BcSession *session)
{
  GtkEventController *keys;
  BcAnnouncer *self;

  g_return_val_if_fail (GTK_IS_WINDOW (window), NULL);
  g_return_val_if_fail (BC_IS_SESSION (session), NULL);

  self = g_object_new (BC_TYPE_ANNOUNCER, NULL);
  self->window = window;
  self->session = g_object_ref (session);

  listen (self, session, "opened", on_opened);
  listen (self, bc_session_get_progress (session), "notify::new-record", on_record_changed);
  listen (self, bc_session_get_hinter (session), "notify::advice", on_advice_changed);
  listen (self, bc_session_get_tutor (session), "notify::lesson", on_lesson_changed);
  g_signal_connect_object (session, "applied", G_CALLBACK (on_applied), self, G_CONNECT_SWAPPED);

  keys = gtk_event_controller_key_new ();
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_object (keys, "key-pressed", G_CALLBACK (on_key_pressed), self,
                           G_CONNECT_SWAPPED);
  gtk_widget_add_controller (GTK_WIDGET (window), keys);
  return self;
}
