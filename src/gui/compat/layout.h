/* Keys on a layout with no Latin letters. GTK matches Ctrl+Z on a Russian layout only if a Latin
 * one is installed beside it.
 *
 * Not retired as of GTK 4.22.
 */

#pragma once

#include <gtk/gtk.h>

/* The letter that QWERTY has on this key, if the layout has no key of its own for it; or else 0. */
guint bc_layout_get_missing_letter (GdkEvent *event);

/* Makes every Ctrl shortcut in @window, GTK's own too, answer to such a letter. */
void bc_layout_mend_shortcuts (GtkWindow *window);
