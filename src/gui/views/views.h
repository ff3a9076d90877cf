/* The views. Each has a file of its name, and nothing public but its type. */

#pragma once

#include "gui/views/view.h"

/* Panels, which sit under the board */

#define BC_TYPE_START_VIEW (bc_start_view_get_type ())
G_DECLARE_FINAL_TYPE (BcStartView, bc_start_view, BC, START_VIEW, BcView)

#define BC_TYPE_CODE_VIEW (bc_code_view_get_type ())
G_DECLARE_FINAL_TYPE (BcCodeView, bc_code_view, BC, CODE_VIEW, BcView)

#define BC_TYPE_PARTY_VIEW (bc_party_view_get_type ())
G_DECLARE_FINAL_TYPE (BcPartyView, bc_party_view, BC, PARTY_VIEW, BcView)

#define BC_TYPE_CROSSING_VIEW (bc_crossing_view_get_type ())
G_DECLARE_FINAL_TYPE (BcCrossingView, bc_crossing_view, BC, CROSSING_VIEW, BcView)

#define BC_TYPE_RESULT_VIEW (bc_result_view_get_type ())
G_DECLARE_FINAL_TYPE (BcResultView, bc_result_view, BC, RESULT_VIEW, BcView)

/* Pages, which fill the window */

#define BC_TYPE_RECORDS_VIEW (bc_records_view_get_type ())
G_DECLARE_FINAL_TYPE (BcRecordsView, bc_records_view, BC, RECORDS_VIEW, BcView)

#define BC_TYPE_HELP_VIEW (bc_help_view_get_type ())
G_DECLARE_FINAL_TYPE (BcHelpView, bc_help_view, BC, HELP_VIEW, BcView)
