/* The whole scene, in the order in which it is painted. The parts that seldom change are kept. */

#pragma once

#include "gui/scene/geometry.h"
#include "gui/scene/layer.h"
#include "gui/scene/motion.h"

/* It starts zeroed, but for the widget. */
typedef struct
{
  GtkWidget *widget; /* which lends its font */
  BcFrame frame;
  BcGeometry geometry;
  guint furthest; /* the step that has the pennant, counting from 1; or 0 */
  BcLayer gorge, back, front, pennant;
} BcPicture;

/* One moment of a game. */
typedef struct
{
  const BcGame *game; /* NULL between games */
  const BcMotion *motion;
  double time_ms;
  double scroll;
} BcMoment;

/* Returns whether anything has moved. */
gboolean bc_picture_fit (BcPicture *self, guint length, const BcFrame *frame, double closeness);

/* The panes go between these two, and have to scroll by themselves. */
void bc_picture_draw_under_panes (BcPicture *self, GtkSnapshot *snapshot, const BcMoment *moment);
void bc_picture_draw_over_panes (BcPicture *self, GtkSnapshot *snapshot, const BcMoment *moment);

void bc_picture_clear (BcPicture *self);
