/* Keyboard Shortcuts. It is a page of our own because no stock one spans our toolkits: GTK's is
 * deprecated and wider than a phone, and libadwaita's needs 1.8. */

#pragma once

#include "gui/widgets/view.h"

#define BC_TYPE_SHORTCUTS_PAGE (bc_shortcuts_page_get_type ())
G_DECLARE_FINAL_TYPE (BcShortcutsPage, bc_shortcuts_page, BC, SHORTCUTS_PAGE, BcView)
