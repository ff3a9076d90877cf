#include "gui/scene/tiles.h"

#include "gui/compat/renderer.h"

#define TILE_SIZE 128
#define MAX_BANDS 4

/* The part of a drawing that one processor paints. */
typedef struct
{
  BcBrushFunc draw;
  gconstpointer user_data;
  BcBox box;
  int scale;
  cairo_surface_t *image;
} Band;

static gpointer
paint_band (gpointer data)
{
  Band *band = data;
  g_autoptr (cairo_t) cr = NULL;

  band->image =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, (int) band->box.width * band->scale,
                                  (int) band->box.height * band->scale);
  cairo_surface_set_device_scale (band->image, band->scale, band->scale);
  cr = bc_brush_begin_on (band->image, band->scale);
  cairo_translate (cr, -band->box.x, -band->box.y);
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
append_tile (GtkSnapshot *snapshot, const Band *band, BcBox box)
{
  int stride = cairo_image_surface_get_stride (band->image);
  gsize offset =
      (gsize) (band->scale * ((box.y - band->box.y) * stride + 4 * (box.x - band->box.x)));
  cairo_surface_t *tile = cairo_image_surface_create_for_data (
      cairo_image_surface_get_data (band->image) + offset, CAIRO_FORMAT_ARGB32,
      (int) box.width * band->scale, (int) box.height * band->scale, stride);
  g_autoptr (cairo_t) cr = bc_brush_begin (snapshot, box);

  cairo_surface_set_device_scale (tile, band->scale, band->scale);
  cairo_set_source_surface (cr, tile, box.x, box.y);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD); /* no seams when scaled */
  cairo_paint (cr);

  hand_over (cairo_surface_reference (band->image), tile);
  hand_over (tile, cairo_get_target (cr));
}

static void
append_band (GtkSnapshot *snapshot, const Band *band)
{
  BcBox box = band->box;

  for (int y = 0; y < box.height; y += TILE_SIZE)
    for (int x = 0; x < box.width; x += TILE_SIZE)
      append_tile (snapshot, band,
                   (BcBox){ box.x + x, box.y + y, MIN (TILE_SIZE, box.width - x),
                            MIN (TILE_SIZE, box.height - y) });

  cairo_surface_destroy (band->image);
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
      int bottom = height * (i + 1) / n_bands;

      bands[i] = (Band){
        draw, user_data, { 0, top, width, bottom - top }, gtk_widget_get_scale_factor (widget)
      };
      painters[i] = i > 0 ? g_thread_try_new ("painter", paint_band, &bands[i], NULL) : NULL;
    }

  for (int i = 0; i < n_bands; i++)
    {
      if (painters[i] != NULL)
        g_thread_join (painters[i]);
      else
        paint_band (&bands[i]);

      append_band (snapshot, &bands[i]);
    }
}

void
bc_tiles_append_one (GtkSnapshot *snapshot, GtkWidget *widget, BcBox box, BcBrushFunc draw,
                     gconstpointer user_data)
{
  if (bc_renderer_is_cairo (widget))
    {
      Band band = { draw, user_data, box, gtk_widget_get_scale_factor (widget) };

      paint_band (&band);
      append_tile (snapshot, &band, box);
      cairo_surface_destroy (band.image);
    }
  else
    {
      g_autoptr (cairo_t) cr = bc_brush_begin (snapshot, box);

      draw (cr, user_data);
    }
}
