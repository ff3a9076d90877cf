/* Drawing a solver's working: joints in pencil, the line through the marks, and a hint's cases. */

#pragma once

#include "core/game/pane-state.h"
#include "gui/scene/geometry.h"

/* The strip between the lanes, from the middle of step @place to the middle of the next. */
BcBox bc_working_place_joint (const BcGeometry *geometry, guint place);

/* A clue's joint is a solid disc. This one is a square, in the colours of the other marks. @flags
 * tell of hover and focus. */
void bc_working_draw_joint (GtkSnapshot *snapshot, BcBox box, const BcJointState *state,
                            GtkStateFlags flags);

/* Joins each two neighbours that have @sides. Where one of @trial is among them, it is dotted. */
void bc_working_draw_line (GtkSnapshot *snapshot, const BcGeometry *geometry, BcSides sides,
                           guint32 trial);

/* One row for each, under the columns of its steps. */
void bc_working_draw_cases (GtkSnapshot *snapshot, const BcGeometry *geometry,
                            const BcDeduction *deduction);
