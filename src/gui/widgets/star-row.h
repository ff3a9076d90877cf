/* The eight levels of a chapter in a row: a star for each that is clean, an empty one for each that
 * is done, and a faint one for the rest. */

#pragma once

#include "core/game/records.h"

#include <gtk/gtk.h>

#define BC_TYPE_STAR_ROW (bc_star_row_get_type ())
G_DECLARE_FINAL_TYPE (BcStarRow, bc_star_row, BC, STAR_ROW, GtkBox)

void bc_star_row_show (BcStarRow *self, const BcRecords *records, guint chapter);
