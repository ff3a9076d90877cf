/* The place between two steps, where a click or the space bar pencils a joint. */

#pragma once

#include "core/game/pane-state.h"

#include <gtk/gtk.h>

#define BC_TYPE_JOINT_WIDGET (bc_joint_widget_get_type ())
G_DECLARE_FINAL_TYPE (BcJointWidget, bc_joint_widget, BC, JOINT_WIDGET, GtkWidget)

const BcJointState *bc_joint_widget_get_state (BcJointWidget *self);

/* The state gives its name, and hides it where nothing can be pencilled. The look is what is drawn,
 * which a hint may add to. */
void bc_joint_widget_set_state (BcJointWidget *self, const BcJointState *state,
                                const BcJointState *look);
