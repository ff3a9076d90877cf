#include "gui/widgets/curtain.h"

void
bc_curtain_hold (BcCurtain *self)
{
  if (self->held == NULL && self->latest != NULL)
    self->held = gsk_render_node_ref (self->latest);
}

void
bc_curtain_open (BcCurtain *self)
{
  g_clear_pointer (&self->held, gsk_render_node_unref);
  gtk_widget_queue_draw (gtk_widget_get_parent (self->child));
}

/* The child is drawn behind the curtain too, since the next hold can come before another frame. */
void
bc_curtain_snapshot (BcCurtain *self, GtkSnapshot *snapshot)
{
  GtkSnapshot *fresh = gtk_snapshot_new ();

  gtk_widget_snapshot_child (gtk_widget_get_parent (self->child), self->child, fresh);
  g_clear_pointer (&self->latest, gsk_render_node_unref);
  self->latest = gtk_snapshot_free_to_node (fresh);

  if (self->held != NULL || self->latest != NULL)
    gtk_snapshot_append_node (snapshot, self->held != NULL ? self->held : self->latest);
}

void
bc_curtain_clear (BcCurtain *self)
{
  g_clear_pointer (&self->latest, gsk_render_node_unref);
  g_clear_pointer (&self->held, gsk_render_node_unref);
}
