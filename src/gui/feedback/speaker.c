#include "config.h"

#include "gui/feedback/speaker.h"

#include "gui/feedback/mixer.h"

#include <pulse/glib-mainloop.h>
#include <pulse/pulseaudio.h>

#define BYTES_PER_MS (sizeof (gint16) * BC_MIXER_RATE / 1000)

/* The server shrinks the buffer that all programs share to what any one stream asks for, which is
 * LATENCY_MS less two requests. That leaves 44 ms, so PipeWire keeps its largest, 2,048 frames. */
#define LATENCY_MS 54
#define REQUEST_MS 5

/* A server that was away or stuck does not get the sounds that it missed. */
#define TOO_LATE (500 * G_TIME_SPAN_MILLISECOND)

struct _BcSpeaker
{
  pa_glib_mainloop *loop;
  pa_context *context;
  pa_stream *stream;
  BcMixer mixer;
};

/* A corked stream wakes neither this program nor the sound card. */
static void
set_corked (BcSpeaker *self, gboolean corked)
{
  pa_operation *operation = NULL;

  if (pa_stream_is_corked (self->stream) != corked)
    operation = pa_stream_cork (self->stream, corked, NULL, NULL);
  g_clear_pointer (&operation, pa_operation_unref);
}

static void
feed (pa_stream *stream, size_t bytes, void *data)
{
  BcSpeaker *self = data;

  if (bc_mixer_is_silent (&self->mixer))
    return;

  if (bytes > 0)
    {
      g_autofree gint16 *samples = g_malloc (bytes);

      bc_mixer_read (&self->mixer, samples, bytes / sizeof *samples, g_get_monotonic_time ());
      pa_stream_write (stream, samples, bytes, NULL, 0, PA_SEEK_RELATIVE);
    }

  set_corked (self, FALSE);
}

static void
on_underflow (pa_stream *stream, void *data)
{
  BcSpeaker *self = data;

  if (bc_mixer_is_silent (&self->mixer))
    set_corked (self, TRUE);
}

static void
open_stream (BcSpeaker *self)
{
  static const pa_sample_spec format = { PA_SAMPLE_S16NE, BC_MIXER_RATE, 1 };
  static const pa_buffer_attr buffer = {
    .maxlength = G_MAXUINT32, /* the server chooses */
    .tlength = LATENCY_MS * BYTES_PER_MS,
    .prebuf = G_MAXUINT32,
    .minreq = REQUEST_MS * BYTES_PER_MS,
  };
  pa_proplist *properties = pa_proplist_from_string ("media.role=game application.id=" APP_ID
                                                     " application.icon_name=" APP_ID);

  self->stream = pa_stream_new_with_proplist (self->context, g_get_application_name (), &format,
                                              NULL, properties);
  pa_proplist_free (properties);
  if (self->stream == NULL)
    return;

  pa_stream_set_write_callback (self->stream, feed, self);
  pa_stream_set_underflow_callback (self->stream, on_underflow, self);
  pa_stream_connect_playback (self->stream, NULL, &buffer, PA_STREAM_START_CORKED, NULL, NULL);
}

static void
on_context_changed (pa_context *context, void *data)
{
  BcSpeaker *self = data;

  if (pa_context_get_state (context) == PA_CONTEXT_READY)
    open_stream (self);
}

/* A stream can fail alone, as when its sound card is unplugged. */
static gboolean
is_connected_or_connecting (BcSpeaker *self)
{
  if (self->stream != NULL)
    return PA_STREAM_IS_GOOD (pa_stream_get_state (self->stream));

  return self->context != NULL && PA_CONTEXT_IS_GOOD (pa_context_get_state (self->context));
}

void
bc_speaker_connect (BcSpeaker *self)
{
  if (is_connected_or_connecting (self))
    return;

  bc_speaker_disconnect (self);
  self->context = pa_context_new (pa_glib_mainloop_get_api (self->loop), g_get_application_name ());
  if (self->context == NULL)
    return;

  pa_context_set_state_callback (self->context, on_context_changed, self);
  pa_context_connect (self->context, NULL, PA_CONTEXT_NOAUTOSPAWN, NULL);
}

void
bc_speaker_disconnect (BcSpeaker *self)
{
  if (self->context != NULL)
    pa_context_disconnect (self->context);

  g_clear_pointer (&self->stream, pa_stream_unref);
  g_clear_pointer (&self->context, pa_context_unref);
  self->mixer = (BcMixer){ 0 };
}

void
bc_speaker_play (BcSpeaker *self, BcCue cue)
{
  bc_speaker_connect (self);
  bc_mixer_add (&self->mixer, cue, g_get_monotonic_time () + TOO_LATE);

  /* A resting server does not ask again for what it is still owed. */
  if (self->stream != NULL && pa_stream_get_state (self->stream) == PA_STREAM_READY)
    feed (self->stream, pa_stream_writable_size (self->stream), self);
}

BcSpeaker *
bc_speaker_new (GMainContext *context)
{
  BcSpeaker *self = g_new0 (BcSpeaker, 1);

  self->loop = pa_glib_mainloop_new (context);
  return self;
}

void
bc_speaker_free (BcSpeaker *self)
{
  bc_speaker_disconnect (self);
  g_clear_pointer (&self->loop, pa_glib_mainloop_free);
  g_free (self);
}
