#include "gui/scene/layer.h"

/* Cairo works through the whole of a drawing to repaint two far corners of it. In tiles, it
 * touches only the tiles there. Textures would do, but GTK 4.8 copies every one on each frame. */
#define TILE_SIZE 128

/* It lies outside the widget, so it is clipped away. */
static void
append_speck (GtkSnapshot *snapshot)
{
  bc_brush_block (snapshot, (BcBox){ -1, -1, 1, 1 }, 0);
}

/* A drawing copies the pixels of a surface that is destroyed before it, so it is given them. */
static void
hand_over (cairo_surface_t *surface, cairo_surface_t *owner)
{
  static const cairo_user_data_key_t key;

  cairo_surface_set_user_data (owner, &key, surface, (cairo_destroy_func_t) cairo_surface_destroy);
}

static void
append_tile (GtkSnapshot *snapshot, cairo_surface_t *image, int x, int y, int scale)
{
  int width = MIN (TILE_SIZE * scale, cairo_image_surface_get_width (image) - x);
  int height = MIN (TILE_SIZE * scale, cairo_image_surface_get_height (image) - y);
  int stride = cairo_image_surface_get_stride (image);
  const BcBox box = { (double) x / scale, (double) y / scale, (double) width / scale,
                      (double) height / scale };
  cairo_surface_t *tile = cairo_image_surface_create_for_data (
      cairo_image_surface_get_data (image) + (gsize) y * (gsize) stride + 4 * (gsize) x,
      CAIRO_FORMAT_ARGB32, width, height, stride);
  g_autoptr (cairo_t) cr = bc_brush_begin (snapshot, box);

  cairo_surface_set_device_scale (tile, scale, scale);
  cairo_set_source_surface (cr, tile, box.x, box.y);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD); /* no seams when scaled */
  cairo_paint (cr);

  hand_over (cairo_surface_reference (image), tile);
  hand_over (tile, cairo_get_target (cr));
}

static GskRenderNode *
paint_tiles (int width, int height, int scale, BcBrushFunc draw, gconstpointer user_data)
{
  cairo_surface_t *image =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width * scale, height * scale);
  GtkSnapshot *tiles = gtk_snapshot_new ();
  g_autoptr (cairo_t) cr = NULL;

  cairo_surface_set_device_scale (image, scale, scale);
  cr = bc_brush_begin_on (image);
  draw (cr, user_data);
  cairo_surface_flush (image);

  /* GTK leaves out a clip that cuts nothing, and repaints everything when it comes back. */
  append_speck (tiles);

  for (int y = 0; y < cairo_image_surface_get_height (image); y += TILE_SIZE * scale)
    for (int x = 0; x < cairo_image_surface_get_width (image); x += TILE_SIZE * scale)
      append_tile (tiles, image, x, y, scale);

  cairo_surface_destroy (image);
  return gtk_snapshot_free_to_node (tiles);
}

/* GTK finds what changed by lining up this frame's nodes with the last one's. A part that came and
 * went would put them out of line, so even an empty part has something in it. */
static GskRenderNode *
record (BcLayerFunc draw, gpointer user_data)
{
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  g_autoptr (GskRenderNode) node = NULL;

  append_speck (snapshot);
  draw (snapshot, user_data);
  node = gtk_snapshot_free_to_node (snapshot);
  return gsk_container_node_new (&node, 1);
}

void
bc_layer_append_once (GtkSnapshot *snapshot, BcLayerFunc draw, gpointer user_data)
{
  g_autoptr (GskRenderNode) node = record (draw, user_data);

  gtk_snapshot_append_node (snapshot, node);
}

void
bc_layer_append (BcLayer *self, GtkSnapshot *snapshot, BcLayerFunc draw, gpointer user_data)
{
  if (self->palette != bc_palette_get ())
    {
      bc_layer_clear (self);
      *self = (BcLayer){ record (draw, user_data), bc_palette_get () };
    }

  gtk_snapshot_append_node (snapshot, self->node);
}

void
bc_layer_append_pixels (BcLayer *self, GtkSnapshot *snapshot, GtkWidget *widget, BcBrushFunc draw,
                        gconstpointer user_data)
{
  int scale = gtk_widget_get_scale_factor (widget);

  if (self->palette != bc_palette_get () || self->scale != scale)
    {
      bc_layer_clear (self);
      *self = (BcLayer){ paint_tiles (gtk_widget_get_width (widget), gtk_widget_get_height (widget),
                                      scale, draw, user_data),
                         bc_palette_get (), scale };
    }

  gtk_snapshot_append_node (snapshot, self->node);
}

void
bc_layer_clear (BcLayer *self)
{
  g_clear_pointer (&self->node, gsk_render_node_unref);
  self->palette = NULL;
}
