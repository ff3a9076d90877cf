/* One stream to the sound server, which rests whenever there is nothing to play.
 *
 * With no server it is silent, and tries again at the next sound.
 */

#pragma once

#include "gui/scene/cue.h"

#include <glib.h>

typedef struct _BcSpeaker BcSpeaker;

/* All calls must come from the thread that runs @context. */
BcSpeaker *bc_speaker_new (GMainContext *context);
void bc_speaker_free (BcSpeaker *self);

/* Playing connects too, but a sound that has to wait for that is late. */
void bc_speaker_connect (BcSpeaker *self);
void bc_speaker_disconnect (BcSpeaker *self);

void bc_speaker_play (BcSpeaker *self, BcCue cue);
