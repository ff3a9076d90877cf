/* The whole scene, in the order in which it is painted. The parts that seldom change are kept. */

#pragma once

#include "gui/scene/geometry.h"
#include "gui/scene/layer.h"
#include "gui/scene/motion.h"

/* One moment of a game. */
typedef struct
{
  const BcGame *game;
  const BcMotion *motion;
  double time_ms;
  double scroll;
  double horizon;     /* how many steps are clear of fog; a fraction while it lifts */
  gboolean is_sample; /* of a game that has not begun */
} BcMoment;

/* It starts zeroed, but for the widget. */
typedef struct
{
  GtkWidget *widget; /* which lends its font */
  BcFrame frame;
  BcGeometry geometry;
  BcMoment moment;   /* being drawn */
  guint turn;        /* tells one queue of players from another */
  guint furthest;    /* the step that has the pennant, counting from 1; or 0 */
  gboolean can_move; /* the bridge zooms and scrolls */
  BcLayer backdrop, back, front, pennant, queue, fog;
} BcPicture;

/* Returns whether anything has moved. */
gboolean bc_picture_fit (BcPicture *self, guint length, const BcFrame *frame, double closeness);

/* @draw_deck is given the widget, and scrolls the deck itself. With NULL, the deck is a still. */
void bc_picture_draw (BcPicture *self, GtkSnapshot *snapshot, const BcMoment *moment,
                      BcLayerFunc draw_deck);

/* While clues may lie out of sight to the left (@side is -1) or the right (1), an arrow says so:
 * under the puzzle, or with no room there, on the girder. Returns whether it shows, and gives its
 * middle. */
gboolean bc_picture_locate_more (const BcPicture *self, double scroll, int side, BcPoint *at);

void bc_picture_clear (BcPicture *self);
