/* One clue of the deck. It can be pointed at or focused, and has a name for screen readers. */

#pragma once

#include "gui/scene/clue.h"

#define BC_TYPE_CLUE_WIDGET (bc_clue_widget_get_type ())
G_DECLARE_FINAL_TYPE (BcClueWidget, bc_clue_widget, BC, CLUE_WIDGET, GtkWidget)

void bc_clue_widget_set_look (BcClueWidget *self, const BcClueLook *look);

/* A veiled clue is neither drawn nor named. */
void bc_clue_widget_set_veiled (BcClueWidget *self, gboolean is_veiled);

/* Puts it at @place in its parent. */
void bc_clue_widget_allocate (BcClueWidget *self, const BcCluePlace *place);
