/* Two widgets side by side, or one above the other where they would not fit. It must have exactly
 * two children. One that is itself a pair counts for as many as it shows, so pairs of pairs make
 * a row of even columns.
 *
 * A GtkFlowBox would do, but an arrow key that reaches one before its first layout freezes the
 * program. AdwWrapBox, in libadwaita 1.7, retires this. */

#pragma once

#include <gtk/gtk.h>

#define BC_TYPE_PAIR (bc_pair_get_type ())
G_DECLARE_FINAL_TYPE (BcPair, bc_pair, BC, PAIR, GtkWidget)
