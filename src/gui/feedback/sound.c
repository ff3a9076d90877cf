#include "gui/feedback/sound.h"

#include "gui/feedback/speaker.h"

/* What the thread can be asked, besides to play a BcCue. */
enum
{
  REQUEST_CONNECT = BC_N_CUES,
  REQUEST_DISCONNECT,
  REQUEST_END,
};

struct _BcSound
{
  GObject parent_instance;

  gboolean enabled;
  gboolean is_prepared;

  GThread *thread; /* NULL until the first request */
  GMainContext *context;
  GAsyncQueue *requests;
};

enum
{
  PROP_ENABLED = 1,
};

G_DEFINE_FINAL_TYPE (BcSound, bc_sound, G_TYPE_OBJECT)

static int
wait_for_request (BcSound *self)
{
  g_autofree int *request = NULL;

  while ((request = g_async_queue_try_pop (self->requests)) == NULL)
    g_main_context_iteration (self->context, TRUE);

  return *request;
}

static gpointer
run_speaker (gpointer data)
{
  BcSound *self = data;
  BcSpeaker *speaker = bc_speaker_new (self->context);
  int request;

  while ((request = wait_for_request (self)) != REQUEST_END)
    {
      if (request == REQUEST_CONNECT)
        bc_speaker_connect (speaker);
      else if (request == REQUEST_DISCONNECT)
        bc_speaker_disconnect (speaker);
      else
        bc_speaker_play (speaker, request);
    }

  bc_speaker_free (speaker);
  return NULL;
}

static void
ask (BcSound *self, int request)
{
  if (self->thread == NULL)
    self->thread = g_thread_new ("sound", run_speaker, self);

  g_async_queue_push (self->requests, g_memdup2 (&request, sizeof request));
  g_main_context_wakeup (self->context);
}

void
bc_sound_prepare (BcSound *self)
{
  g_return_if_fail (BC_IS_SOUND (self));

  self->is_prepared = TRUE;
  if (self->enabled)
    ask (self, REQUEST_CONNECT);
}

void
bc_sound_play (BcSound *self, BcCue cue)
{
  g_return_if_fail (BC_IS_SOUND (self));
  g_return_if_fail (cue < BC_N_CUES);

  if (self->enabled)
    ask (self, cue);
}

static void
bc_sound_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, BC_SOUND (object)->enabled);
}

static void
bc_sound_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  BcSound *self = BC_SOUND (object);

  self->enabled = g_value_get_boolean (value);
  if (self->is_prepared)
    ask (self, self->enabled ? REQUEST_CONNECT : REQUEST_DISCONNECT);
}

static void
bc_sound_finalize (GObject *object)
{
  BcSound *self = BC_SOUND (object);

  if (self->thread != NULL)
    {
      ask (self, REQUEST_END);
      g_thread_join (self->thread);
    }

  g_async_queue_unref (self->requests);
  g_main_context_unref (self->context);

  G_OBJECT_CLASS (bc_sound_parent_class)->finalize (object);
}

static void
bc_sound_class_init (BcSoundClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = bc_sound_get_property;
  object_class->set_property = bc_sound_set_property;
  object_class->finalize = bc_sound_finalize;

  g_object_class_install_property (
      object_class, PROP_ENABLED,
      g_param_spec_boolean ("enabled", NULL, NULL, FALSE,
                            G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));
}

static void
bc_sound_init (BcSound *self)
{
  self->context = g_main_context_new ();
  self->requests = g_async_queue_new ();
}

BcSound *
bc_sound_new (GSettings *settings)
{
  BcSound *self;

  g_return_val_if_fail (G_IS_SETTINGS (settings), NULL);

  self = g_object_new (BC_TYPE_SOUND, NULL);
  g_settings_bind (settings, "sound", self, "enabled", G_SETTINGS_BIND_DEFAULT);
  return self;
}
