#include "gui/feedback/mixer.h"

#include <gio/gio.h>

#define WAV_HEADER_BYTES 44

static const char *const paths[BC_N_CUES] = {
  [BC_CUE_UP] = "/bridge-crossing/sounds/up.wav",
  [BC_CUE_DOWN] = "/bridge-crossing/sounds/down.wav",
  [BC_CUE_BREAK] = "/bridge-crossing/sounds/break.wav",
  [BC_CUE_FANFARE] = "/bridge-crossing/sounds/fanfare.wav",
  [BC_CUE_FLAWLESS] = "/bridge-crossing/sounds/flawless.wav",
};

void
bc_mixer_add (BcMixer *self, BcCue cue, gint64 deadline)
{
  g_autoptr (GBytes) wav = g_resources_lookup_data (paths[cue], G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  BcVoice *voice = self->voices;

  for (gsize i = 1; i < BC_MIXER_VOICES; i++)
    if (self->voices[i].left < voice->left)
      voice = &self->voices[i];

  /* The data is part of the program, so it outlives the GBytes. */
  voice->next = (const gint16 *) g_bytes_get_data (wav, NULL) + WAV_HEADER_BYTES / sizeof (gint16);
  voice->left = (g_bytes_get_size (wav) - WAV_HEADER_BYTES) / sizeof (gint16);
  voice->deadline = deadline;
}

gboolean
bc_mixer_is_silent (const BcMixer *self)
{
  for (gsize i = 0; i < BC_MIXER_VOICES; i++)
    if (self->voices[i].left > 0)
      return FALSE;

  return TRUE;
}

static void
add_voice (BcVoice *voice, gint16 *samples, gsize count, gint64 now)
{
  if (voice->deadline != 0 && now > voice->deadline)
    voice->left = 0;
  voice->deadline = 0;

  for (gsize i = 0; i < count && voice->left > 0; i++, voice->next++, voice->left--)
    samples[i] += GINT16_FROM_LE (*voice->next) / BC_MIXER_VOICES;
}

void
bc_mixer_read (BcMixer *self, gint16 *samples, gsize count, gint64 now)
{
  memset (samples, 0, count * sizeof *samples);
  for (gsize i = 0; i < BC_MIXER_VOICES; i++)
    add_voice (&self->voices[i], samples, count, now);
}
