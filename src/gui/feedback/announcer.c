#include "config.h"

#include "gui/feedback/announcer.h"

#include "gui/compat/speech.h"
#include "gui/deck/pane-widget.h"
#include "gui/words/descriptions.h"
#include "gui/words/phrases.h"

#include <glib/gi18n.h>

/* A screen reader cannot hear a program until a moment after its window opens. */
#define DEAF_MS 700

struct _BcAnnouncer
{
  GObject parent_instance;

  GtkWindow *window;
  BcSession *session;

  gboolean owes_game;
  gboolean owes_record;
  guint64 game_id;
  guint n_clues; /* that were in sight in that game */
  GString *messages;
  GtkWidget *next_focus; /* weak */

  gboolean is_heard;
  guint deaf_timeout;
  guint idle;
};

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

  return self->next_focus == NULL && state != NULL && state->mark != BC_MARK_NONE
         && state->step + 1 == game->steps && bc_speech_says_new_cell_names ();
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

static void
take_news (BcAnnouncer *self, GString *speech)
{
  const BcGame *game = bc_session_get_game (self->session);
  BcProgress *progress = bc_session_get_progress (self->session);

  if (self->owes_game && game != NULL && !focus_tells_step (self, game))
    add_game (speech, game, bc_progress_is_replay (progress));
  if (self->owes_record && bc_progress_is_new_record (progress))
    add (speech, _ ("New record"));
  add (speech, self->messages->str);

  self->owes_game = FALSE;
  self->owes_record = FALSE;
  g_string_truncate (self->messages, 0);
}

static gboolean
give_out (gpointer data)
{
  g_autoptr (GString) speech = g_string_new (NULL);
  BcAnnouncer *self = data;
  GtkWidget *focus = self->next_focus;

  self->idle = 0;
  if (self->is_heard)
    take_news (self, speech);

  /* Triangles are easier to see, and arrows have far shorter names. */
  g_string_replace (speech, "▲", "↑", 0);
  g_string_replace (speech, "▼", "↓", 0);

  g_clear_weak_pointer (&self->next_focus);
  bc_speech_focus_and_say (self->window, focus, speech->str);
  return G_SOURCE_REMOVE;
}

/* The priority is above that of input, so the next key finds the focus in its new place. */
static void
give_out_soon (BcAnnouncer *self)
{
  if (self->idle == 0)
    self->idle = g_idle_add_full (G_PRIORITY_HIGH, give_out, self, NULL);
}

void
bc_announcer_say (BcAnnouncer *self, const char *text)
{
  g_return_if_fail (BC_IS_ANNOUNCER (self));

  add (self->messages, text);
  give_out_soon (self);
}

void
bc_announcer_move_focus (BcAnnouncer *self, GtkWidget *widget)
{
  g_return_if_fail (BC_IS_ANNOUNCER (self));

  g_set_weak_pointer (&self->next_focus, widget);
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
on_game_changed (BcAnnouncer *self)
{
  const BcGame *game = bc_session_get_game (self->session);
  BcClues clues = game != NULL ? bc_game_get_clues (game) : (BcClues){ 0 };

  if (game != NULL && game->setup.id == self->game_id && clues.n_clues > self->n_clues)
    {
      g_autofree char *list =
          bc_phrase_clues (&clues, bc_clues_get_all (&clues) & ~(BC_CLUE_BIT (self->n_clues) - 1));

      /* Translators: %s is a list of clues. */
      say_and_free (self, g_strdup_printf (_ ("Out of the fog: %s"), list));
    }

  self->game_id = game != NULL ? game->setup.id : 0;
  self->n_clues = clues.n_clues;
  self->owes_game = TRUE;
  give_out_soon (self);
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
on_pencilled (BcAnnouncer *self)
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
stop_waiting (BcAnnouncer *self)
{
  if (self->is_heard)
    return;

  g_clear_handle_id (&self->deaf_timeout, g_source_remove);
  self->is_heard = TRUE;
  give_out_soon (self);
}

/* This comes after the result if the history was still loading. */
static void
on_record_changed (BcAnnouncer *self)
{
  self->owes_record = TRUE;
  give_out_soon (self);
}

/* The screen reader may have missed the first focus, so that is given again. */
static gboolean
introduce (gpointer data)
{
  BcAnnouncer *self = data;
  GtkWidget *focus = gtk_window_get_focus (self->window);

  if (bc_speech_is_joining ())
    return G_SOURCE_CONTINUE;

  self->deaf_timeout = 0;
  if (bc_speech_may_miss_first_focus () && focus != NULL
      && gtk_widget_get_native (focus) == GTK_NATIVE (self->window))
    {
      gtk_window_set_focus (self->window, NULL);
      bc_announcer_move_focus (self, focus);
    }

  stop_waiting (self);
  return G_SOURCE_REMOVE;
}

static gboolean
on_key_pressed (BcAnnouncer *self)
{
  stop_waiting (self);
  return GDK_EVENT_PROPAGATE;
}

static void
on_window_mapped (BcAnnouncer *self)
{
  if (!self->is_heard && self->deaf_timeout == 0)
    self->deaf_timeout = g_timeout_add (DEAF_MS, introduce, self);
}

static void
bc_announcer_finalize (GObject *object)
{
  BcAnnouncer *self = BC_ANNOUNCER (object);

  g_clear_handle_id (&self->deaf_timeout, g_source_remove);
  g_clear_handle_id (&self->idle, g_source_remove);
  g_clear_weak_pointer (&self->next_focus);
  g_string_free (self->messages, TRUE);
  g_object_unref (self->session);

  G_OBJECT_CLASS (bc_announcer_parent_class)->finalize (object);
}

static void
bc_announcer_class_init (BcAnnouncerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = bc_announcer_finalize;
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

  listen (self, session, "notify::game", on_game_changed);
  listen (self, session, "command-applied", stop_waiting);
  listen (self, bc_session_get_progress (session), "notify::new-record", on_record_changed);
  listen (self, bc_session_get_hinter (session), "notify::advice", on_advice_changed);
  listen (self, bc_session_get_tutor (session), "notify::lesson", on_lesson_changed);
  listen (self, session, "pencilled", on_pencilled);
  listen (self, window, "map", on_window_mapped);

  keys = gtk_event_controller_key_new ();
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_object (keys, "key-pressed", G_CALLBACK (on_key_pressed), self,
                           G_CONNECT_SWAPPED);
  gtk_widget_add_controller (GTK_WIDGET (window), keys);
  return self;
}
