/* How to Play: the rules, the ways to play and the keys. */

#pragma once

#include "gui/widgets/view.h"

#define BC_TYPE_HELP_PAGE (bc_help_page_get_type ())
G_DECLARE_FINAL_TYPE (BcHelpPage, bc_help_page, BC, HELP_PAGE, BcView)

/* Whether the page starts with the tricks and the clues, or with the rules. */
void bc_help_page_lead_with_logic (BcHelpPage *self, gboolean with_logic);
