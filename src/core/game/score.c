#include "core/game/score.h"

gboolean
bc_score_has_advantage (BcScore score)
{
  return score.had_help || score.is_replay;
}

int
bc_score_compare (BcScore a, BcScore b, BcMargin *margin)
{
  gboolean crossings = a.crossed && b.crossed;
  gboolean distances = !crossings && a.reached != BC_REACH_UNKNOWN && b.reached != BC_REACH_UNKNOWN;
  const gint64 differences[] = {
    [BC_MARGIN_CROSSING] = b.crossed - a.crossed,
    [BC_MARGIN_DISTANCE] = distances ? b.reached - a.reached : 0,
    [BC_MARGIN_ADVANTAGE] = crossings ? bc_score_has_advantage (a) - bc_score_has_advantage (b) : 0,
    [BC_MARGIN_FAULTS] = crossings ? (gint64) a.faults - b.faults : 0,
    [BC_MARGIN_TIME] = crossings ? a.time_ms - b.time_ms : 0,
    [BC_MARGIN_NONE] = 0,
  };
  BcMargin first = BC_MARGIN_CROSSING;

  while (first < BC_MARGIN_NONE && differences[first] == 0)
    first++;

  if (margin != NULL)
    *margin = first;
  return (differences[first] > 0) - (differences[first] < 0);
}

BcScore
bc_score_round (BcScore score)
{
  score.time_ms -= score.time_ms % 1000;
  return score;
}
