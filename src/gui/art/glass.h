/* One pane of glass. Every state has a shape of its own, so none relies on colour. */

#pragma once

#include "core/game.h"
#include "gui/art/brush.h"

/* All that a player may know about a pane. */
typedef struct
{
  BcPane pane;
  BcMark mark;
  gboolean next;       /* it can be chosen now */
  gboolean known_safe; /* shown by the aid or the memory preview */
  guint earlier_falls; /* shown on the final map */
} BcGlass;

/* @widget lends its font to the count of earlier falls. */
void bc_glass_draw (GtkSnapshot *snapshot, GtkWidget *widget, BcBox cell, const BcGlass *glass,
                    gboolean hovered);

/* An O or an X, @radius from its centre to its edge. */
void bc_glass_draw_mark (cairo_t *cr, BcMark mark, BcPoint centre, double radius);
