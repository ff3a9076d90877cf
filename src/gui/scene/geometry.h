/* Where a bridge of a given length lies in a board of a given size. */

#pragma once

#include "core/bridge.h"
#include "gui/scene/brush.h"

/* In whole pixels, so that edges stay sharp. */
typedef struct
{
  guint length;
  double width; /* of the whole picture: more than the board's, if it has to scroll */
  double height;
  double left, top; /* the corner of the first upper pane */
  double pitch;     /* a pane's width */
  double row;       /* a pane's height */
  double number_size;
} BcGeometry;

/* Both make room for step numbers that are @text_scale times their usual size. */
int bc_geometry_get_min_height (double text_scale);
BcGeometry bc_geometry_fit (guint length, int width, int height, double text_scale);

BcBox bc_geometry_get_pane (const BcGeometry *geometry, guint step, BcPane pane);

/* Where feet go. Column -1 is the near bank and column `length` the far one; row 0 is the upper
 * and row 1 the lower. Fractions lie between. */
BcPoint bc_geometry_get_footing (const BcGeometry *geometry, double column, double row);

/* The foot of the flag on the far bank. */
BcPoint bc_geometry_get_goal (const BcGeometry *geometry);
