#include "config.h"

#include "gui/feedback/announcer.h"

#include "gui/compat/speech.h"
#include "gui/deck/joint-widget.h"
#include "gui/deck/pane-widget.h"
#include "gui/words/descriptions.h"

#include <glib/gi18n.h>

struct _BcAnnouncer
{
  GObject parent_instance;

  GtkWindow *window;
  BcSession *session;

  gboolean owes_game;
  gboolean owes_record;
  guint n_clues; /* that have been in sight */
  BcFacts marks; /* that have been told of */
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
  self->marks = game != NULL ? bc_marks_get_shown (&game->pencil.marks) : (BcFacts){ 0 };
  self->owes_game = TRUE;
  give_out_soon (self);
}

static void
name_new_clues (BcAnnouncer *self)
{
  BcClues clues = bc_game_get_clues (bc_session_get_game (self->session));
  g_autofree char *list =
      bc_clues_to_string (&clues, bc_clues_get_all (&clues) & ~(BC_CLUE_BIT (self->n_clues) - 1));

  if (clues.n_clues > self->n_clues)
    /* Translators: %s is a list of clues. */
    say_and_free (self, g_strdup_printf (_ ("Out of the fog: %s"), list));
  self->n_clues = clues.n_clues;
}

static char *
describe_sides (BcSides sides)
{
  return bc_hint_describe_change ((BcFacts){ 0 }, (BcFacts){ sides });
}

/* What a hint lights or draws is put into words. */
static void
on_hint_changed (BcAnnouncer *self)
{
  BcHinter *hinter = bc_session_get_hinter (self->session);
  const BcDeduction *shown = bc_hinter_get_spotlight (hinter);
  BcClues clues;

  if (bc_hinter_get_text (hinter) == NULL
      || bc_hinter_get_stage (hinter) == BC_HINT_STAGE_PENCILLED)
    return;

  clues = bc_game_get_clues (bc_session_get_game (self->session));
  bc_announcer_say (self, bc_hinter_get_text (hinter));
  if (bc_hinter_get_stage (hinter) == BC_HINT_STAGE_LIT || bc_hinter_get_sheet (hinter) != NULL)
    {
      say_and_free (self, bc_clues_to_string (&clues, shown->used));
      say_and_free (self, bc_hint_describe_change ((BcFacts){ 0 }, shown->given));
    }

  say_and_free (self, describe_sides (shown->follows));
  for (guint i = 0; i < shown->n_cases; i++)
    {
      say_and_free (self, g_strdup_printf (_ ("Case %u"), i + 1));
      say_and_free (self, describe_sides (shown->cases[i]));
    }

  if (bc_hinter_get_sheet (hinter) != NULL)
    say_and_free (self, bc_hint_describe_change ((BcFacts){ 0 }, shown->found));
}

static void
on_lesson_changed (BcAnnouncer *self)
{
  const char *lesson = bc_tutor_get_lesson (bc_session_get_tutor (self->session));

  if (lesson != NULL)
    bc_announcer_say (self, lesson);
}

/* The cell that has the focus may tell its own news, by its name. */
static void
name_changed_marks (BcAnnouncer *self)
{
  GtkWidget *focus = gtk_window_get_focus (self->window);
  BcFacts before = self->marks;
  BcFacts named = { 0 };

  self->marks = bc_marks_get_shown (&bc_session_get_game (self->session)->pencil.marks);
  if (BC_IS_PANE_WIDGET (focus) && bc_speech_says_new_cell_names ())
    {
      const BcPaneState *state = bc_pane_widget_get_state (BC_PANE_WIDGET (focus));

      named.sides.steps = state->pencilled ? 1U << state->step : 0;
    }
  else if (BC_IS_JOINT_WIDGET (focus) && bc_speech_says_new_cell_names ())
    named.joints.places = 1U << bc_joint_widget_get_state (BC_JOINT_WIDGET (focus))->place;

  say_and_free (self, bc_hint_describe_change (bc_facts_without (before, named),
                                               bc_facts_without (self->marks, named)));
}

/* A player who has begun needs no introduction, and it would spoil text that they are composing. */
static void
on_applied (BcAnnouncer *self, BcEventKind kind)
{
  if (bc_event_is_pencil (kind))
    name_changed_marks (self);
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
  listen (self, bc_session_get_hinter (session), "notify::text", on_hint_changed);
  listen (self, bc_session_get_tutor (session), "notify::lesson", on_lesson_changed);
  g_signal_connect_object (session, "applied", G_CALLBACK (on_applied), self, G_CONNECT_SWAPPED);

  keys = gtk_event_controller_key_new ();
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_object (keys, "key-pressed", G_CALLBACK (on_key_pressed), self,
                           G_CONNECT_SWAPPED);
  gtk_widget_add_controller (GTK_WIDGET (window), keys);
  return self;
}
