/* Each shape is traced in a square from 0 to 16. */

#include "gui/widgets/glyph.h"

#include "gui/compat/style.h"
#include "gui/scene/brush.h"

#include <math.h>

struct _BcGlyph
{
  GtkWidget parent_instance;

  void (*trace) (cairo_t *cr);
};

G_DEFINE_FINAL_TYPE (BcGlyph, bc_glyph, GTK_TYPE_WIDGET)

static void
trace_undo (cairo_t *cr)
{
  bc_brush_line (cr, 5.5, 2.5, 2, 6);
  cairo_line_to (cr, 5.5, 9.5);
  cairo_move_to (cr, 2, 6);
  cairo_arc (cr, 10, 10, 4, -G_PI_2, G_PI_2);
  cairo_line_to (cr, 7, 14);
}

static void
trace_redo (cairo_t *cr)
{
  cairo_translate (cr, 16, 0);
  cairo_scale (cr, -1, 1);
  trace_undo (cr);
}

/* An eraser. */
static void
trace_clear (cairo_t *cr)
{
  bc_brush_polygon (cr, (BcPoint[]){ { 9, 2 }, { 14.5, 7.5 }, { 8, 14 }, { 5, 14 }, { 1, 10 } }, 5);
  bc_brush_line (cr, 4.5, 6.5, 10, 12);
  bc_brush_line (cr, 8, 14, 15, 14);
}

/* A magnifying glass with a minus. */
static void
trace_whole (cairo_t *cr)
{
  bc_brush_oval (cr, 7, 7, 5.5, 5.5);
  bc_brush_line (cr, 11, 11, 15, 15);
  bc_brush_line (cr, 5, 7, 9, 7);
}

static void
trace_sun (cairo_t *cr)
{
  bc_brush_oval (cr, 8, 8, 3, 3);
  for (int i = 0; i < 8; i++)
    bc_brush_line (cr, 8 + 6 * sin (i * G_PI_4), 8 + 6 * cos (i * G_PI_4), 8 + 7 * sin (i * G_PI_4),
                   8 + 7 * cos (i * G_PI_4));
}

static void
trace_flag (cairo_t *cr)
{
  bc_brush_line (cr, 4, 15, 4, 1.5);
  cairo_line_to (cr, 13.5, 5.5);
  cairo_line_to (cr, 4, 9.5);
}

static void
trace_empty_star (cairo_t *cr)
{
  bc_brush_star (cr, (BcPoint){ 8, 8.4 }, 7.2);
  cairo_set_line_width (cr, 0.9);
}

static void
trace_star (cairo_t *cr)
{
  trace_empty_star (cr);
  cairo_fill_preserve (cr);
}

static void
bc_glyph_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  static const struct
  {
    const char *name;
    void (*trace) (cairo_t *cr);
  } shapes[] = {
    { "undo", trace_undo },   { "redo", trace_redo },
    { "clear", trace_clear }, { "whole", trace_whole },
    { "sun", trace_sun },     { "flag", trace_flag },
    { "star", trace_star },   { "empty-star", trace_empty_star },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (shapes); i++)
    if (g_str_equal (g_value_get_string (value), shapes[i].name))
      BC_GLYPH (object)->trace = shapes[i].trace;
}

static void
bc_glyph_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  double width = gtk_widget_get_width (widget);
  double height = gtk_widget_get_height (widget);
  double size = MIN (width, height);
  GdkRGBA color = bc_style_get_text_color (widget);
  g_autoptr (cairo_t) cr = bc_brush_begin (snapshot, (BcBox){ 0, 0, width, height });

  cairo_translate (cr, (width - size) / 2, (height - size) / 2);
  cairo_scale (cr, size / 16, size / 16);
  gdk_cairo_set_source_rgba (cr, &color);
  cairo_set_line_width (cr, 1.8);
  BC_GLYPH (widget)->trace (cr);
  cairo_stroke (cr);
}

static void
bc_glyph_class_init (BcGlyphClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = bc_glyph_set_property;
  widget_class->snapshot = bc_glyph_snapshot;

  g_object_class_install_property (
      object_class, 1,
      g_param_spec_string ("shape", NULL, NULL, "undo",
                           G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS));

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_NONE);
  gtk_widget_class_set_css_name (widget_class, "glyph");
}

static void
bc_glyph_init (BcGlyph *self)
{
  g_object_set (self, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL);
}
