/* The game on show, as a model that the rest of the window watches. It passes requests and events
 * to the core, and saves as it goes.
 *
 * Properties:
 *   game      BcGame, or NULL between games. It is notified before either of the first two signals.
 *   plan      BcPlan for the next game
 *   hinter    BcHinter for this one
 *   tutor     BcTutor for this one
 *   progress  BcProgress of the player, with this one
 *   aid       whether known panes are marked (writable)
 *   veiled    whether the player is not looking: the clock stands, and no clue shows (writable)
 *
 * Signals:
 *   opened ()                   another game is on show, or none
 *   applied (BcEventKind kind)  the game on show has taken an event; of a run, the last step
 *   failed (GError *error)      something could not be stored or loaded
 */

#pragma once

#include "core/game/puzzle.h"
#include "core/game/request.h"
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

/* A game that is over has nothing to veil. */
gboolean bc_session_is_veiled (BcSession *self);

/* Carries out the core's answer, and returns what that was. */
BcOpening bc_session_request (BcSession *self, const BcRequest *request);

/* A challenge that the player has put off, to keep their game; or NULL. */
const BcSetup *bc_session_get_deferred (BcSession *self);

/* Shows a finished game. One in progress is paused until the review ends. */
void bc_session_review (BcSession *self, const BcGame *game);
gboolean bc_session_is_paused (BcSession *self);
void bc_session_end_review (BcSession *self);

/* Applying does nothing if the rules refuse @event, or if it is BC_EVENT_CLOCK. */
gboolean bc_session_can_apply (BcSession *self, BcEventKind kind);
void bc_session_apply (BcSession *self, BcEvent event);

/* Takes every step that is known or firmly marked, up to the first that is neither, or a fall. */
void bc_session_run (BcSession *self);

/* Gives the next part of a hint. In a way that shows the path, shows it again until the next step.
 */
void bc_session_hint (BcSession *self);

/* Deletes every game that is finished or set aside. The game in progress stays. */
void bc_session_clear_history (BcSession *self);
