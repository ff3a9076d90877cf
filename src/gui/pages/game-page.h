/* The game's page: the header bar and the board against the sky, and a panel in the mist below.
 */

#pragma once

#include "gui/model/session.h"
#include "gui/widgets/view.h"

#define BC_TYPE_GAME_PAGE (bc_game_page_get_type ())
G_DECLARE_FINAL_TYPE (BcGamePage, bc_game_page, BC, GAME_PAGE, BcView)

GtkWidget *bc_game_page_new (BcSession *session);

/* @type is that of a BcPanel. */
void bc_game_page_show_panel (BcGamePage *self, GType type);
GType bc_game_page_get_panel_type (BcGamePage *self);

void bc_game_page_close_menu (BcGamePage *self);
