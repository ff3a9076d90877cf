/* What the game page's two files share: game-page.c has its parts, and game-layout.c says where
 * they go. */

#pragma once

#include "gui/pages/game-page.h"
#include "gui/scene/brush.h"
#include "gui/widgets/curtain.h"

struct _BcGamePage
{
  BcView parent_instance;

  GtkWidget *header;
  AdwWindowTitle *title;
  GtkWidget *leave_button;
  GtkWidget *whole_button;
  GtkMenuButton *menu_button;
  GMenuModel *menu;
  GtkWidget *scene_scroller;
  GtkWidget *panel_scroller;
  GtkStack *panels;
  GtkWidget *scene;
  GtkWidget *bubble; /* NULL until there is a lesson */

  BcSession *session;
  BcPlayback *playback;
  gsize size;         /* of the controls */
  gboolean overflows; /* a puzzle is wider than the window */
  BcBox stage;        /* which the scene gets once the curtain opens */
  BcCurtain curtain;  /* over the panel */
};

void bc_game_page_measure (GtkWidget *widget, GtkOrientation orientation, int for_size,
                           int *minimum, int *natural, int *minimum_baseline,
                           int *natural_baseline);
void bc_game_page_size_allocate (GtkWidget *widget, int width, int height, int baseline);
