#include "gui/board/layout.h"

#include <math.h>

/* Each bank shows at least this many cells' width. */
#define BANK_CELLS 1.5

/* Narrower than this, a cell is hard to read or tap. It lets 20 steps fit 800 pixels. */
#define MIN_PITCH 34

/* A bridge that must scroll anyway may as well be comfortable. */
#define SCROLLING_PITCH 46

/* The height is shared between the deck's two rows, the towers above and the drop below. */
#define ROWS_HIGH 4.7

BcLayout
bc_layout_fit (guint length, int width, int height)
{
  BcLayout layout = { .length = length, .height = height };
  double cells = length + 2 * BANK_CELLS;
  double tallest = MAX (height, BC_LAYOUT_MIN_HEIGHT) / ROWS_HIGH;
  double pitch = width / cells >= MIN_PITCH ? width / cells : SCROLLING_PITCH;

  layout.pitch = floor (MIN (pitch, 1.4 * tallest));
  layout.row = floor (MIN (tallest, 1.3 * layout.pitch));
  layout.width = MAX (width, floor (cells * layout.pitch));
  layout.left = floor ((layout.width - length * layout.pitch) / 2);
  layout.top = floor (0.44 * (height - 2 * layout.row));
  return layout;
}

BcBox
bc_layout_get_cell (const BcLayout *layout, guint step, BcPane pane)
{
  return (BcBox){ layout->left + step * layout->pitch,
                  layout->top + (pane == BC_PANE_UPPER ? 0 : layout->row), layout->pitch,
                  layout->row };
}

BcPoint
bc_layout_get_footing (const BcLayout *layout, double column, double row)
{
  /* On a bank, stand a little back from the edge. */
  double ashore = CLAMP (column, 0, layout->length - 1) - column;

  return (BcPoint){ layout->left + (column + 0.5 - 0.15 * ashore) * layout->pitch,
                    layout->top + (row + 0.28) * layout->row };
}

BcPoint
bc_layout_get_goal (const BcLayout *layout)
{
  return (BcPoint){ layout->left + (layout->length + 0.8) * layout->pitch,
                    layout->top + 0.55 * layout->row };
}
