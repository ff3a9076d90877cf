#include "gui/scene/layer.h"

/* GTK finds what changed by lining up this frame's nodes with the last one's. It leaves out an
 * empty node, and a clip that cuts nothing, and repaints everything when either comes back. So each
 * layer has a speck that lies outside the widget. */
static GskRenderNode *
record (BcLayerFunc draw, gpointer user_data)
{
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  g_autoptr (GskRenderNode) node = NULL;

  bc_brush_block (snapshot, (BcBox){ -1, -1, 1, 1 }, 0);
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
bc_layer_clear (BcLayer *self)
{
  g_clear_pointer (&self->node, gsk_render_node_unref);
  self->palette = NULL;
}
