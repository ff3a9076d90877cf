/* An alarm for the change of day. It follows the wall clock, so it rings after a suspend too. */

#pragma once

#include <glib.h>

/* Calls @func after each local midnight, and whenever the clock or the time zone is set. It never
 * polls. Returns a source id, or 0 if the system has no timer to spare. */
guint bc_midnight_watch (GSourceOnceFunc func, gpointer user_data);
