#include "gui/widgets/curtain.h"

#include "gui/compat/renderer.h"
#include "gui/compat/style.h"

#include <math.h>

static guint
count_bands (BcCurtain *self)
{
  return bc_renderer_is_cairo (self->child) && bc_style_allows_motion (self->child) ? BC_N_BANDS
                                                                                    : 1;
}

static void
close_curtain (BcCurtain *self)
{
  if (self->now == NULL || (self->before != NULL && self->n_open == 0))
    return;

  g_clear_pointer (&self->before, gsk_render_node_unref);
  self->before = gsk_render_node_ref (self->now);
  self->n_open = 0;
}

void
bc_curtain_hold (BcCurtain *self)
{
  close_curtain (self);
  self->is_held = TRUE;
}

static gboolean
on_tick (GtkWidget *parent, GdkFrameClock *clock, gpointer data)
{
  BcCurtain *self = data;

  gtk_widget_queue_draw (parent);
  if (!self->is_held && ++self->n_open < count_bands (self))
    return G_SOURCE_CONTINUE;

  if (!self->is_held)
    g_clear_pointer (&self->before, gsk_render_node_unref);
  self->tick = 0;
  return G_SOURCE_REMOVE;
}

void
bc_curtain_open (BcCurtain *self)
{
  GtkWidget *parent = gtk_widget_get_parent (self->child);

  self->is_held = FALSE;
  gtk_widget_queue_draw (parent);

  if (count_bands (self) == 1)
    {
      g_clear_pointer (&self->before, gsk_render_node_unref);
      return;
    }

  close_curtain (self);
  if (self->tick == 0)
    self->tick = gtk_widget_add_tick_callback (parent, on_tick, self, NULL);
}

/* The first and last bands reach the parent's edges, since the child may have been elsewhere. */
static float
get_edge (BcCurtain *self, guint band, guint n_bands)
{
  GtkWidget *parent = gtk_widget_get_parent (self->child);
  graphene_rect_t place;

  if (band == 0 || band == n_bands || !gtk_widget_compute_bounds (self->child, parent, &place))
    return band == 0 ? 0 : (float) gtk_widget_get_height (parent);

  return roundf (place.origin.y + place.size.height * (float) band / (float) n_bands);
}

/* It is in bands even when open. Otherwise GTK would see a change, and repaint it all. */
void
bc_curtain_snapshot (BcCurtain *self, GtkSnapshot *snapshot)
{
  GtkWidget *parent = gtk_widget_get_parent (self->child);
  GtkSnapshot *fresh = gtk_snapshot_new ();
  guint n_bands = count_bands (self);

  gtk_widget_snapshot_child (parent, self->child, fresh);
  g_clear_pointer (&self->now, gsk_render_node_unref);
  self->now = gtk_snapshot_free_to_node (fresh);

  for (guint band = 0; band < n_bands && self->now != NULL; band++)
    {
      float top = get_edge (self, band, n_bands);
      float height = get_edge (self, band + 1, n_bands) - top;
      g_autoptr (GskRenderNode) clipped = gsk_clip_node_new (
          self->before != NULL && band >= self->n_open ? self->before : self->now,
          &GRAPHENE_RECT_INIT (0, top, (float) gtk_widget_get_width (parent), height));

      gtk_snapshot_append_node (snapshot, clipped);
    }
}

void
bc_curtain_clear (BcCurtain *self)
{
  g_clear_pointer (&self->now, gsk_render_node_unref);
  g_clear_pointer (&self->before, gsk_render_node_unref);
}
