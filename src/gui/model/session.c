#include "gui/model/session.h"

#include "core/game/daily.h"
#include "gui/model/saver.h"

struct _BcSession
{
  GObject parent_instance;

  BcHistoryStore *history;
  BcSaver *saver;

  BcGame *game;        /* on show. The saver has the one in progress, which may be another. */
  BcRequest unsettled; /* answered before the history had loaded, if its bridge has a length */
  BcSetup deferred;    /* if it is a challenge */
  BcPlan *plan;
  BcHinter *hinter;
  BcTutor *tutor;
  BcProgress *progress;
  gboolean aid;
  gboolean veiled;
};

enum
{
  PROP_GAME = 1,
  PROP_PLAN,
  PROP_HINTER,
  PROP_TUTOR,
  PROP_PROGRESS,
  PROP_AID,
  PROP_VEILED,
  N_PROPS,
};

enum
{
  OPENED,
  APPLIED,
  FAILED,
  N_SIGNALS,
};

static GParamSpec *props[N_PROPS];
static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (BcSession, bc_session, G_TYPE_OBJECT)
G_DEFINE_BOXED_TYPE (BcGame, bc_game, bc_game_ref, bc_game_unref)

/* ---- Events ---- */

static void
save_and_tell (BcSession *self, BcEventKind kind)
{
  bc_saver_save (self->saver);
  if (bc_event_is_command (kind))
    self->unsettled.setup.bridge.length = 0;
  bc_progress_follow (self->progress, self->game, bc_saver_list_begun (self->saver));

  bc_hinter_follow (self->hinter, self->game, kind);
  bc_tutor_follow (self->tutor, self->game);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_GAME]);
  g_signal_emit (self, signals[APPLIED], 0, kind);
}

gboolean
bc_session_can_apply (BcSession *self, BcEventKind kind)
{
  return bc_session_is_playing (self) && bc_game_can_apply (self->game, kind);
}

void
bc_session_apply (BcSession *self, BcEvent event)
{
  if (event.kind != BC_EVENT_CLOCK && bc_session_is_playing (self)
      && bc_saver_record (self->saver, event))
    save_and_tell (self, event.kind);
}

void
bc_session_run (BcSession *self)
{
  BcEventKind last = BC_EVENT_CLOCK;

  for (BcEventKind step; (step = bc_game_get_planned_step (self->game)) != BC_EVENT_CLOCK;)
    bc_saver_record (self->saver, (BcEvent){ last = step });
  if (last != BC_EVENT_CLOCK)
    save_and_tell (self, last);
}

void
bc_session_hint (BcSession *self)
{
  bc_session_apply (self, bc_game_has_pencil (self->game)
                              ? bc_hinter_press (self->hinter, self->game)
                              : (BcEvent){ BC_EVENT_HINT });
}

/* One look at the aid is enough to keep a game out of the records. A puzzle shows the known
 * panes anyway. */
static void
note_aid (BcSession *self)
{
  if (self->aid && bc_session_is_playing (self) && !self->game->aided
      && !bc_game_has_pencil (self->game))
    bc_saver_note (self->saver, BC_EVENT_AID);
}

/* ---- Which game is on show ---- */

static void
update_clock (BcSession *self)
{
  bc_saver_run_clock (self->saver, !self->veiled && bc_session_is_playing (self));
}

static void
show (BcSession *self, BcGame *game)
{
  BcGame *last = self->game;

  self->game = game != NULL ? bc_game_ref (game) : NULL;
  if (game != NULL)
    bc_setup_make_clues (&game->setup);
  update_clock (self);
  note_aid (self);

  g_object_set (self->plan, "source", BC_SOURCE_NEW, NULL);
  bc_progress_follow (self->progress, game, bc_saver_list_begun (self->saver));
  bc_hinter_reset (self->hinter, game);
  bc_tutor_follow (self->tutor, game);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_GAME]);
  g_signal_emit (self, signals[OPENED], 0);
  g_clear_pointer (&last, bc_game_unref);
}

/* @journal may be NULL. */
static void
play (BcSession *self, BcJournal *journal)
{
  bc_saver_take (self->saver, journal);
  show (self, bc_saver_get_game (self->saver));
}

static void
begin (BcSession *self, BcSetup setup)
{
  const BcRecords *records = bc_history_store_get_records (self->history);

  if (setup.level == 0 && records != NULL)
    setup.scenery = bc_records_choose_scenery (records);
  play (self, bc_saver_create (self->saver, &setup));
}

static void
review (BcSession *self, const BcGame *game, BcEvent event)
{
  g_autoptr (BcGame) copy = bc_game_copy (game);

  bc_game_apply (copy, event);
  show (self, copy);
}

static const BcGame *
find_crossing (BcSession *self, BcSetup setup)
{
  const BcRecords *records = bc_history_store_get_records (self->history);

  bc_setup_recognize_daily (&setup, bc_day_today ());
  return records != NULL ? bc_records_get_daily_crossing (records, setup.origin, setup.daily)
                         : NULL;
}

