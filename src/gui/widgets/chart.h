/* Recent games as bars: unlucky guesses below, slips on top, and an O or X for how each ended. */

#pragma once

#include "core/records.h"

#include <gtk/gtk.h>

#define BC_TYPE_CHART (bc_chart_get_type ())
G_DECLARE_FINAL_TYPE (BcChart, bc_chart, BC, CHART, GtkWidget)

void bc_chart_show (BcChart *self, const BcRecords *records);
