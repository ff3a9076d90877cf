/* Speaking through the player's screen reader, old or new.
 *
 * gtk_accessible_announce() needs GTK 4.14 and Orca 45, and a Flatpak can bring a new GTK to an old
 * Orca. There the words go in the focused widget's description instead. That cannot serve for all,
 * because Orca 50 drops a description that is much like the last, and using both speaks twice.
 *
 * An Orca 43 that is still reading a focus when the description changes says it twice, as it can on
 * a slow start. Taking the description back at once would end that, but an Orca that skips outdated
 * events would then say nothing.
 *
 * Retired by GTK 4.14, once no supported desktop has an Orca older than 45.
 */

#pragma once

#include <gtk/gtk.h>

/* Asks what the screen reader listens for. Call it before the first window opens. */
void bc_speech_init (void);

/* Whether the screen reader says so by itself when the focused cell of a grid is renamed. */
gboolean bc_speech_says_new_cell_names (void);

/* Whether the program has only just started, and cannot be heard yet. */
gboolean bc_speech_is_joining (void);

/* Whether it may not have heard the focus that the window opened with. */
gboolean bc_speech_may_miss_first_focus (void);

/* Whether it reads out the labels of a dialog that the focus enters. */
gboolean bc_speech_says_dialog_labels (void);

/* Gives @focus the focus, if it is not NULL, and has @text said once, if it is not empty. They are
 * one call because an old Orca needs them in one order and a new one in the other. */
void bc_speech_focus_and_say (GtkWindow *window, GtkWidget *focus, const char *text);
