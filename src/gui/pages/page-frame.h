/* The frame of a page other than the game's: a header bar with Back and the "title" property, above
 * whatever child the page's template adds. */

#pragma once

#include <adwaita.h>

#define BC_TYPE_PAGE_FRAME (bc_page_frame_get_type ())
G_DECLARE_FINAL_TYPE (BcPageFrame, bc_page_frame, BC, PAGE_FRAME, GtkBox)
