#include "core/score.h"

int
bc_score_compare (BcScore a, BcScore b, BcMargin *margin)
{
  const gint64 differences[] = {
    [BC_MARGIN_CROSSING] = b.crossed - a.crossed,
    [BC_MARGIN_FAULTS] = (gint64) a.faults - b.faults,
    [BC_MARGIN_TIME] = a.time_ms - b.time_ms,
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
