/* Drawing one pane. Every state has a shape of its own, so none relies on colour. */

#pragma once

#include "core/game/pane-state.h"
#include "gui/scene/brush.h"

/* @widget lends its font to the count of earlier falls. @flags tell of hover and focus. */
void bc_pane_draw (GtkSnapshot *snapshot, GtkWidget *widget, const BcQuad *quad,
                   const BcPaneState *state, GtkStateFlags flags);
