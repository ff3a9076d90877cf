/* An alarm for the change of day. It follows the wall clock, so it rings after a suspend too. */

#pragma once

#include <glib.h>

/* Calls @func after each local midnight, and whenever the clock is set. It never wakes the program
 * otherwise. Returns a source id, or 0 if the system has no timer to spare. */
guint bc_midnight_watch (GSourceOnceFunc func, gpointer user_data);
