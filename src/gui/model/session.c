#include "gui/model/session.h"

#include "core/game/daily.h"
#include "gui/model/saver.h"
#include "gui/model/stopwatch.h"

struct _BcSession
{
  GObject parent_instance;

  BcHistoryStore *history;
  BcSaver *saver;

  BcGame *game;
  BcGame *aside; /* the game in progress, during a review */
  BcSetup asked; /* a daily that was opened before the history had loaded, if it has a length */
  BcStopwatch stopwatch; /* of the game in progress */
  gboolean hidden;
  BcPlan *plan;
  BcHinter *hinter;
  BcTutor *tutor;
  BcProgress *progress;
  gboolean aid;
};

enum
{
  PROP_GAME = 1,
  PROP_PLAN,
  PROP_HINTER,
  PROP_TUTOR,
  PROP_PROGRESS,
  PROP_AID,
  N_PROPS,
};

enum
{
  COMMAND_APPLIED,
  PENCILLED,
  FAILED,
  N_SIGNALS,
};

static GParamSpec *props[N_PROPS];
static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (BcSession, bc_session, G_TYPE_OBJECT)
G_DEFINE_BOXED_TYPE (BcGame, bc_game, bc_game_ref, bc_game_unref)

static void
on_records_changed (BcSession *self)
{
  BcSetup asked = self->asked;
  gboolean is_under_way = bc_session_is_playing (self) && bc_game_has_begun (self->game)
                          && bc_game_answers_to (self->game, &asked);

  self->asked = (BcSetup){ 0 };
  if (asked.bridge.length > 0 && !is_under_way)
    bc_session_review_daily (self, &asked);
}

static void
save (BcSession *self, char event)
{
  bc_saver_write (self->saver, bc_stopwatch_read (&self->stopwatch), event);
}

static void
update_stopwatch (BcSession *self)
{
  bc_stopwatch_set_running (&self->stopwatch, !self->hidden && self->aside == NULL);
}

static void
notify_game (BcSession *self)
{
  bc_hinter_follow (self->hinter, self->game);
  bc_tutor_follow (self->tutor, self->game);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_GAME]);
}

/* One look at the aid is enough to keep a game out of the records. A puzzle shows the known
 * panes anyway. */
static void
note_aid (BcSession *self)
{
  if (bc_session_is_playing (self) && !self->game->aided && !bc_game_has_pencil (self->game))
    {
      self->game->aided = TRUE;
      save (self, BC_EVENT_AID);
    }
}

static void
take_game (BcSession *self, BcGame *game)
{
  g_clear_pointer (&self->game, bc_game_unref);
  self->game = game;
  if (game != NULL)
    bc_game_open (game);
  if (self->aid)
    note_aid (self);

  g_object_set (self->plan, "source", BC_SOURCE_NEW, NULL);
  bc_progress_set_game (self->progress, game);
  update_stopwatch (self);
  notify_game (self);
}

gboolean
bc_session_can_apply (BcSession *self, BcCommand command)
{
  g_return_val_if_fail (BC_IS_SESSION (self), FALSE);

  return self->game != NULL && bc_game_can_apply (self->game, command);
}

/* Changes the game and its save, and tells nobody. */
static gboolean
apply (BcSession *self, BcCommand command)
{
  if (self->game == NULL || !bc_game_apply (self->game, command))
    return FALSE;

  save (self, (char) command);
  return TRUE;
}

static void
tell_of_command (BcSession *self, BcCommand command)
{
  self->asked = (BcSetup){ 0 };
  if (bc_game_is_over (self->game))
    bc_progress_set_game (self->progress, self->game);
  notify_game (self);
  g_signal_emit (self, signals[COMMAND_APPLIED], 0, command);
}

void
bc_session_apply (BcSession *self, BcCommand command)
{
  g_return_if_fail (BC_IS_SESSION (self));

  if (apply (self, command))
    tell_of_command (self, command);
}

