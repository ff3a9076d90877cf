/* One pane of the deck: it draws, has a name for screen readers, and can be chosen when next.
 *
 * Where it can take a pencil mark, a click or the space bar does that and never steps.
 */

#pragma once

#include "gui/model/pane-state.h"
#include "gui/scene/brush.h"

#define BC_TYPE_PANE_WIDGET (bc_pane_widget_get_type ())
G_DECLARE_FINAL_TYPE (BcPaneWidget, bc_pane_widget, BC, PANE_WIDGET, GtkWidget)

/* @clues lists those that touch it, and may be empty. */
GtkWidget *bc_pane_widget_new (const char *clues);

const BcPaneState *bc_pane_widget_get_state (BcPaneWidget *self);

/* The state gives its name and what a click does. The look is what is drawn, which may trail that.
 */
void bc_pane_widget_set_state (BcPaneWidget *self, const BcPaneState *state);
void bc_pane_widget_set_look (BcPaneWidget *self, const BcPaneState *look);

/* Places it on @quad. */
void bc_pane_widget_allocate (BcPaneWidget *self, const BcQuad *quad);
