#include "gui/model/stopwatch.h"

static gint64
now_ms (void)
{
  return g_get_monotonic_time () / 1000;
}

gint64
bc_stopwatch_read (const BcStopwatch *self)
{
  return self->counted_ms + (self->is_running ? now_ms () - self->since_ms : 0);
}

void
bc_stopwatch_set (BcStopwatch *self, gint64 time_ms)
{
  self->counted_ms = time_ms;
  self->since_ms = now_ms ();
}

void
bc_stopwatch_set_running (BcStopwatch *self, gboolean is_running)
{
  bc_stopwatch_set (self, bc_stopwatch_read (self));
  self->is_running = is_running;
}
