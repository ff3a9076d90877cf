/* Adds up the sounds that are playing, in a way that cannot clip. */

#pragma once

#include "gui/scene/cue.h"

#include <glib.h>

/* Samples a second, in one channel. build-aux/make-sounds.py has the same. */
#define BC_MIXER_RATE 48000

/* Each voice has an equal share of the range. At 20 keys a second, a note ends before its voice is
 * needed again. */
#define BC_MIXER_VOICES 8

typedef struct
{
  const gint16 *next;
  gsize left;
  gint64 deadline; /* for its start, or 0 once it has started */
} BcVoice;

/* All zeros is a silent mixer. */
typedef struct
{
  BcVoice voices[BC_MIXER_VOICES];
} BcMixer;

/* The sound is dropped if it has not been read by @deadline. With no voice free, it takes the one
 * that is nearest to its end. */
void bc_mixer_add (BcMixer *self, BcCue cue, gint64 deadline);

gboolean bc_mixer_is_silent (const BcMixer *self);

/* Gives the next @count samples. @now is on the clock of the deadlines. */
void bc_mixer_read (BcMixer *self, gint16 *samples, gsize count, gint64 now);
