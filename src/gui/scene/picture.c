#include "gui/scene/picture.h"

#include "core/game/puzzle.h"
#include "gui/scene/bank.h"
#include "gui/scene/clue.h"
#include "gui/scene/figure.h"
#include "gui/scene/fog.h"
#include "gui/scene/gorge.h"
#include "gui/scene/pane.h"
#include "gui/scene/particles.h"
#include "gui/scene/queue.h"
#include "gui/scene/span.h"

#include <math.h>

static gboolean
is_same_frame (const BcFrame *a, const BcFrame *b)
{
  return a->scenery == b->scenery && memcmp (&a->rows, &b->rows, sizeof a->rows) == 0
         && a->width == b->width && a->height == b->height && a->text_scale == b->text_scale
         && bc_box_equal (a->stage, b->stage);
}

static void
clear_bridge (BcPicture *self)
{
  bc_layer_clear (&self->back);
  bc_layer_clear (&self->front);
  bc_layer_clear (&self->pennant);
  bc_layer_clear (&self->queue);
  bc_layer_clear (&self->fog);
}

void
bc_picture_clear (BcPicture *self)
{
  bc_layer_clear (&self->backdrop);
  clear_bridge (self);
}

gboolean
bc_picture_fit (BcPicture *self, guint length, const BcFrame *frame, double closeness)
{
  BcGeometry geometry = bc_geometry_fit (length, frame, closeness);

  if (!is_same_frame (frame, &self->frame) || length != self->geometry.length)
    bc_picture_clear (self);
  else if (geometry.pitch != self->geometry.pitch)
    clear_bridge (self);
  else
    return FALSE;

  self->can_move =
      bc_geometry_fit (length, frame, 0).pitch != bc_geometry_fit (length, frame, 1).pitch;
  self->frame = *frame;
  self->geometry = geometry;
  return TRUE;
}

static void
draw_backdrop (GtkSnapshot *snapshot, gpointer data)
{
  const BcPicture *self = data;
  const BcScenery scenery = bc_scenery_get (self->frame.scenery);
  g_autoptr (cairo_t) cr =
      bc_brush_begin (snapshot, (BcBox){ 0, 0, self->frame.width, self->frame.height });

  bc_gorge_draw (cr, &scenery, &self->frame, &self->geometry);
}