gboolean
bc_session_can_run (BcSession *self)
{
  BcCommand move;

  return bc_session_is_playing (self) && (self->aid || bc_game_has_pencil (self->game))
         && bc_game_get_planned_move (self->game, &move);
}

void
bc_session_run (BcSession *self)
{
  BcCommand move;

  if (!bc_session_can_run (self))
    return;

  while (bc_game_get_planned_move (self->game, &move))
    apply (self, move);
  tell_of_command (self, (BcCommand) self->game->log->str[self->game->log->len - 1]);
}

/* The player has moved on, so the result of the old game is not shown. */
static void
leave (BcSession *self)
{
  if (bc_session_is_playing (self) && bc_setup_has_shelf (&self->game->setup))
    {
      bc_saver_shelve (self->saver, bc_stopwatch_read (&self->stopwatch));
      g_clear_pointer (&self->game, bc_game_unref);
    }
  else
    apply (self, BC_COMMAND_GIVE_UP);
}

static BcGame *
open_game (BcSession *self, BcSetup setup)
{
  const BcRecords *records = bc_history_store_get_records (self->history);
  BcGame *game = bc_setup_has_shelf (&setup) ? bc_saver_take_up (self->saver, &setup) : NULL;

  if (game != NULL && setup.is_challenge)
    bc_saver_set_rival (self->saver, setup.rival);
  if (game != NULL)
    return game;

  if (setup.level == 0 && records != NULL)
    setup.scenery = bc_records_choose_scenery (records);
  return bc_saver_begin (self->saver, &setup);
}

void
bc_session_begin (BcSession *self, const BcSetup *setup)
{
  BcGame *game;

  g_return_if_fail (BC_IS_SESSION (self));

  bc_session_end_review (self);
  if (setup == NULL || !bc_bridge_equal (setup->bridge, self->asked.bridge))
    self->asked = (BcSetup){ 0 };

  leave (self);
  game = setup != NULL ? open_game (self, *setup) : NULL;
  bc_stopwatch_set (&self->stopwatch, game != NULL ? game->time_ms : 0);
  take_game (self, game);
}

gboolean
bc_session_carry_on (BcSession *self, const BcSetup *setup)
{
  if (!bc_session_is_playing (self) || !bc_game_answers_to (self->game, setup))
    return FALSE;

  if (setup->is_challenge)
    {
      bc_saver_set_rival (self->saver, setup->rival);
      save (self, BC_EVENT_CLOCK);
      notify_game (self);
    }

  return TRUE;
}

void
bc_session_review (BcSession *self, const BcGame *game)
{
  g_return_if_fail (BC_IS_SESSION (self));
  g_return_if_fail (bc_game_is_over (game));

  if (bc_session_is_playing (self))
    self->aside = bc_game_ref (self->game);
  take_game (self, bc_game_copy (game));
}

gboolean
bc_session_has_game_aside (BcSession *self)
{
  g_return_val_if_fail (BC_IS_SESSION (self), FALSE);

  return self->aside != NULL;
}

void
bc_session_end_review (BcSession *self)
{
  if (bc_session_has_game_aside (self))
    take_game (self, g_steal_pointer (&self->aside));
}

gboolean
bc_session_review_daily (BcSession *self, const BcSetup *setup)
{
  const BcRecords *records;
  g_autoptr (BcGame) shown = NULL;
  const BcGame *crossing;
  BcSetup today = *setup;

  g_return_val_if_fail (BC_IS_SESSION (self), FALSE);

  records = bc_history_store_get_records (self->history);
  if (records == NULL)
    {
      self->asked = *setup;
      return FALSE;
    }

  today.begun = bc_day_today ();
  bc_setup_recognize_daily (&today);
  crossing = bc_records_get_daily_crossing (records, today.origin, today.daily);

  /* Scores in two ways or grades cannot be compared, so such a challenge has to be played. */
  if (crossing == NULL
      || (setup->is_challenge && !bc_setup_has_same_rules (setup, &crossing->setup)))
    return FALSE;

  shown = bc_game_copy (crossing);
  if (setup->is_challenge)
    {
      shown->setup.is_challenge = TRUE;
      shown->setup.rival = setup->rival;
    }

  if (bc_session_is_playing (self) && !bc_game_has_begun (self->game))
    {
      if (bc_setup_has_same_shelf (setup, &self->game->setup))
        apply (self, BC_COMMAND_GIVE_UP); /* it was opened only because the history was loading */
      leave (self);
    }

  bc_session_review (self, shown);
  return TRUE;
}

