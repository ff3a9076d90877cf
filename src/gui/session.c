#include "gui/session.h"

struct _BcSession
{
  GObject parent_instance;

  char *folder;
  GSettings *settings;
  BcArchive *archive;

  guint length;
  char *numbers;

  BcGame *game;
  BcJournal *journal; /* only while the game is in progress */
  gint64 epoch_ms;    /* when the game would have begun, had the window never closed */
};

enum
{
  MOVED,
  CHANGED,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (BcSession, bc_session, G_TYPE_OBJECT)

static gint64
now_ms (void)
{
  return g_get_monotonic_time () / 1000;
}

static gboolean
record (BcSession *self, char event)
{
  g_autoptr (GError) error = NULL;

  self->game->time_ms = now_ms () - self->epoch_ms;
  if (bc_journal_write (self->journal, event, &error))
    return TRUE;

  bc_archive_report (self->archive, error);
  return FALSE;
}

/* One look at the aid is enough to keep a game out of the records. */
static void
note_aid (BcSession *self)
{
  if (bc_session_is_playing (self) && bc_session_get_aid (self) && !self->game->aided)
    {
      self->game->aided = TRUE;
      record (self, BC_EVENT_AID);
    }
}

static void
take_up (BcSession *self, BcJournal *journal)
{
  self->journal = journal;
  self->game = bc_game_ref (bc_journal_get_game (journal));
  self->epoch_ms = now_ms () - self->game->time_ms;
  note_aid (self);
}

static gboolean
apply (BcSession *self, BcCommand command)
{
  if (!bc_session_is_playing (self) || !bc_game_apply (self->game, command))
    return FALSE;

  record (self, (char) command);
  if (bc_game_is_over (self->game))
    bc_archive_add (self->archive, g_steal_pointer (&self->journal));

  return TRUE;
}

void
bc_session_send (BcSession *self, BcCommand command)
{
  if (apply (self, command))
    g_signal_emit (self, signals[MOVED], 0);
}

void
bc_session_begin (BcSession *self, const BcSetup *setup)
{
  apply (self, BC_COMMAND_GIVE_UP);
  g_clear_pointer (&self->game, bc_game_unref);

  if (setup != NULL)
    {
      take_up (self, bc_journal_new (self->folder, setup));
      if (record (self, BC_EVENT_CLOCK))
        bc_archive_sync (self->archive, self->journal);
    }

  g_signal_emit (self, signals[MOVED], 0);
}

void
bc_session_begin_new (BcSession *self, BcWay mode, guint players)
{
  BcSetup setup = bc_setup_for_length (self->length, self->numbers);

  setup.way = mode;
  setup.players = players;
  g_clear_pointer (&self->numbers, g_free);

  if (g_settings_get_uint (self->settings, "length") != self->length)
    g_settings_set_uint (self->settings, "length", self->length);

  bc_session_begin (self, &setup);
}

void
bc_session_resume (BcSession *self)
{
  g_autoptr (GPtrArray) errors = g_ptr_array_new_with_free_func ((GDestroyNotify) g_error_free);
  g_autoptr (GPtrArray) journals = bc_journal_open_all (self->folder, errors);

  /* Oldest first, so that the history stays in order. */
  for (guint i = journals->len; i-- > 0;)
    if (bc_game_is_over (bc_journal_get_game (journals->pdata[i])))
      bc_archive_add (self->archive, g_ptr_array_steal_index (journals, i));

  /* Two copies can each leave a game. The older waits for a later launch. */
  if (journals->len > 0)
    take_up (self, g_ptr_array_steal_index (journals, 0));

  g_signal_emit (self, signals[MOVED], 0);

  for (guint i = 0; i < errors->len; i++)
    bc_archive_report (self->archive, errors->pdata[i]);
}

void
bc_session_close (BcSession *self)
{
  if (bc_session_is_playing (self))
    record (self, BC_EVENT_CLOCK);

  g_clear_pointer (&self->journal, bc_journal_free);
  bc_archive_wait (self->archive);
}

const BcGame *
bc_session_get_game (BcSession *self)
{
  return self->game;
}

gboolean
bc_session_is_playing (BcSession *self)
{
  return self->journal != NULL;
}

gboolean
bc_session_has_set_record (BcSession *self)
{
  const BcRecords *records = bc_archive_get_records (self->archive);

  return self->game != NULL && records != NULL && bc_records_is_best (records, self->game);
}

BcArchive *
bc_session_get_archive (BcSession *self)
{
  return self->archive;
}

GSettings *
bc_session_get_settings (BcSession *self)
{
  return self->settings;
}

gboolean
bc_session_get_aid (BcSession *self)
{
  return g_settings_get_boolean (self->settings, "aid");
}

guint
bc_session_get_length (BcSession *self)
{
  return self->length;
}

static void
emit_changed (BcSession *self)
{
  g_signal_emit (self, signals[CHANGED], 0);
}

void
bc_session_set_length (BcSession *self, guint length)
{
  if (length == self->length)
    return;

  self->length = length;
  emit_changed (self);
}

void
bc_session_set_numbers (BcSession *self, const char *numbers)
{
  g_free (self->numbers);
  self->numbers = g_strdup (numbers);
}

static void
on_aid_changed (BcSession *self)
{
  note_aid (self);
  emit_changed (self);
}

static void
bc_session_finalize (GObject *object)
{
  BcSession *self = BC_SESSION (object);

  g_clear_pointer (&self->journal, bc_journal_free);
  g_clear_pointer (&self->game, bc_game_unref);
  g_object_unref (self->archive);
  g_object_unref (self->settings);
  g_free (self->numbers);
  g_free (self->folder);

  G_OBJECT_CLASS (bc_session_parent_class)->finalize (object);
}

static void
bc_session_class_init (BcSessionClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = bc_session_finalize;

  signals[MOVED] = g_signal_new ("moved", BC_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
  signals[CHANGED] = g_signal_new ("changed", BC_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 0);
}

static void
bc_session_init (BcSession *self)
{
}

BcSession *
bc_session_new (const char *folder, GSettings *settings)
{
  BcSession *self = g_object_new (BC_TYPE_SESSION, NULL);

  self->folder = g_strdup (folder);
  self->settings = g_object_ref (settings);
  self->archive = bc_archive_new (folder);

  g_signal_connect_object (self->archive, "changed", G_CALLBACK (emit_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (settings, "changed::aid", G_CALLBACK (on_aid_changed), self,
                           G_CONNECT_SWAPPED);
  self->length = g_settings_get_uint (settings, "length");
  return self;
}