static void
draw_back (GtkSnapshot *snapshot, gpointer data)
{
  const BcPicture *self = data;
  const BcGeometry *geometry = &self->geometry;
  const BcScenery scenery = bc_scenery_get (self->frame.scenery);
  g_autoptr (cairo_t) cr =
      bc_brush_begin (snapshot, (BcBox){ 0, 0, geometry->width, geometry->height });

  bc_bank_draw_both (cr, &scenery, geometry);
  bc_span_draw_back (cr, &scenery, geometry);
  bc_bank_draw_goal (cr, &scenery, geometry);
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

static void
draw_figure (BcPicture *self, GtkSnapshot *snapshot, gboolean under_the_deck)
{
  const BcMoment *moment = &self->moment;
  BcPose pose = bc_motion_get_pose (moment->motion, moment->time_ms);

  if (pose.under_the_deck == under_the_deck)
    bc_figure_draw (snapshot, self->widget, &self->geometry, &pose,
                    moment->game->setup.players > 1);
}

static void
draw_still_deck (BcPicture *self, GtkSnapshot *snapshot)
{
  const BcGame *game = self->moment.game;
  BcClues clues = bc_game_get_clues (game);

  for (guint step = 0; step < self->geometry.length; step++)
    for (int pane = 0; pane < BC_N_PANES; pane++)
      {
        BcPaneState state = bc_pane_state_get (game, step, pane, FALSE);
        BcQuad quad = bc_geometry_get_pane (&self->geometry, step, pane);

        state.next = state.next && !self->moment.is_sample;
        bc_pane_draw (snapshot, self->widget, &quad, &state, GTK_STATE_FLAG_NORMAL);
      }

  for (guint i = 0; i < clues.n_clues; i++)
    {
      BcCluePlace place = bc_clue_place (&self->geometry, &clues, i, 0, self->geometry.width);

      bc_clue_draw (snapshot, self->widget, &place,
                    &(BcClueLook){ clues.clue[i], .is_sample = self->moment.is_sample });
    }
}

static void
draw_fog_bank (GtkSnapshot *snapshot, gpointer data)
{
  bc_fog_draw (snapshot, &((const BcPicture *) data)->geometry);
}

/* It thins away as it leaves the last step. */
static void
draw_fog (BcPicture *self, GtkSnapshot *snapshot)
{
  double left = self->geometry.length - self->moment.horizon;

  if (self->moment.game->setup.clues.sight == 0 || left <= 0)
    return;

  gtk_snapshot_translate (
      snapshot,
      &GRAPHENE_POINT_INIT ((float) round (self->moment.horizon * self->geometry.pitch), 0));
  gtk_snapshot_push_opacity (snapshot, MIN (1, left));
  bc_layer_append (&self->fog, snapshot, draw_fog_bank, self);
  gtk_snapshot_pop (snapshot);
}

static void
draw_queue (GtkSnapshot *snapshot, gpointer data)
{
  BcPicture *self = data;

  bc_queue_draw (snapshot, self->widget, &self->geometry, self->moment.game);
}

gboolean
bc_picture_locate_more (const BcPicture *self, double scroll, int side, BcPoint *at)
{
  const BcGeometry *geometry = &self->geometry;
  BcBox stage = self->frame.stage;
  double unseen = side < 0 ? scroll : geometry->width - self->frame.width - scroll;

  at->x = side < 0 ? stage.x + 20 : stage.x + stage.width - 20;
  at->y = geometry->foot + 22 <= stage.y + stage.height ? geometry->foot + 13
                                                        : geometry->bottom + geometry->girder / 2;
  return self->frame.rows.boards > 0 && unseen > 1.1 * geometry->pitch;
}

static void
draw_more (BcPicture *self, GtkSnapshot *snapshot)
{
  BcPoint at;

  for (int side = -1; side <= 1; side += 2)
    if (bc_picture_locate_more (self, self->moment.scroll, side, &at))
      bc_span_draw_more (snapshot, &self->geometry, self->moment.scroll, at, side);
}

static void
begin_scrolled (BcPicture *self, GtkSnapshot *snapshot)
{
  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT ((float) -self->moment.scroll, 0));
}

void
bc_picture_draw (BcPicture *self, GtkSnapshot *snapshot, const BcMoment *moment,
                 BcLayerFunc draw_deck)
{
  const BcGame *game = moment->game;
  guint furthest = game->reached > game->steps && !bc_game_has_pencil (game) ? game->reached : 0;
  guint turn = game->setup.players * BC_MAX_PLAYERS + bc_game_get_player (game, 0);

  if (furthest != self->furthest)
    bc_layer_clear (&self->pennant);
  if (turn != self->turn)
    bc_layer_clear (&self->queue);
  self->furthest = furthest;
  self->turn = turn;
  self->moment = *moment;

  bc_layer_append (&self->backdrop, snapshot, draw_backdrop, self);

  begin_scrolled (self, snapshot);
  bc_layer_append (&self->back, snapshot, draw_back, self);
  draw_figure (self, snapshot, TRUE);
  bc_layer_append (&self->front, snapshot, draw_front, self);
  bc_layer_append (&self->pennant, snapshot, draw_pennant, self);
  bc_layer_append (&self->queue, snapshot, draw_queue, self);
  gtk_snapshot_restore (snapshot);

  if (draw_deck != NULL)
    draw_deck (snapshot, self->widget);
  else
    draw_still_deck (self, snapshot);

  begin_scrolled (self, snapshot);
  bc_particles_draw (snapshot, &self->geometry, moment->motion, moment->time_ms);
  draw_figure (self, snapshot, FALSE);
  draw_fog (self, snapshot);
  gtk_snapshot_restore (snapshot);

  draw_more (self, snapshot);
}
