#include "gui/scene/brush.h"

#include <math.h>

/* At a scale such as 125%, what only meets leaves a pale line. So a bed reaches under the next. */
#define OVERLAP 2

gboolean
bc_box_equal (BcBox a, BcBox b)
{
  return a.x == b.x && a.y == b.y && a.width == b.width && a.height == b.height;
}

void
bc_box_allocate (BcBox box, GtkWidget *widget)
{
  gtk_widget_size_allocate (
      widget, &(GtkAllocation){ (int) box.x, (int) box.y, (int) box.width, (int) box.height }, -1);
}

BcPoint
bc_quad_get_point (const BcQuad *quad, double across, double down)
{
  return (BcPoint){ adw_lerp (adw_lerp (quad->top_left.x, quad->top_right.x, across),
                              adw_lerp (quad->bottom_left.x, quad->bottom_right.x, across), down),
                    adw_lerp (quad->top_left.y, quad->bottom_left.y, down) };
}

BcBox
bc_quad_get_bounds (const BcQuad *quad)
{
  double left = floor (MIN (quad->top_left.x, quad->bottom_left.x));
  double right = ceil (MAX (quad->top_right.x, quad->bottom_right.x));
  double top = floor (quad->top_left.y);

  return (BcBox){ left, top, right - left, ceil (quad->bottom_left.y) - top };
}

static graphene_rect_t
to_rect (BcBox box)
{
  return GRAPHENE_RECT_INIT ((float) box.x, (float) box.y, (float) box.width, (float) box.height);
}

static cairo_t *
round_off (cairo_t *cr)
{
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  return cr;
}

cairo_t *
bc_brush_begin (GtkSnapshot *snapshot, BcBox box)
{
  graphene_rect_t bounds = to_rect (box);

  graphene_rect_round_extents (&bounds, &bounds); /* a fractional edge would blur the drawing */
  return round_off (gtk_snapshot_append_cairo (snapshot, &bounds));
}

void
bc_brush_draw_tight (GtkSnapshot *snapshot, BcBrushFunc draw, gconstpointer user_data)
{
  cairo_surface_t *trial = cairo_recording_surface_create (CAIRO_CONTENT_COLOR_ALPHA, NULL);
  g_autoptr (cairo_t) measure = round_off (cairo_create (trial));
  g_autoptr (cairo_t) cr = NULL;
  BcBox box;

  draw (measure, user_data);
  cairo_recording_surface_ink_extents (trial, &box.x, &box.y, &box.width, &box.height);
  cairo_surface_destroy (trial);

  if (box.width <= 0 || box.height <= 0)
    return;

  cr = bc_brush_begin (snapshot, (BcBox){ box.x - 1, box.y - 1, box.width + 2, box.height + 2 });
  draw (cr, user_data);
}

void
bc_brush_line (cairo_t *cr, double x1, double y1, double x2, double y2)
{
  cairo_move_to (cr, x1, y1);
  cairo_line_to (cr, x2, y2);
}

void
bc_brush_polygon (cairo_t *cr, const BcPoint *points, gsize n_points)
{
  cairo_new_sub_path (cr);
  for (gsize i = 0; i < n_points; i++)
    cairo_line_to (cr, points[i].x, points[i].y);
  cairo_close_path (cr);
}

void
bc_brush_oval (cairo_t *cr, double x, double y, double radius_x, double radius_y)
{
  if (radius_x <= 0 || radius_y <= 0)
    return;

  cairo_save (cr);
  cairo_translate (cr, x, y);
  cairo_scale (cr, radius_x, radius_y);
  cairo_new_sub_path (cr);
  cairo_arc (cr, 0, 0, 1, 0, 2 * G_PI);
  cairo_restore (cr);
}

void
bc_brush_rounded (cairo_t *cr, BcBox box, double radius)
{
  double left = box.x + radius;
  double right = box.x + box.width - radius;
  double top = box.y + radius;
  double bottom = box.y + box.height - radius;

  cairo_new_sub_path (cr);
  cairo_arc (cr, right, top, radius, -G_PI_2, 0);
  cairo_arc (cr, right, bottom, radius, 0, G_PI_2);
  cairo_arc (cr, left, bottom, radius, G_PI_2, G_PI);
  cairo_arc (cr, left, top, radius, G_PI, 3 * G_PI_2);
  cairo_close_path (cr);
}

void
bc_brush_star (cairo_t *cr, BcPoint centre, double radius)
{
  BcPoint points[10];

  for (guint i = 0; i < G_N_ELEMENTS (points); i++)
    {
      double reach = i % 2 ? 0.46 * radius : radius;

      points[i] =
          (BcPoint){ centre.x + reach * sin (i * G_PI / 5), centre.y - reach * cos (i * G_PI / 5) };
    }

  bc_brush_polygon (cr, points, G_N_ELEMENTS (points));
}

