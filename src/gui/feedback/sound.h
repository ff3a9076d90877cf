/* The game's sound, and the "enabled" property that turns it off and on.
 *
 * The speaker has a thread to itself, so that a slow frame leaves no gap in a note, and nothing
 * that the sound server does can hold up a frame.
 */

#pragma once

#include "gui/scene/cue.h"

#include <gio/gio.h>

#define BC_TYPE_SOUND (bc_sound_get_type ())
G_DECLARE_FINAL_TYPE (BcSound, bc_sound, BC, SOUND, GObject)

/* It loads and starts nothing yet. "enabled" is kept in @settings. */
BcSound *bc_sound_new (GSettings *settings);

/* Finds the sound server, so that the first note is on time. Call it after the first frame. */
void bc_sound_prepare (BcSound *self);

/* Sounds now, over whatever is still sounding. */
void bc_sound_play (BcSound *self, BcCue cue);
