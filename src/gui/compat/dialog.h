/* Dialogs, which are windows of their own before libadwaita 1.5 and AdwDialogs from then on.
 *
 * Retired by libadwaita 1.5, all but the Ctrl+Q and the guard against crashes on closing.
 */

#pragma once

#include <adwaita.h>

/* An alert that emits "response::accept" for its destructive button. Escape and Enter cancel. */
GtkWidget *bc_dialog_new_question (const char *heading, const char *body, const char *cancel,
                                   const char *accept);

/* Has the properties of an AdwAboutDialog. */
GtkWidget *bc_dialog_new_about (void);

/* @closed gets @window and then @dialog, however the dialog goes. */
void bc_dialog_present (GtkWidget *dialog, GtkWindow *window, GCallback closed);

/* Closes @dialog at once, and accepts nothing. */
void bc_dialog_close (GtkWidget *dialog);
