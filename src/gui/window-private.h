/* What the window's files share. window.c decides what is shown. The actions that ask for it are in
 * window-actions.c, and those of pages and panels in window-page-actions.c. */

#pragma once

#include "gui/feedback/toaster.h"
#include "gui/input/focus-mover.h"
#include "gui/input/keyboard.h"
#include "gui/input/presence.h"
#include "gui/pages/game-page.h"
#include "gui/window.h"

struct _BcWindow
{
  AdwApplicationWindow parent_instance;

  GtkStack *pages;
  BcToaster *toaster;
  BcGamePage *game_page;
  GtkWidget *dialog; /* the one that is open, or NULL */

  BcSession *session;
  BcHistoryStore *history;
  BcPlayback *playback;
  BcAnnouncer *announcer;
  BcFocusMover *focus_mover;
  BcPresence *presence;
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
BcOpening bc_window_request (BcWindow *self, const BcRequest *request);
void bc_window_leave_game (BcWindow *self, gboolean for_journey);

/* ---- window-actions.c ---- */

void bc_window_add_actions (BcWindow *self);

/* Enables the actions that are legal now, and no others. */
void bc_window_update_actions (BcWindow *self);

/* ---- window-page-actions.c ---- */

void bc_window_class_install_actions (GtkWidgetClass *widget_class);
void bc_window_update_page_actions (BcWindow *self);
