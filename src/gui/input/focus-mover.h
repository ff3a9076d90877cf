/* Moves the focus, in step with what a screen reader is told.
 *
 * All that one key or click causes is gathered, then given out before the next is handled: the
 * focus moves, and the news is said in one piece, so that neither cuts the other short.
 */

#pragma once

#include "gui/feedback/announcer.h"

#define BC_TYPE_FOCUS_MOVER (bc_focus_mover_get_type ())
G_DECLARE_FINAL_TYPE (BcFocusMover, bc_focus_mover, BC, FOCUS_MOVER, GObject)

/* @window and @announcer must outlive it. */
BcFocusMover *bc_focus_mover_new (GtkWindow *window, BcAnnouncer *announcer);

void bc_focus_mover_move (BcFocusMover *self, GtkWidget *widget);
