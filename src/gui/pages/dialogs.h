/* The dialogs that open over the window. Present them with compat/dialog.h. */

#pragma once

#include "gui/model/session.h"

#include <gtk/gtk.h>

/* Asks whether to give up the game in progress for @request. */
GtkWidget *bc_give_up_dialog_new (BcSession *session, const BcRequest *request);

GtkWidget *bc_clear_history_dialog_new (BcSession *session);
GtkWidget *bc_about_dialog_new (void);
