/* The preferences, and the window's size among them. */

#pragma once

#include <gtk/gtk.h>

/* Fails, where g_settings_new() would abort, if the schema is missing or is an older one. */
GSettings *bc_settings_load (GError **error);

/* Gives @window its last size, and saves that when it closes. */
void bc_settings_keep_size (GSettings *settings, GtkWindow *window);
