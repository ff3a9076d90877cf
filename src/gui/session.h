/* The game being played: it passes commands to the core, keeps the clock, and saves as it goes. */

#pragma once

#include "gui/archive.h"

#include <gio/gio.h>

/* Signals:
 *   moved ()    a game began, took a command, or was left
 *   changed ()  anything else that the views show is different
 */
#define BC_TYPE_SESSION (bc_session_get_type ())
G_DECLARE_FINAL_TYPE (BcSession, bc_session, BC, SESSION, GObject)

BcSession *bc_session_new (const char *folder, GSettings *settings);

/* Takes up the saved game, if there is one, and files any that ended just before a crash. */
void bc_session_resume (BcSession *self);

/* Stops the clock, lets go of the saved game, and waits for the archive. It sends no command. */
void bc_session_close (BcSession *self);

/* NULL between games. */
const BcGame *bc_session_get_game (BcSession *self);
gboolean bc_session_is_playing (BcSession *self);

/* Whether the game has ended, and is the best of its kind. */
gboolean bc_session_has_set_record (BcSession *self);

BcArchive *bc_session_get_archive (BcSession *self);
GSettings *bc_session_get_settings (BcSession *self);
gboolean bc_session_get_aid (BcSession *self);

/* The length of the next new bridge, and the numbers that its generator gives first. */
guint bc_session_get_length (BcSession *self);
void bc_session_set_length (BcSession *self, guint length);
void bc_session_set_numbers (BcSession *self, const char *numbers);

/* Each of these gives up the game in progress. A NULL @setup leaves no game in its place. */
void bc_session_begin (BcSession *self, const BcSetup *setup);
void bc_session_begin_new (BcSession *self, BcWay mode, guint players);

/* Does nothing if the rules refuse @command. */
void bc_session_send (BcSession *self, BcCommand command);
