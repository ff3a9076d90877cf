/* A month of daily bridges. Activating a day sends "history.daily" with it.
 *
 * GtkCalendar has one kind of mark, lets the future be chosen, and tells a screen reader nothing.
 */

#pragma once

#include "core/game/records.h"

#include <gtk/gtk.h>

#define BC_TYPE_CALENDAR (bc_calendar_get_type ())
G_DECLARE_FINAL_TYPE (BcCalendar, bc_calendar, BC, CALENDAR, GtkBox)

void bc_calendar_show (BcCalendar *self, const BcRecords *records);
