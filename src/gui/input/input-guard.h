/* Tells what a hand meant from what it did by accident: a held key, a double click, a double Enter.
 */

#pragma once

#include <gtk/gtk.h>

typedef struct _BcInputGuard BcInputGuard;

/* Starts watching the program's raw input, and swallows the second clicks on @window. */
BcInputGuard *bc_input_guard_new (GtkWindow *window);
void bc_input_guard_free (BcInputGuard *self);

/* Says that the last click or key has put new controls on the screen. For a moment, the same click
 * or key again was meant for the old ones; if @any_click, so was a click anywhere else. */
void bc_input_guard_arm (BcInputGuard *self, gboolean any_click);

/* Whether the key being handled is the auto-repeat of a held one. */
gboolean bc_input_guard_key_is_repeat (BcInputGuard *self);

/* Whether it is a second press of the key that armed the guard. */
gboolean bc_input_guard_key_is_double (BcInputGuard *self);
