#include "gui/model/progress.h"

#include "gui/model/midnight.h"

enum
{
  PROP_NEW_RECORD = 1,
  PROP_REPLAY,
  PROP_NEXT_LEVEL,
  N_PROPS,
};

struct _BcProgress
{
  GObject parent_instance;

  BcHistoryStore *history;
  BcGame *finished; /* the game on show, once it has ended */
  GPtrArray *begun; /* of BcGame */
  BcRecords *no_records;
  BcDay today;
  guint midnight;
  int values[N_PROPS];
};

static GParamSpec *props[N_PROPS];
static guint changed_signal;

G_DEFINE_FINAL_TYPE (BcProgress, bc_progress, G_TYPE_OBJECT)

static void
set (BcProgress *self, guint id, int value)
{
  if (self->values[id] == value)
    return;

  self->values[id] = value;
  g_object_notify_by_pspec (G_OBJECT (self), props[id]);
}

/* Once all are done, they can be played through again. */
static guint
find_next_level (BcProgress *self, const BcRecords *records)
{
  guint level = self->finished != NULL && self->finished->phase == BC_PHASE_WON
                    ? self->finished->setup.level
                    : 0;
  guint next = level > 0 ? bc_records_get_next_level (records, level) : 0;

  if (next == 0 && level > 0 && level < BC_N_LEVELS
      && bc_records_get_level (records, level + 1) != BC_LEVEL_LOCKED)
    return level + 1;

  return next;
}

static void
update (gpointer data)
{
  BcProgress *self = data;
  const BcRecords *records = bc_progress_get_records (self);

  self->today = bc_day_today ();
  set (self, PROP_NEXT_LEVEL, (int) find_next_level (self, records));

  /* With a history that cannot be read, nobody knows what the record is. */
  set (self, PROP_NEW_RECORD,
       self->finished != NULL && bc_records_is_new_record (records, self->finished)
           && bc_history_store_get_state (self->history) == BC_HISTORY_READY);
  set (self, PROP_REPLAY, self->finished != NULL && bc_records_is_replay (records, self->finished));
  g_signal_emit (self, changed_signal, 0);
}

/* Most events change neither, and then no view has to look again. */
void
bc_progress_follow (BcProgress *self, BcGame *game, GPtrArray *begun)
{
  BcGame *finished = game != NULL && bc_game_is_over (game) ? game : NULL;
  g_autoptr (GPtrArray) last = NULL;
  gboolean is_same;

  g_return_if_fail (BC_IS_PROGRESS (self));

  last = g_steal_pointer (&self->begun);
  self->begun = begun;
  is_same = finished == self->finished && begun->len == last->len;
  for (guint i = 0; is_same && i < begun->len; i++)
    is_same = begun->pdata[i] == last->pdata[i];
  if (is_same && self->today == bc_day_today ())
    return;

  g_clear_pointer (&self->finished, bc_game_unref);
  self->finished = finished != NULL ? bc_game_ref (finished) : NULL;
  update (self);
}

gboolean
bc_progress_is_loading (BcProgress *self)
{
  g_return_val_if_fail (BC_IS_PROGRESS (self), FALSE);

  return bc_history_store_get_state (self->history) == BC_HISTORY_LOADING;
}

const BcRecords *
bc_progress_get_records (BcProgress *self)
{
  g_return_val_if_fail (BC_IS_PROGRESS (self), NULL);

  return bc_progress_is_loading (self) ? self->no_records
                                       : bc_history_store_get_records (self->history);
}

static gboolean
is_begun (BcProgress *self, BcSetup name)
{
  for (guint i = 0; i < self->begun->len; i++)
    if (bc_setup_has_same_name (&name, &((BcGame *) self->begun->pdata[i])->setup))
      return TRUE;

  return FALSE;
}

gboolean
bc_progress_is_level_begun (BcProgress *self, guint level)
{
  g_return_val_if_fail (BC_IS_PROGRESS (self), FALSE);

  return is_begun (self, (BcSetup){ .origin = BC_ORIGIN_LEVEL, .level = level });
}

gboolean
bc_progress_is_day_begun (BcProgress *self, BcDay day)
{
  g_return_val_if_fail (BC_IS_PROGRESS (self), FALSE);

  return is_begun (self, (BcSetup){ .origin = BC_ORIGIN_PUZZLE, .daily = day });
}

gboolean
bc_progress_is_new_record (BcProgress *self)
{
  g_return_val_if_fail (BC_IS_PROGRESS (self), FALSE);

  return self->values[PROP_NEW_RECORD];
}

gboolean
bc_progress_is_replay (BcProgress *self)
{
  g_return_val_if_fail (BC_IS_PROGRESS (self), FALSE);

  return self->values[PROP_REPLAY];
}

guint
bc_progress_get_next_level (BcProgress *self)
{
  g_return_val_if_fail (BC_IS_PROGRESS (self), 0);

  return (guint) self->values[PROP_NEXT_LEVEL];
}

static void
bc_progress_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  int number = BC_PROGRESS (object)->values[id];

  if (G_IS_PARAM_SPEC_UINT (pspec))
    g_value_set_uint (value, (guint) number);
  else
    g_value_set_boolean (value, number);
}

static void
bc_progress_finalize (GObject *object)
{
  BcProgress *self = BC_PROGRESS (object);

  g_clear_handle_id (&self->midnight, g_source_remove);
  g_clear_pointer (&self->finished, bc_game_unref);
  g_ptr_array_unref (self->begun);
  bc_records_free (self->no_records);
  g_object_unref (self->history);

  G_OBJECT_CLASS (bc_progress_parent_class)->finalize (object);
}

static void
bc_progress_class_init (BcProgressClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = bc_progress_get_property;
  object_class->finalize = bc_progress_finalize;

  props[PROP_NEW_RECORD] = g_param_spec_boolean ("new-record", NULL, NULL, FALSE, flags);
  props[PROP_REPLAY] = g_param_spec_boolean ("replay", NULL, NULL, FALSE, flags);
  props[PROP_NEXT_LEVEL] = g_param_spec_uint ("next-level", NULL, NULL, 0, G_MAXUINT, 0, flags);
  g_object_class_install_properties (object_class, N_PROPS, props);

  changed_signal = g_signal_new ("changed", BC_TYPE_PROGRESS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
bc_progress_init (BcProgress *self)
{
  self->begun = g_ptr_array_new ();
  self->no_records = bc_records_new ();
  self->midnight = bc_midnight_watch (update, self);
}

BcProgress *
bc_progress_new (BcHistoryStore *history)
{
  BcProgress *self;

  g_return_val_if_fail (BC_IS_HISTORY_STORE (history), NULL);

  self = g_object_new (BC_TYPE_PROGRESS, NULL);
  self->history = g_object_ref (history);
  g_signal_connect_object (history, "notify::records", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  update (self);
  return self;
}