BcOpening
bc_session_request (BcSession *self, const BcRequest *request)
{
  const BcSetup *setup = &request->setup;
  const BcEvent challenge = { setup->is_challenge ? BC_EVENT_CHALLENGE : BC_EVENT_CLOCK,
                              .rival = setup->rival };
  const BcGame *playing = bc_saver_get_game (self->saver);
  gboolean may_wait =
      bc_setup_is_named (setup) && (playing == NULL || !bc_request_means (setup, playing));
  BcJournal *waiting = may_wait ? bc_saver_find (self->saver, setup) : NULL;
  const BcGame *found = find_crossing (self, *setup);
  g_autoptr (BcGame) crossing = found != NULL ? bc_game_copy (found) : NULL;
  BcAnswer answer = bc_request_answer (
      request, playing, waiting != NULL ? bc_journal_get_game (waiting) : NULL, crossing);

  self->unsettled =
      bc_history_store_get_records (self->history) == NULL ? *request : (BcRequest){ 0 };
  if (setup->is_challenge)
    self->deferred = answer.opens == BC_OPENS_NOTHING ? *setup : (BcSetup){ 0 };
  if (answer.leaving != BC_EVENT_CLOCK)
    bc_saver_note (self->saver, answer.leaving);
  if (waiting != NULL && answer.opens != BC_OPENS_WAITING)
    bc_saver_put_away (self->saver, g_steal_pointer (&waiting));

  if (answer.opens == BC_OPENS_START || answer.opens == BC_OPENS_WAITING)
    play (self, waiting);
  else if (answer.opens == BC_OPENS_NEW)
    begin (self, *setup);
  else if (answer.opens == BC_OPENS_RESULT)
    review (self, crossing, challenge);
  else
    bc_session_end_review (self);

  if (answer.opens == BC_OPENS_PLAYING || answer.opens == BC_OPENS_WAITING)
    bc_session_apply (self, challenge);
  return answer.opens;
}

/* Only now can it turn out that the daily which was asked for has been crossed. */
static void
on_records_changed (BcSession *self)
{
  BcRequest request = self->unsettled;
  const BcGame *crossing = find_crossing (self, request.setup);

  self->unsettled.setup.bridge.length = 0;
  if (bc_request_answer (&request, bc_saver_get_game (self->saver), NULL, crossing).opens
      == BC_OPENS_RESULT)
    bc_session_request (self, &request);
}

const BcSetup *
bc_session_get_deferred (BcSession *self)
{
  g_return_val_if_fail (BC_IS_SESSION (self), NULL);

  return self->deferred.is_challenge ? &self->deferred : NULL;
}

void
bc_session_review (BcSession *self, const BcGame *game)
{
  g_return_if_fail (BC_IS_SESSION (self));
  g_return_if_fail (bc_game_is_over (game));

  review (self, game, (BcEvent){ BC_EVENT_CLOCK });
}

gboolean
bc_session_is_paused (BcSession *self)
{
  return !bc_session_is_playing (self) && bc_saver_get_game (self->saver) != NULL;
}

void
bc_session_end_review (BcSession *self)
{
  if (bc_session_is_paused (self))
    show (self, bc_saver_get_game (self->saver));
}

void
bc_session_resume (BcSession *self)
{
  BcGame *game;

  g_return_if_fail (BC_IS_SESSION (self));

  bc_saver_forget_troubles (self->saver);
  game = bc_saver_get_game (self->saver);
  if (game != NULL)
    show (self, game);
  else
    play (self, bc_saver_find (self->saver, NULL));
}

void
bc_session_suspend (BcSession *self)
{
  g_return_if_fail (BC_IS_SESSION (self));

  bc_saver_finish (self->saver);
}

void
bc_session_clear_history (BcSession *self)
{
  g_return_if_fail (BC_IS_SESSION (self));

  bc_saver_clear (self->saver);
  bc_progress_follow (self->progress, self->game, bc_saver_list_begun (self->saver));
}

/* ---- The object ---- */

const BcGame *
bc_session_get_game (BcSession *self)
{
  g_return_val_if_fail (BC_IS_SESSION (self), NULL);

  return self->game;
}

gboolean
bc_session_is_playing (BcSession *self)
{
  g_return_val_if_fail (BC_IS_SESSION (self), FALSE);

  return self->game != NULL && !bc_game_is_over (self->game);
}

gboolean
bc_session_get_aid (BcSession *self)
{
  g_return_val_if_fail (BC_IS_SESSION (self), FALSE);

  return self->aid;
}

gboolean
bc_session_is_veiled (BcSession *self)
{
  g_return_val_if_fail (BC_IS_SESSION (self), FALSE);

  return self->veiled && bc_session_is_playing (self);
}

