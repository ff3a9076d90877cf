/* The desktop's file chooser, which in a Flatpak is the portal's.
 *
 * Retired by GTK 4.10, whose GtkFileDialog replaces GtkFileChooserNative.
 */

#pragma once

#include <gtk/gtk.h>

typedef void (*BcFileFunc) (GtkWindow *window, GFile *file);

/* Asks for a file to write, with @new_name for a start, or for one to read if that is NULL. @func
 * is called only if the player chooses one, and @window is still open. If there is no chooser to
 * ask, a toast says so. */
void bc_file_chooser_ask (GtkWindow *window, const char *title, const char *new_name,
                          BcFileFunc func);
