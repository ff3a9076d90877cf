/* Everything that can happen in a game. */

#pragma once

#include "core/day.h"
#include "core/game/marks.h"
#include "core/game/score.h"

/* The values are the letters that saves hold, and for the first four, that players type. */
typedef enum
{
  BC_EVENT_CLOCK = '\0', /* time passed, and nothing else */

  /* The commands */
  BC_EVENT_UP = 'U',
  BC_EVENT_DOWN = 'D',
  BC_EVENT_RETRY = 'R',
  BC_EVENT_QUIT = 'Q',
  BC_EVENT_GIVE_UP = 'G', /* leaves the game for another */

  /* The pencil */
  BC_EVENT_MARK = 'P',
  BC_EVENT_STROKE = 'M', /* the same, but undone together with the last */
  BC_EVENT_UNDO = 'Z',
  BC_EVENT_REDO = 'Y',
  BC_EVENT_CLEAR = 'W',
  BC_EVENT_TRIAL = 'X', /* begins a trial, or drops it */
  BC_EVENT_KEEP = 'K',  /* ends it, and makes its marks firm */

  BC_EVENT_AID = 'A',  /* Mark Known Panes was turned on */
  BC_EVENT_HINT = 'H', /* or another look at the path */
  BC_EVENT_CHALLENGE = 'C',

  BC_EVENT_SET_ASIDE = 'S', /* it waits to be opened again, and no launch resumes it */
  BC_EVENT_TAKE_UP = 'T',
  BC_EVENT_BEGUN = 'B', /* on another day than it was opened */
  BC_EVENT_ENDED = 'E',
} BcEventKind;

typedef struct
{
  BcEventKind kind;
  gint64 time_ms; /* played so far */

  union
  {
    BcMarks marks;  /* after a mark or a stroke */
    BcScore rival;  /* of a challenge */
    BcInstant when; /* it was begun, or ended */

    struct
    {
      BcFacts subject; /* what it gives away, if that is known */
      guint n_more;    /* a finished game keeps all its hints as one event */
    } hint;
  };
} BcEvent;

gboolean bc_event_is_command (BcEventKind kind);
gboolean bc_event_is_step (BcEventKind kind);
gboolean bc_event_is_pencil (BcEventKind kind);

/* Whether it is the player's doing, and not a matter of when or where the game was played. */
gboolean bc_event_is_work (BcEventKind kind);

/* Whether two such events are the same, whenever each happened. */
gboolean bc_event_is_same_work (const BcEvent *a, const BcEvent *b);
