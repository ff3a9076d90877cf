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

gboolean bc_box_equal (BcBox a, BcBox b);

/* Gives @widget that place in its parent. */
void bc_box_allocate (BcBox box, GtkWidget *widget);

/* A rectangle on the floor, as it looks in perspective. */
typedef struct
{
  BcPoint top_left, top_right, bottom_right, bottom_left;
} BcQuad;

/* The point that is @across and @down of the way through @quad, both from 0 to 1. */
BcPoint bc_quad_get_point (const BcQuad *quad, double across, double down);

/* The whole pixels that @quad touches. */
BcBox bc_quad_get_bounds (const BcQuad *quad);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_t, cairo_destroy)

/* A context to draw inside @box with. Keep the box tight: GTK repaints all of it on a change. */
cairo_t *bc_brush_begin (GtkSnapshot *snapshot, BcBox box);

/* For a drawing whose box is hard to tell. @draw is called twice, first to measure it. */
typedef void (*BcBrushFunc) (cairo_t *cr, gconstpointer user_data);
void bc_brush_draw_tight (GtkSnapshot *snapshot, BcBrushFunc draw, gconstpointer user_data);

/* These add to the path. */
void bc_brush_line (cairo_t *cr, double x1, double y1, double x2, double y2);
void bc_brush_polygon (cairo_t *cr, const BcPoint *points, gsize n_points);
void bc_brush_oval (cairo_t *cr, double x, double y, double radius_x, double radius_y);
void bc_brush_rounded (cairo_t *cr, BcBox box, double radius);
void bc_brush_star (cairo_t *cr, BcPoint centre, double radius);

/* These use the path up. */
void bc_brush_fill (cairo_t *cr, BcColor color, double alpha);
void bc_brush_stroke (cairo_t *cr, BcColor color, double alpha, double width);

/* Draws a dashed gold line with a dark edge round @box. It stands out on anything. */
void bc_brush_ring (cairo_t *cr, BcBox box, double radius);

/* Fills with rounded corners, which reach @radius further out. */
void bc_brush_fill_soft (cairo_t *cr, BcColor color, double radius);

/* Fills with @top at height @from, turning to @bottom at height @to. */
void bc_brush_fill_fade (cairo_t *cr, BcColor top, double from, BcColor bottom, double to);

/* The same in flat bands, like beds of rock, which are far quicker to paint on a slanted shape. */
void bc_brush_fill_strata (cairo_t *cr, BcColor top, double from, BcColor bottom, double to);

/* A plain rectangle. Every renderer draws this far faster than a path. */
void bc_brush_block (GtkSnapshot *snapshot, BcBox box, BcColor color);

/* Bold, in @widget's font, @size pixels high, around @centre. */
void bc_brush_text (GtkSnapshot *snapshot, GtkWidget *widget, const char *text, BcPoint centre,
                    double size, GdkRGBA color);
void bc_brush_number (GtkSnapshot *snapshot, GtkWidget *widget, guint number, BcPoint centre,
                      double size, GdkRGBA color);

/* Scatters things the same way on every frame: from 0 to 1, fixed for each @index and @trait. */
double bc_brush_scatter (guint index, guint trait);
