/* Totals, recent games and bests, or why there are none to show. */

#pragma once

#include "gui/model/history-store.h"
#include "gui/widgets/view.h"

#define BC_TYPE_RECORDS_PAGE (bc_records_page_get_type ())
G_DECLARE_FINAL_TYPE (BcRecordsPage, bc_records_page, BC, RECORDS_PAGE, BcView)

GtkWidget *bc_records_page_new (BcHistoryStore *history);
