/* An AdwActionRow that only tells, with a "value" property for a label at its end. A screen reader
 * says the title, subtitle and value as the row's name. */

#pragma once

#include <adwaita.h>

#define BC_TYPE_INFO_ROW (bc_info_row_get_type ())
G_DECLARE_FINAL_TYPE (BcInfoRow, bc_info_row, BC, INFO_ROW, AdwActionRow)

/* Any of the texts but @title may be NULL. */
GtkWidget *bc_info_row_new (const char *title, const char *subtitle, const char *value);