void
bc_session_set_seen (BcSession *self, gboolean seen)
{
  g_return_if_fail (BC_IS_SESSION (self));

  self->hidden = !seen;
  update_stopwatch (self);
}

/* A trial with no mark in it does not begin a game, as a line of marks in its save would. */
static void
tell_of_marks (BcSession *self)
{
  if (self->game->marked)
    save (self, BC_EVENT_PENCIL);
  bc_hinter_follow_marks (self->hinter, self->game);
  g_signal_emit (self, signals[PENCILLED], 0);
}

void
bc_session_pencil (BcSession *self, guint step, BcPane pane, gboolean goes_on)
{
  if (bc_session_is_playing (self) && bc_game_mark (self->game, step, pane, goes_on))
    tell_of_marks (self);
}

gboolean
bc_session_can_use (BcSession *self, BcPencilTool tool)
{
  return bc_session_is_playing (self) && bc_game_can_use (self->game, tool);
}

void
bc_session_use (BcSession *self, BcPencilTool tool)
{
  if (bc_session_is_playing (self) && bc_game_use (self->game, tool))
    tell_of_marks (self);
}

gboolean
bc_session_can_help (BcSession *self)
{
  return bc_session_can_apply (self, BC_COMMAND_UP) && !bc_game_is_previewing (self->game)
         && bc_way_gives_path (self->game->setup.way);
}

void
bc_session_help (BcSession *self)
{
  if (!bc_session_can_help (self))
    return;

  if (!bc_game_has_pencil (self->game) || bc_hinter_has_new_hint (self->hinter, self->game))
    {
      bc_game_take_hint (self->game);
      save (self, BC_EVENT_HINT);
    }

  if (bc_game_is_previewing (self->game))
    notify_game (self);
  else if (bc_hinter_advise (self->hinter, self->game))
    tell_of_marks (self);
}

void
bc_session_resume (BcSession *self)
{
  BcGame *game;

  g_return_if_fail (BC_IS_SESSION (self));

  g_clear_pointer (&self->aside, bc_game_unref);
  game = bc_saver_resume (self->saver);
  bc_stopwatch_set (&self->stopwatch, game != NULL ? game->time_ms : 0);
  take_game (self, game);
}

void
bc_session_suspend (BcSession *self)
{
  g_return_if_fail (BC_IS_SESSION (self));

  bc_saver_suspend (self->saver, bc_stopwatch_read (&self->stopwatch));
}

void
bc_session_clear_history (BcSession *self)
{
  g_return_if_fail (BC_IS_SESSION (self));

  bc_saver_forget_troubles (self->saver); /* the player asked, so must hear if it fails */
  bc_history_store_clear (self->history);
}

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
      if (self->aid)
        note_aid (self);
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
  g_clear_pointer (&self->aside, bc_game_unref);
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
  props[PROP_PROGRESS] = g_param_spec_object ("progress", NULL, NULL, BC_TYPE_PROGRESS, readable);
  g_object_class_install_properties (object_class, N_PROPS, props);

  signals[COMMAND_APPLIED] = g_signal_new ("command-applied", BC_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0,
                                           NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
  signals[PENCILLED] = g_signal_new ("pencilled", BC_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                     NULL, G_TYPE_NONE, 0);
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
