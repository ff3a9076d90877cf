/* GTK parses the desktop's theme as it makes its settings, and libadwaita then throws that away.
 * Its empty theme has no dark variant, so gtk-application-prefer-dark-theme undoes the saving.
 *
 * Retired by a GTK that loads its theme when a widget first needs it. 4.24 does not.
 */

#pragma once

#include <gtk/gtk.h>

/* Like gtk_init_check(), but GTK starts with its empty theme, unless GTK_THEME is set. */
gboolean bc_empty_theme_init_gtk (void);