BcHinter *
bc_session_get_hinter (BcSession *self)
{
  g_return_val_if_fail (BC_IS_SESSION (self), NULL);

  return self->hinter;
}

BcTutor *
bc_session_get_tutor (BcSession *self)
{
  g_return_val_if_fail (BC_IS_SESSION (self), NULL);

  return self->tutor;
}

BcProgress *
bc_session_get_progress (BcSession *self)
{
  g_return_val_if_fail (BC_IS_SESSION (self), NULL);

  return self->progress;
}

BcPlan *
bc_session_get_plan (BcSession *self)
{
  g_return_val_if_fail (BC_IS_SESSION (self), NULL);

  return self->plan;
}

static void
bc_session_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  BcSession *self = BC_SESSION (object);

  switch (id)
    {
    case PROP_GAME:
      g_value_set_boxed (value, self->game);
      break;
    case PROP_PLAN:
      g_value_set_object (value, self->plan);
      break;
    case PROP_HINTER:
      g_value_set_object (value, self->hinter);
      break;
    case PROP_TUTOR:
      g_value_set_object (value, self->tutor);
      break;
    case PROP_AID:
      g_value_set_boolean (value, self->aid);
      break;
    case PROP_VEILED:
      g_value_set_boolean (value, self->veiled);
      break;
    case PROP_PROGRESS:
      g_value_set_object (value, self->progress);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
bc_session_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  BcSession *self = BC_SESSION (object);

  switch (id)
    {
    case PROP_AID:
      self->aid = g_value_get_boolean (value);
      note_aid (self);
      break;
    case PROP_VEILED:
      if (self->veiled == g_value_get_boolean (value))
        break;
      self->veiled = !self->veiled;
      update_clock (self);
      g_object_notify_by_pspec (object, pspec);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
bc_session_finalize (GObject *object)
{
  BcSession *self = BC_SESSION (object);

  g_clear_pointer (&self->game, bc_game_unref);
  bc_saver_free (self->saver);
  g_object_unref (self->history);
  g_object_unref (self->plan);
  g_object_unref (self->hinter);
  g_object_unref (self->tutor);
  g_object_unref (self->progress);

  G_OBJECT_CLASS (bc_session_parent_class)->finalize (object);
}

static void
bc_session_class_init (BcSessionClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags readable = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
  const GParamFlags writable = readable | G_PARAM_WRITABLE;

  object_class->get_property = bc_session_get_property;
  object_class->set_property = bc_session_set_property;
  object_class->finalize = bc_session_finalize;

  props[PROP_GAME] = g_param_spec_boxed ("game", NULL, NULL, BC_TYPE_GAME, readable);
  props[PROP_PLAN] = g_param_spec_object ("plan", NULL, NULL, BC_TYPE_PLAN, readable);
  props[PROP_HINTER] = g_param_spec_object ("hinter", NULL, NULL, BC_TYPE_HINTER, readable);
  props[PROP_TUTOR] = g_param_spec_object ("tutor", NULL, NULL, BC_TYPE_TUTOR, readable);
  props[PROP_AID] = g_param_spec_boolean ("aid", NULL, NULL, FALSE, writable);
  props[PROP_VEILED] =
      g_param_spec_boolean ("veiled", NULL, NULL, FALSE, writable | G_PARAM_EXPLICIT_NOTIFY);
  props[PROP_PROGRESS] = g_param_spec_object ("progress", NULL, NULL, BC_TYPE_PROGRESS, readable);
  g_object_class_install_properties (object_class, N_PROPS, props);

  signals[APPLIED] = g_signal_new ("applied", BC_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
  signals[OPENED] = g_signal_new ("opened", BC_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 0);
  signals[FAILED] = g_signal_new ("failed", BC_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 1, G_TYPE_ERROR);
}

static void
bc_session_init (BcSession *self)
{
}

static void
emit_failed (const GError *error, gpointer self)
{
  g_signal_emit (self, signals[FAILED], 0, error);
}

BcSession *
bc_session_new (const char *folder, GSettings *settings, BcHistoryStore *history)
{
  BcSession *self;

  g_return_val_if_fail (G_IS_SETTINGS (settings), NULL);
  g_return_val_if_fail (BC_IS_HISTORY_STORE (history), NULL);

  self = g_object_new (BC_TYPE_SESSION, NULL);
  self->history = g_object_ref (history);
  self->saver = bc_saver_new (folder, history, emit_failed, self);
  self->plan = bc_plan_new (settings);
  self->hinter = g_object_new (BC_TYPE_HINTER, NULL);
  self->tutor = bc_tutor_new (settings);
  self->progress = bc_progress_new (history);

  g_settings_bind (settings, "aid", self, "aid", G_SETTINGS_BIND_DEFAULT);
  g_signal_connect_object (history, "notify::records", G_CALLBACK (on_records_changed), self,
                           G_CONNECT_SWAPPED);
  return self;
}
