/* Daily Puzzles: the next one to play, the streak, the calendar, and the daily bridge. */

#pragma once

#include "gui/model/progress.h"
#include "gui/widgets/view.h"

#define BC_TYPE_DAYS_PAGE (bc_days_page_get_type ())
G_DECLARE_FINAL_TYPE (BcDaysPage, bc_days_page, BC, DAYS_PAGE, BcView)

GtkWidget *bc_days_page_new (BcProgress *progress);
