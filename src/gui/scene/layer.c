#include "gui/scene/layer.h"

#include "gui/scene/brush.h"

/* Cairo works through the whole of a drawing to repaint two far corners of it. In tiles, it
 * touches only the tiles there. Textures would do, but GTK 4.8 copies every one on each frame. */
#define TILE_SIZE 128

static void
append_tile (GtkSnapshot *snapshot, cairo_surface_t *image, const graphene_rect_t *all, int x,
             int y, int scale)
{
  BcBox box = { all->origin.x + (double) x, all->origin.y + (double) y,
                MIN (TILE_SIZE, (int) all->size.width - x),
                MIN (TILE_SIZE, (int) all->size.height - y) };
  int stride = cairo_image_surface_get_stride (image);
  cairo_surface_t *tile = cairo_image_surface_create_for_data (
      cairo_image_surface_get_data (image)
          + (gsize) scale * ((gsize) y * (gsize) stride + 4 * (gsize) x),
      CAIRO_FORMAT_ARGB32, (int) box.width * scale, (int) box.height * scale, stride);
  g_autoptr (cairo_t) cr = bc_brush_begin (snapshot, box);

  cairo_surface_set_device_scale (tile, scale, scale);
  cairo_set_source_surface (cr, tile, box.x, box.y);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD); /* no seams when scaled */
  cairo_paint (cr);

  cairo_surface_finish (tile); /* at which the drawing takes a copy of the pixels */
  cairo_surface_destroy (tile);
}

static GskRenderNode *
to_tiles (GskRenderNode *node, int scale)
{
  GtkSnapshot *tiles;
  cairo_surface_t *image;
  graphene_rect_t all;
  cairo_t *cr;

  gsk_render_node_get_bounds (node, &all);
  graphene_rect_round_extents (&all, &all);
  image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, (int) all.size.width * scale,
                                      (int) all.size.height * scale);
  if (cairo_surface_status (image) != CAIRO_STATUS_SUCCESS) /* it is too large */
    return gsk_render_node_ref (node);

  cairo_surface_set_device_scale (image, scale, scale);
  cr = cairo_create (image);
  cairo_translate (cr, -all.origin.x, -all.origin.y);
  gsk_render_node_draw (node, cr);
  cairo_destroy (cr);

  tiles = gtk_snapshot_new ();
  for (int y = 0; y < (int) all.size.height; y += TILE_SIZE)
    for (int x = 0; x < (int) all.size.width; x += TILE_SIZE)
      append_tile (tiles, image, &all, x, y, scale);

  cairo_surface_destroy (image);
  return gtk_snapshot_free_to_node (tiles);
}

/* GTK finds what changed by lining up this frame's nodes with the last one's. A part that came and
 * went would put them out of line, so an empty part leaves an empty node. */
static GskRenderNode *
record (BcLayerFunc draw, gpointer user_data)
{
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  g_autoptr (GskRenderNode) node = NULL;

  draw (snapshot, user_data);
  node = gtk_snapshot_free_to_node (snapshot);
  return gsk_container_node_new (&node, node != NULL ? 1 : 0);
}

void
bc_layer_append_once (GtkSnapshot *snapshot, BcLayerFunc draw, gpointer user_data)
{
  g_autoptr (GskRenderNode) node = record (draw, user_data);

  gtk_snapshot_append_node (snapshot, node);
}

void
bc_layer_append (BcLayer *self, GtkSnapshot *snapshot, int scale, BcLayerFunc draw,
                 gpointer user_data)
{
  if (self->palette != bc_palette_get () || self->scale != scale)
    {
      g_autoptr (GskRenderNode) node = record (draw, user_data);

      bc_layer_clear (self);
      *self = (BcLayer){ scale > 0 ? to_tiles (node, scale) : g_steal_pointer (&node),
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
