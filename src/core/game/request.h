/* What the player asks to play, and what that opens. */

#pragma once

#include "core/game/game.h"

typedef struct
{
  BcSetup setup;         /* a bridge of no length asks for Start */
  gboolean is_again;     /* it is to be played, even if it is a daily that has been crossed */
  gboolean is_confirmed; /* the player has agreed to give up the game in progress */
} BcRequest;

typedef enum
{
  BC_OPENS_NOTHING, /* yet: the player must be asked whether to give up */
  BC_OPENS_START,
  BC_OPENS_PLAYING, /* the game in progress goes on */
  BC_OPENS_WAITING, /* the one that was set aside */
  BC_OPENS_RESULT,  /* of the daily's first crossing */
  BC_OPENS_NEW,
} BcOpening;

typedef struct
{
  BcOpening opens;
  BcEventKind leaving; /* for the game in progress: SET_ASIDE, GIVE_UP, or CLOCK if it stays */
} BcAnswer;

/* Whether a player who asks for @setup means @game, which is in progress. */
gboolean bc_request_means (const BcSetup *setup, const BcGame *game);

/* Any of the games may be NULL: the one that is in progress, a @waiting one of that level or daily
 * puzzle, and that daily's first @crossing. */
BcAnswer bc_request_answer (const BcRequest *request, const BcGame *playing, const BcGame *waiting,
                            const BcGame *crossing);

/* A level is followed by itself, and so is a day's puzzle that was not crossed. */
gboolean bc_request_repeats (const BcGame *last);

/* These give the game to play after @last. With several players, the next one starts. */
BcRequest bc_request_same_bridge (const BcGame *last);
BcRequest bc_request_play_again (const BcGame *last, const char *numbers);

/* Of that one. A bridge that was crossed from memory without a fall is followed by a longer one. */
guint bc_request_get_next_length (const BcGame *last);
