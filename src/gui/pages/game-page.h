/* The game's page: the scene fills it, and the header bar and a panel lie on that. */

#pragma once

#include "gui/scene/playback.h"
#include "gui/widgets/view.h"

#define BC_TYPE_GAME_PAGE (bc_game_page_get_type ())
G_DECLARE_FINAL_TYPE (BcGamePage, bc_game_page, BC, GAME_PAGE, BcView)

GtkWidget *bc_game_page_new (BcSession *session, BcPlayback *playback);

/* @type is that of a BcPanel. */
void bc_game_page_show_panel (BcGamePage *self, GType type);
GType bc_game_page_get_panel_type (BcGamePage *self);

void bc_game_page_close_menu (BcGamePage *self);

GtkWidget *bc_game_page_get_deck (BcGamePage *self);
