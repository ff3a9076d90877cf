/* The frame of a view that fills the window: a header bar with Back, over a column that scrolls. */

#pragma once

#include <adwaita.h>

#define BC_TYPE_PAGE (bc_page_get_type ())
G_DECLARE_FINAL_TYPE (BcPage, bc_page, BC, PAGE, GtkBox)

/* Frames @body, and makes the page the child of @view. */
void bc_page_wrap (AdwBin *view, const char *title, GtkWidget *body);
