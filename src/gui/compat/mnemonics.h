/* GTK 4.8 gives a button labelled "_Start" the accessible name "_Start Start".
 *
 * Retired by GTK 4.12.
 */

#pragma once

#include <gtk/gtk.h>

/* Mends the names of the buttons in or under @widget. */
void bc_mnemonics_mend_names (GtkWidget *widget);
