#include "gui/scene/geometry.h"

#include <math.h>

/* Each bank shows at least this many panes' width. */
#define BANK_PANES 1.5

/* Narrower than this, a pane is hard to read or tap. It lets 20 steps fit 800 pixels. */
#define MIN_PITCH 34

/* A bridge that must scroll anyway may as well be comfortable. */
#define SCROLLING_PITCH 46

/* The height is shared between the deck's two rows, the towers above and the drop below. */
#define ROWS_HIGH 4.7

#define MIN_HEIGHT 130

/* The step numbers at the usual text size, in pixels. */
#define MIN_NUMBER_SIZE 11
#define MAX_NUMBER_SIZE 16

int
bc_geometry_get_min_height (double text_scale)
{
  return (int) (MIN_HEIGHT * (2 + text_scale) / 3);
}

BcGeometry
bc_geometry_fit (guint length, int width, int height, double text_scale)
{
  BcGeometry geometry = { .length = length, .height = height };
  double panes = length + 2 * BANK_PANES;
  double tallest = MAX (height, bc_geometry_get_min_height (text_scale)) / ROWS_HIGH;
  double for_numbers = 1.7 * MIN_NUMBER_SIZE * text_scale;
  double pitch = width / panes >= MAX (MIN_PITCH, for_numbers) ? width / panes
                                                               : MAX (SCROLLING_PITCH, for_numbers);

  geometry.pitch = floor (MIN (pitch, 1.4 * tallest));
  geometry.row = floor (MIN (tallest, 1.3 * geometry.pitch));
  geometry.width = MAX (width, floor (panes * geometry.pitch));
  geometry.left = floor ((geometry.width - length * geometry.pitch) / 2);
  geometry.top = floor (0.44 * (height - 2 * geometry.row));
  geometry.number_size =
      floor (MIN (CLAMP (0.2 * geometry.row, MIN_NUMBER_SIZE, MAX_NUMBER_SIZE) * text_scale,
                  0.6 * geometry.pitch));
  return geometry;
}

BcBox
bc_geometry_get_pane (const BcGeometry *geometry, guint step, BcPane pane)
{
  return (BcBox){ geometry->left + step * geometry->pitch,
                  geometry->top + (pane == BC_PANE_UPPER ? 0 : geometry->row), geometry->pitch,
                  geometry->row };
}

BcPoint
bc_geometry_get_footing (const BcGeometry *geometry, double column, double row)
{
  /* On a bank, stand a little back from the edge. */
  double ashore = CLAMP (column, 0, geometry->length - 1) - column;

  return (BcPoint){ geometry->left + (column + 0.5 - 0.15 * ashore) * geometry->pitch,
                    geometry->top + (row + 0.28) * geometry->row };
}

BcPoint
bc_geometry_get_goal (const BcGeometry *geometry)
{
  return (BcPoint){ geometry->left + (geometry->length + 0.8) * geometry->pitch,
                    geometry->top + 0.55 * geometry->row };
}
