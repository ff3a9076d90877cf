/* A figure, set large under its caption. A screen reader gets one line for both. */

#pragma once

#include "gui/words/result.h"

#include <gtk/gtk.h>

#define BC_TYPE_STAT (bc_stat_get_type ())
G_DECLARE_FINAL_TYPE (BcStat, bc_stat, BC, STAT, GtkGrid)

/* With NULL, it hides. */
void bc_stat_show (BcStat *self, const BcStatText *text);
