/* The accessible names of controls with an access key. GTK 4.8 names a button labelled "_Start" as
 * "_Start Start", until 4.12. No version leaves out a key in brackets, which is how Korean and
 * Japanese write one: "시작(_S)".
 */

#pragma once

#include <gtk/gtk.h>

/* The text of @label, without its access key. */
char *bc_mnemonics_get_name (GtkLabel *label);

/* Names @control by that, in place of whatever GTK would. */
void bc_mnemonics_name_by (GtkWidget *control, GtkLabel *label);

/* Mends the names of the buttons in or under @widget, and keeps them so. */
void bc_mnemonics_mend_names (GtkWidget *widget);
