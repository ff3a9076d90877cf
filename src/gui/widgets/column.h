/* A column that scrolls, for the children that a template gives it. It stands in for
 * AdwPreferencesPage, which is as narrow for large text as for small. */

#pragma once

#include <adwaita.h>

#define BC_TYPE_COLUMN (bc_column_get_type ())
G_DECLARE_FINAL_TYPE (BcColumn, bc_column, BC, COLUMN, AdwBin)

/* Moves @children, which end with NULL, to the top, and scrolls there. */
void bc_column_lead_with (BcColumn *self, GtkWidget **children);
