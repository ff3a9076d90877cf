/* The base of every page and panel. Its children are those of its template.
 *
 * Properties:
 *   default-focus  the widget that the window gives the focus to when the view opens, and whenever
 *                  this changes
 *   covered        how many pixels under the header bar a toast lies over, for a page to keep clear
 */

#pragma once

#include <adwaita.h>

#define BC_TYPE_VIEW (bc_view_get_type ())
G_DECLARE_DERIVABLE_TYPE (BcView, bc_view, BC, VIEW, GtkWidget)

struct _BcViewClass
{
  GtkWidgetClass parent_class;
};

GtkWidget *bc_view_get_default_focus (BcView *self);
void bc_view_set_default_focus (BcView *self, GtkWidget *widget);

int bc_view_get_covered (BcView *self);

/* The view of @type in @stack, or NULL. Views are built when they are first needed. */
GtkWidget *bc_view_find (GtkStack *stack, GType type);
