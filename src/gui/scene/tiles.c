#include "gui/scene/tiles.h"

#define TILE_SIZE 128
#define MAX_BANDS 4

/* The rows of the drawing that one processor paints. */
typedef struct
{
  BcBrushFunc draw;
  gconstpointer user_data;
  int top, width, height, scale;
  cairo_surface_t *image;
} Band;

static gpointer
paint_band (gpointer data)
{
  Band *band = data;
  g_autoptr (cairo_t) cr = NULL;

  band->image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, band->width * band->scale,
                                            band->height * band->scale);
  cairo_surface_set_device_scale (band->image, band->scale, band->scale);
  cr = bc_brush_begin_on (band->image);
  cairo_translate (cr, 0, -band->top);
  band->draw (cr, band->user_data);
  cairo_surface_flush (band->image);
  return NULL;
}

/* A drawing copies the pixels of a surface that is destroyed before it, so it is given them. */
static void
hand_over (cairo_surface_t *surface, cairo_surface_t *owner)
{
  static const cairo_user_data_key_t key;

  cairo_surface_set_user_data (owner, &key, surface, (cairo_destroy_func_t) cairo_surface_destroy);
}

static void
append_tile (GtkSnapshot *snapshot, const Band *band, int x, int y)
{
  int width = MIN (TILE_SIZE, band->width - x);
  int height = MIN (TILE_SIZE, band->height - y);
  int stride = cairo_image_surface_get_stride (band->image);
  gsize offset = (gsize) band->scale * ((gsize) y * (gsize) stride + 4 * (gsize) x);
  cairo_surface_t *tile = cairo_image_surface_create_for_data (
      cairo_image_surface_get_data (band->image) + offset, CAIRO_FORMAT_ARGB32, width * band->scale,
      height * band->scale, stride);
  g_autoptr (cairo_t) cr = bc_brush_begin (snapshot, (BcBox){ x, band->top + y, width, height });

  cairo_surface_set_device_scale (tile, band->scale, band->scale);
  cairo_set_source_surface (cr, tile, x, band->top + y);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD); /* no seams when scaled */
  cairo_paint (cr);

  hand_over (cairo_surface_reference (band->image), tile);
  hand_over (tile, cairo_get_target (cr));
}

void
bc_tiles_append (GtkSnapshot *snapshot, GtkWidget *widget, BcBrushFunc draw,
                 gconstpointer user_data)
{
  int n_bands = (int) CLAMP (g_get_num_processors (), 1, MAX_BANDS);
  int width = gtk_widget_get_width (widget);
  int height = gtk_widget_get_height (widget);
  GThread *painters[MAX_BANDS] = { NULL };
  Band bands[MAX_BANDS];

  /* This thread paints the first band, and any that no other will take. */
  for (int i = 0; i < n_bands; i++)
    {
      int top = height * i / n_bands;

      bands[i] = (Band){ draw,
                         user_data,
                         top,
                         width,
                         height * (i + 1) / n_bands - top,
                         gtk_widget_get_scale_factor (widget) };
      painters[i] = i > 0 ? g_thread_try_new ("painter", paint_band, &bands[i], NULL) : NULL;
    }

  for (int i = 0; i < n_bands; i++)
    {
      if (painters[i] != NULL)
        g_thread_join (painters[i]);
      else
        paint_band (&bands[i]);

      for (int y = 0; y < bands[i].height; y += TILE_SIZE)
        for (int x = 0; x < width; x += TILE_SIZE)
          append_tile (snapshot, &bands[i], x, y);

      cairo_surface_destroy (bands[i].image);
    }
}
