#include "gui/scene/picture.h"

#include "gui/scene/bank.h"
#include "gui/scene/figure.h"
#include "gui/scene/gorge.h"
#include "gui/scene/particles.h"
#include "gui/scene/span.h"

static gboolean
is_same_frame (const BcFrame *a, const BcFrame *b)
{
  return a->width == b->width && a->height == b->height && a->text_scale == b->text_scale
         && a->stage.x == b->stage.x && a->stage.y == b->stage.y && a->stage.width == b->stage.width
         && a->stage.height == b->stage.height;
}

static void
clear_bridge (BcPicture *self)
{
  bc_layer_clear (&self->back);
  bc_layer_clear (&self->front);
  bc_layer_clear (&self->pennant);
}

void
bc_picture_clear (BcPicture *self)
{
  bc_layer_clear (&self->gorge);
  clear_bridge (self);
}

gboolean
bc_picture_fit (BcPicture *self, guint length, const BcFrame *frame, double closeness)
{
  BcGeometry geometry = bc_geometry_fit (length, frame, closeness);

  if (!is_same_frame (frame, &self->frame))
    bc_picture_clear (self);
  else if (length != self->geometry.length || geometry.pitch != self->geometry.pitch)
    clear_bridge (self);
  else
    return FALSE;

  self->frame = *frame;
  self->geometry = geometry;
  return TRUE;
}

static void
draw_gorge (GtkSnapshot *snapshot, gpointer data)
{
  BcPicture *self = data;

  bc_gorge_draw (snapshot, &self->frame);
}

static void
draw_back (GtkSnapshot *snapshot, gpointer data)
{
  BcPicture *self = data;

  bc_bank_draw_both (snapshot, &self->geometry);
  bc_span_draw_back (snapshot, &self->geometry);
}

static void
draw_front (GtkSnapshot *snapshot, gpointer data)
{
  BcPicture *self = data;

  bc_span_draw_front (snapshot, self->widget, &self->geometry);
}

static void
draw_pennant (GtkSnapshot *snapshot, gpointer data)
{
  BcPicture *self = data;

  if (self->furthest > 0)
    bc_span_draw_furthest (snapshot, self->widget, &self->geometry, self->furthest - 1);
}

/* The figure is drawn in one of two places, and not in the other. */
static void
draw_figure (BcPicture *self, GtkSnapshot *snapshot, const BcMoment *moment, gboolean under)
{
  BcPose pose = bc_motion_get_pose (moment->motion, moment->time_ms);

  if (pose.under_the_deck == under)
    bc_figure_draw (snapshot, self->widget, &self->geometry, &pose,
                    moment->game != NULL && moment->game->setup.players > 1);
}

static void
begin_scrolled (GtkSnapshot *snapshot, const BcMoment *moment)
{
  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT ((float) -moment->scroll, 0));
}

void
bc_picture_draw_under_panes (BcPicture *self, GtkSnapshot *snapshot, const BcMoment *moment)
{
  const BcGame *game = moment->game;
  guint furthest = game != NULL && game->reached > game->steps ? game->reached : 0;

  if (furthest != self->furthest)
    bc_layer_clear (&self->pennant);
  self->furthest = furthest;

  bc_layer_append (&self->gorge, snapshot, draw_gorge, self);

  begin_scrolled (snapshot, moment);
  bc_layer_append (&self->back, snapshot, draw_back, self);
  draw_figure (self, snapshot, moment, TRUE);
  bc_layer_append (&self->front, snapshot, draw_front, self);
  bc_layer_append (&self->pennant, snapshot, draw_pennant, self);
  gtk_snapshot_restore (snapshot);
}

void
bc_picture_draw_over_panes (BcPicture *self, GtkSnapshot *snapshot, const BcMoment *moment)
{
  begin_scrolled (snapshot, moment);
  bc_particles_draw (snapshot, &self->geometry, moment->motion, moment->time_ms);
  draw_figure (self, snapshot, moment, FALSE);
  gtk_snapshot_restore (snapshot);
}
