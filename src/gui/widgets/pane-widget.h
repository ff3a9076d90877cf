/* One pane of the board: it draws, has a name for screen readers, and can be chosen when next. */

#pragma once

#include "gui/model/pane-state.h"

#include <gtk/gtk.h>

#define BC_TYPE_PANE_WIDGET (bc_pane_widget_get_type ())
G_DECLARE_FINAL_TYPE (BcPaneWidget, bc_pane_widget, BC, PANE_WIDGET, GtkWidget)

const BcPaneState *bc_pane_widget_get_state (BcPaneWidget *self);
void bc_pane_widget_set_state (BcPaneWidget *self, const BcPaneState *state);
