/* One pane of the deck: it draws, has a name for screen readers, and can be chosen when next.
 *
 * In a puzzle, a click or the space bar pencils a mark and never steps, and = pencils the joint
 * after it.
 */

#pragma once

#include "core/game/pane-state.h"
#include "gui/scene/brush.h"

#define BC_TYPE_PANE_WIDGET (bc_pane_widget_get_type ())
G_DECLARE_FINAL_TYPE (BcPaneWidget, bc_pane_widget, BC, PANE_WIDGET, GtkWidget)

const BcPaneState *bc_pane_widget_get_state (BcPaneWidget *self);

/* The state gives its name and what a click does, and @clues lists those that touch it. The look
 * is what is drawn, which may trail the state. */
void bc_pane_widget_set_state (BcPaneWidget *self, const BcPaneState *state, const char *clues);
void bc_pane_widget_set_look (BcPaneWidget *self, const BcPaneState *look);

/* Places it on @quad. */
void bc_pane_widget_allocate (BcPaneWidget *self, const BcQuad *quad);
