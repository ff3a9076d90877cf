/* Tells what a hand meant from what it did by reflex: a held key, a double click, a double Enter.
 */

#pragma once

#include <gtk/gtk.h>

typedef struct _BcReflex BcReflex;

/* Starts watching the program's raw input, and swallows the reflex clicks on @window. */
BcReflex *bc_reflex_new (GtkWindow *window);
void bc_reflex_free (BcReflex *self);

/* Says that the last click or key has put new controls on the screen. For a moment, the same click
 * or key again was meant for the old ones; if @any_click, so was a click anywhere else. */
void bc_reflex_arm (BcReflex *self, gboolean any_click);

/* Whether the key being handled is the auto-repeat of a held one. */
gboolean bc_reflex_key_is_repeat (BcReflex *self);

/* Whether it is a second press of the key that armed the guard. */
gboolean bc_reflex_key_is_echo (BcReflex *self);

/* Whether any key or button has been pressed yet. */
gboolean bc_reflex_has_seen_input (BcReflex *self);
