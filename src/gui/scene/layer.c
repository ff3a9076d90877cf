#include "gui/scene/layer.h"

void
bc_layer_append (BcLayer *self, GtkSnapshot *snapshot, BcLayerFunc draw, gpointer user_data)
{
  if (self->palette != bc_palette_get ())
    {
      GtkSnapshot *recording = gtk_snapshot_new ();

      bc_layer_clear (self);
      draw (recording, user_data);
      *self = (BcLayer){ gtk_snapshot_free_to_node (recording), bc_palette_get () };
    }

  if (self->node != NULL)
    gtk_snapshot_append_node (snapshot, self->node);
}

void
bc_layer_clear (BcLayer *self)
{
  g_clear_pointer (&self->node, gsk_render_node_unref);
  self->palette = NULL;
}
