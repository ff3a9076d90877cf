/* A month of daily puzzles. Activating a day sends "history.puzzle" with it.
 *
 * GtkCalendar has one kind of mark, lets the future be chosen, and tells a screen reader nothing.
 */

#pragma once

#include "gui/model/progress.h"

#include <gtk/gtk.h>

#define BC_TYPE_CALENDAR (bc_calendar_get_type ())
G_DECLARE_FINAL_TYPE (BcCalendar, bc_calendar, BC, CALENDAR, GtkBox)

/* It opens on this month, and from then on only the player turns its pages. Call it once. */
void bc_calendar_follow (BcCalendar *self, BcProgress *progress);
