/* How well a game went, in the terms that its way goes by. */

#pragma once

#include <glib.h>

#define BC_REACH_UNKNOWN (-1)

typedef struct
{
  gboolean crossed;
  guint faults; /* of the way's BcFaults */
  gint64 time_ms;
  int reached; /* the furthest step tried. A friend's text may not tell. */
  gboolean had_help;
  gboolean is_replay;
} BcScore;

/* What sets two scores apart, in the order in which it counts. */
typedef enum
{
  BC_MARGIN_CROSSING,
  BC_MARGIN_DISTANCE,  /* between two failures */
  BC_MARGIN_ADVANTAGE, /* help or a replay. This and the next two are between crossings. */
  BC_MARGIN_FAULTS,
  BC_MARGIN_TIME,
  BC_MARGIN_NONE,
} BcMargin;

gboolean bc_score_has_advantage (BcScore score);

/* Negative if @a is the better, and 0 for a tie. @margin may be NULL. */
int bc_score_compare (BcScore a, BcScore b, BcMargin *margin);

/* The same score as a share text gives it, with the time in whole seconds. */
BcScore bc_score_round (BcScore score);
