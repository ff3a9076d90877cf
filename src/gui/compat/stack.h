/* GTK 4.8 offers the hidden pages of a GtkStack to screen readers, and has each one read out as
 * "GtkStackPage".
 *
 * Retired by GTK 4.22, and perhaps by an earlier version.
 */

#pragma once

#include <gtk/gtk.h>

/* Adds @child if it is new, shows it, and hides the other pages from screen readers too. Focus that
 * was in the old page goes nowhere, so that the caller alone decides where it goes next. */
void bc_stack_show (GtkStack *stack, GtkWidget *child);
