/* The game being played, as a model that the rest of the window watches. It passes commands to the
 * core, and saves as it goes.
 *
 * Properties:
 *   game        BcGame, or NULL between games. It is notified after every command too.
 *   plan        BcPlan for the next game
 *   hinter       BcHinter for this one
 *   tutor       BcTutor for this one
 *   progress    BcProgress of the player, with this one
 *   aid         whether known panes are marked (writable)
 *
 * Signals:
 *   command-applied (BcCommand command)  after the properties have changed; never on a resume
 *   pencilled ()                         the game's pencil marks have changed
 *   failed (GError *error)               something could not be stored or loaded
 */

#pragma once

#include "gui/model/hinter.h"
#include "gui/model/plan.h"
#include "gui/model/progress.h"
#include "gui/model/tutor.h"

#define BC_TYPE_GAME (bc_game_get_type ())
GType bc_game_get_type (void);

#define BC_TYPE_SESSION (bc_session_get_type ())
G_DECLARE_FINAL_TYPE (BcSession, bc_session, BC, SESSION, GObject)

BcSession *bc_session_new (const char *folder, GSettings *settings, BcHistoryStore *history);

/* Takes up the saved game, or leaves none if there is none. Call it when a window opens. */
void bc_session_resume (BcSession *self);

/* Stops the clock and saves, with no command. Call it when the window closes, then keep the main
 * loop running while the history store is busy. */
void bc_session_suspend (BcSession *self);

const BcGame *bc_session_get_game (BcSession *self);
gboolean bc_session_is_playing (BcSession *self);
gboolean bc_session_get_aid (BcSession *self);
BcPlan *bc_session_get_plan (BcSession *self);
BcHinter *bc_session_get_hinter (BcSession *self);
BcTutor *bc_session_get_tutor (BcSession *self);
BcProgress *bc_session_get_progress (BcSession *self);

/* Gives up the game in progress, unless it is one that is kept: that goes on the shelf, from where
 * its own @setup takes it up again. A NULL @setup leaves no game in its place. */
void bc_session_begin (BcSession *self, const BcSetup *setup);

/* Whether the game in progress is the one that @setup asks for. If so, it takes on any challenge
 * that @setup brings. */
gboolean bc_session_carry_on (BcSession *self, const BcSetup *setup);

/* Shows a finished game. One in progress is set aside, with its clock stopped, until the review
 * ends or another game begins. */
void bc_session_review (BcSession *self, const BcGame *game);
gboolean bc_session_has_game_aside (BcSession *self);
void bc_session_end_review (BcSession *self);

/* If @setup is a day's bridge or puzzle that has been crossed, reviews that crossing and returns
 * TRUE. While the history is still loading it returns FALSE, and does so later, unless the game
 * begins first.
 */
gboolean bc_session_review_daily (BcSession *self, const BcSetup *setup);

/* The clock runs only while the player can be looking at the bridge. */
void bc_session_set_seen (BcSession *self, gboolean seen);

/* Applying does nothing if the rules refuse @command. */
gboolean bc_session_can_apply (BcSession *self, BcCommand command);
void bc_session_apply (BcSession *self, BcCommand command);

/* With the aid on or in a puzzle, takes every step that is known or firmly marked, up to the first
 * that is neither, or a fall. Listeners are told once, of the last. */
gboolean bc_session_can_run (BcSession *self);
void bc_session_run (BcSession *self);

/* As bc_game_mark() and bc_game_use(). */
void bc_session_pencil (BcSession *self, guint step, BcPane pane, gboolean goes_on);
gboolean bc_session_can_use (BcSession *self, BcPencilTool tool);
void bc_session_use (BcSession *self, BcPencilTool tool);

/* Gives the hinter's next hint. In a way that shows the path, shows it again until the next step.
 */
gboolean bc_session_can_help (BcSession *self);
void bc_session_help (BcSession *self);

/* Deletes every finished game. The game in progress stays. */
void bc_session_clear_history (BcSession *self);
