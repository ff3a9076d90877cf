/* The game as the picture shows it. This is a second game that follows the log of the session's,
 * and takes a step only when the figure has landed. The next event skips it ahead, and with
 * animations off it never trails.
 *
 * Signals:
 *   replaced         the shown game is another, or none
 *   held             a step has come whose outcome must not show yet
 *   changed          the shown game has taken an event
 *   moved            the figure has a new pose
 *   cue (BcCue cue)  the picture shows a moment that has a sound
 */

#pragma once

#include "gui/model/session.h"
#include "gui/scene/motion.h"

#include <gtk/gtk.h>

#define BC_TYPE_PLAYBACK (bc_playback_get_type ())
G_DECLARE_FINAL_TYPE (BcPlayback, bc_playback, BC, PLAYBACK, GObject)

/* It keeps time by the frames of @widget, which must outlive it. */
BcPlayback *bc_playback_new (BcSession *session, GtkWidget *widget);

/* NULL between games. */
const BcGame *bc_playback_get_game (BcPlayback *self);

/* Whether the session knows something that the picture has not shown yet. */
gboolean bc_playback_is_behind (BcPlayback *self);

/* Whether that is a fall or a crossing, either of which brings new controls. */
gboolean bc_playback_hides_ending (BcPlayback *self);

/* The figure's latest motion, and how far into it the picture is. */
const BcMotion *bc_playback_get_motion (BcPlayback *self);
double bc_playback_get_time_ms (BcPlayback *self);
BcPose bc_playback_get_pose (BcPlayback *self);
