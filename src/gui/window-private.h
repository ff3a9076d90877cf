/* What the window's files share. window.c decides what is shown. The actions that ask for it are in
 * window-actions.c, and those of pages and panels in window-page-actions.c. */

#pragma once

#include "gui/feedback/announcer.h"
#include "gui/feedback/toaster.h"
#include "gui/input/keyboard.h"
#include "gui/pages/game-page.h"
#include "gui/window.h"

struct _BcWindow
{
  AdwApplicationWindow parent_instance;

  GtkStack *pages;
  BcToaster *toaster;
  BcGamePage *game_page;
  GtkWidget *dialog; /* the one that is open, or NULL */
  guint64 game_id;   /* of the game that was last shown */

  BcSession *session;
  BcHistoryStore *history;
  BcPlayback *playback;
  BcAnnouncer *announcer;
  BcInputGuard *guard;
  BcKeyboard *keyboard;
};

/* ---- window.c ---- */

void bc_window_show_page (BcWindow *self, GtkWidget *page);
void bc_window_show_journey (BcWindow *self);
void bc_window_show_panel (BcWindow *self, GType type);
void bc_window_show_dialog (BcWindow *self, GtkWidget *dialog);

/* Shows the panel that the session's game calls for. */
void bc_window_show_game (BcWindow *self);

/* These ask first, if a game would be lost. */
void bc_window_leave_game (BcWindow *self, gboolean for_journey);
void bc_window_replace_game (BcWindow *self, const BcSetup *setup);

/* ---- window-actions.c ---- */

void bc_window_add_actions (BcWindow *self);

/* Enables the actions that are legal now, and no others. */
void bc_window_update_actions (BcWindow *self);

/* ---- window-page-actions.c ---- */

void bc_window_class_install_actions (GtkWidgetClass *widget_class);
