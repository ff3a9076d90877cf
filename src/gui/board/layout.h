/* Where a bridge of a given length lies in a board of a given size. */

#pragma once

#include "core/bridge.h"
#include "gui/art/brush.h"

#define BC_LAYOUT_MIN_HEIGHT 130

/* In whole pixels, so that edges stay sharp. */
typedef struct
{
  guint length;
  double width; /* of the whole picture: more than the board's, if it has to scroll */
  double height;
  double left, top; /* the corner of the first upper cell */
  double pitch;     /* a cell's width */
  double row;       /* a cell's height */
} BcLayout;

BcLayout bc_layout_fit (guint length, int width, int height);

BcBox bc_layout_get_cell (const BcLayout *layout, guint step, BcPane pane);

/* Where feet go. Column -1 is the near bank and column `length` the far one; row 0 is the upper
 * and row 1 the lower. Fractions lie between. */
BcPoint bc_layout_get_footing (const BcLayout *layout, double column, double row);

/* The foot of the flag on the far bank. */
BcPoint bc_layout_get_goal (const BcLayout *layout);
