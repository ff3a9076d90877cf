/* The few strokes that all the art is made of. */

#pragma once

#include "gui/scene/palette.h"

typedef struct
{
  double x, y;
} BcPoint;

typedef struct
{
  double x, y, width, height;
} BcBox;

G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_t, cairo_destroy)

/* A context to draw inside @box with. Keep the box tight: GTK repaints all of it on a change. */
cairo_t *bc_brush_begin (GtkSnapshot *snapshot, BcBox box);

/* These add to the path. */
void bc_brush_line (cairo_t *cr, double x1, double y1, double x2, double y2);
void bc_brush_polygon (cairo_t *cr, const BcPoint *points, gsize n_points);
void bc_brush_oval (cairo_t *cr, double x, double y, double radius_x, double radius_y);
void bc_brush_rounded (cairo_t *cr, BcBox box, double radius);

/* These use the path up. */
void bc_brush_fill (cairo_t *cr, BcColor color, double alpha);
void bc_brush_stroke (cairo_t *cr, BcColor color, double alpha, double width);

/* A plain rectangle, and a vertical fade. Every renderer draws these far faster than a path. */
void bc_brush_block (GtkSnapshot *snapshot, BcBox box, BcColor color);
void bc_brush_fade (GtkSnapshot *snapshot, BcBox box, GdkRGBA top, GdkRGBA bottom);

/* A bold number in @widget's font, @size pixels high, around @centre. */
void bc_brush_number (GtkSnapshot *snapshot, GtkWidget *widget, guint number, BcPoint centre,
                      double size, GdkRGBA color);

/* Scatters things the same way on every frame: from 0 to 1, fixed for each @index and @trait. */
double bc_brush_scatter (guint index, guint trait);