static void
dip (cairo_t *cr, BcColor color, double alpha)
{
  GdkRGBA rgba = bc_color_to_rgba (color, alpha);

  gdk_cairo_set_source_rgba (cr, &rgba);
}

void
bc_brush_fill (cairo_t *cr, BcColor color, double alpha)
{
  dip (cr, color, alpha);
  cairo_fill (cr);
}

void
bc_brush_stroke (cairo_t *cr, BcColor color, double alpha, double width)
{
  dip (cr, color, alpha);
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
}

void
bc_brush_ring (cairo_t *cr, BcBox box, double radius)
{
  cairo_save (cr);
  bc_brush_rounded (cr, box, radius);
  bc_brush_stroke (cr, 0x2B2440, 1, 4.5);
  cairo_set_dash (cr, (double[]){ 5, 6 }, 2, 0);
  bc_brush_rounded (cr, box, radius);
  bc_brush_stroke (cr, 0xFFC83D, 1, 2.5);
  cairo_restore (cr);
}

void
bc_brush_fill_soft (cairo_t *cr, BcColor color, double radius)
{
  dip (cr, color, 1);
  cairo_fill_preserve (cr);
  bc_brush_stroke (cr, color, 1, 2 * radius);
}

void
bc_brush_fill_fade (cairo_t *cr, BcColor top, double from, BcColor bottom, double to)
{
  const GdkRGBA stops[] = { bc_color_to_rgba (top, 1), bc_color_to_rgba (bottom, 1) };
  cairo_pattern_t *fade = cairo_pattern_create_linear (0, from, 0, to);

  for (guint i = 0; i < G_N_ELEMENTS (stops); i++)
    cairo_pattern_add_color_stop_rgb (fade, i, stops[i].red, stops[i].green, stops[i].blue);

  cairo_set_source (cr, fade);
  cairo_fill (cr);
  cairo_pattern_destroy (fade);
}

void
bc_brush_fill_strata (cairo_t *cr, BcColor top, double from, BcColor bottom, double to)
{
  /* They end about where the cliffs have their ledges. */
  static const double ends[] = { 0.2, 0.48, 0.76 };
  const guint n_ends = G_N_ELEMENTS (ends);
  cairo_path_t *path = cairo_copy_path (cr);
  BcPoint least;
  BcPoint most;
  double y;

  cairo_path_extents (cr, &least.x, &least.y, &most.x, &most.y);
  y = floor (least.y);

  for (guint i = 0; i <= n_ends; i++)
    {
      double end = ceil (i < n_ends ? adw_lerp (from, to, ends[i]) : most.y);

      cairo_save (cr);
      cairo_new_path (cr);
      cairo_rectangle (cr, floor (least.x), y, ceil (most.x) - floor (least.x), end - y + OVERLAP);
      cairo_clip (cr);
      cairo_append_path (cr, path);
      bc_brush_fill (cr, bc_color_mix (top, bottom, (i + 0.2) / (n_ends + 0.6)), 1);
      cairo_restore (cr);
      y = end;
    }

  cairo_path_destroy (path);
}

void
bc_brush_block (GtkSnapshot *snapshot, BcBox box, BcColor color)
{
  graphene_rect_t bounds = to_rect (box);
  GdkRGBA rgba = bc_color_to_rgba (color, 1);

  gtk_snapshot_append_color (snapshot, &rgba, &bounds);
}

void
bc_brush_text (GtkSnapshot *snapshot, GtkWidget *widget, const char *text, BcPoint centre,
               double size, GdkRGBA color)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (widget, text);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  PangoRectangle ink;

  pango_attr_list_insert (attributes, pango_attr_weight_new (PANGO_WEIGHT_BOLD));
  pango_attr_list_insert (attributes, pango_attr_size_new_absolute ((int) size * PANGO_SCALE));
  pango_layout_set_attributes (layout, attributes);
  pango_layout_get_pixel_extents (layout, &ink, NULL);

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (
      snapshot, &GRAPHENE_POINT_INIT ((float) round (centre.x - ink.x - ink.width / 2.0),
                                      (float) round (centre.y - ink.y - ink.height / 2.0)));
  gtk_snapshot_append_layout (snapshot, layout, &color);
  gtk_snapshot_restore (snapshot);
}

void
bc_brush_number (GtkSnapshot *snapshot, GtkWidget *widget, guint number, BcPoint centre,
                 double size, GdkRGBA color)
{
  g_autofree char *text = g_strdup_printf ("%u", number);

  bc_brush_text (snapshot, widget, text, centre, size, color);
}

double
bc_brush_scatter (guint index, guint trait)
{
  /* Multiples of an irrational number spread evenly, and never line up. */
  static const double strides[] = { 0.7548776662, 0.5698402910, 0.6180339887, 0.4142135624 };

  return fmod ((index + 1) * strides[trait % G_N_ELEMENTS (strides)], 1);
}
