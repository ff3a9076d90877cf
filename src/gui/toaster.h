/* One toast at the top of the window, clear of the controls, whose text is replaced.
 *
 * It has libadwaita's style but is not an AdwToast. Those queue, lie over the controls, are given
 * the height of one line, and crash libadwaita 1.2 when dismissed in quick succession.
 */

#pragma once

#include <adwaita.h>

#define BC_TYPE_TOASTER (bc_toaster_get_type ())
G_DECLARE_FINAL_TYPE (BcToaster, bc_toaster, BC, TOASTER, AdwBin)

typedef enum
{
  BC_TOAST_PASSING, /* an answer to the player, stale after their next move */
  BC_TOAST_LASTING, /* news that they may not be looking for */
} BcToastKind;

/* Shows plain @text at once, and has a screen reader say it. */
void bc_toaster_show (BcToaster *self, const char *text, BcToastKind kind);

/* Has a screen reader say the toast again, if one is showing. */
void bc_toaster_repeat (BcToaster *self);

void bc_toaster_hide_passing (BcToaster *self);

/* Shows a passing toast in the window that holds @widget. */
void bc_toaster_post (GtkWidget *widget, const char *text);
