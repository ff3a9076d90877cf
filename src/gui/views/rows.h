/* Boxed lists of rows that only tell. A screen reader says each row whole. */

#pragma once

#include <gtk/gtk.h>

/* Appends a heading and an empty list to @box, and returns the list. */
GtkListBox *bc_rows_add_list (GtkBox *box, const char *heading);

/* Any of the texts but @title may be NULL. */
void bc_rows_add (GtkListBox *list, const char *title, const char *subtitle, const char *value);
