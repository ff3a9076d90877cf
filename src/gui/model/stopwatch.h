/* The time that a game has been played for. */

#pragma once

#include <glib.h>

/* All zeros is one that stands at 0. */
typedef struct
{
  gboolean is_running;
  gint64 counted_ms; /* up to the last start or stop */
  gint64 since_ms;   /* which was then, by the monotonic clock */
} BcStopwatch;

gint64 bc_stopwatch_read (const BcStopwatch *self);

/* It counts on from @time_ms, if it is running. */
void bc_stopwatch_set (BcStopwatch *self, gint64 time_ms);

void bc_stopwatch_set_running (BcStopwatch *self, gboolean is_running);
