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

/* Puts it within @room, beside the point @tip: above that, or below. Its tail ends there, if it
 * @has_tail. */
void bc_bubble_allocate (BcBubble *self, BcBox room, BcPoint tip, gboolean is_above,
                         gboolean has_tail);
