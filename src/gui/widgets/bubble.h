/* A lesson, in a bubble that points at the clue that it explains. */

#pragma once

#include "gui/model/tutor.h"
#include "gui/scene/brush.h"
#include "gui/widgets/view.h"

#define BC_TYPE_BUBBLE (bc_bubble_get_type ())
G_DECLARE_FINAL_TYPE (BcBubble, bc_bubble, BC, BUBBLE, BcView)

GtkWidget *bc_bubble_new (BcTutor *tutor);

/* The height that it takes in a parent @width wide, with its tail. */
int bc_bubble_get_height (BcBubble *self, int width);

/* Puts it in that parent with the end of its tail at @tip, and its body above or below. */
void bc_bubble_allocate (BcBubble *self, int width, BcPoint tip, gboolean is_above);
