/* Where a bridge of a given length lies in the picture.
 *
 * The viewer hovers over the gorge and looks along it. So the deck is a floor: the upper lane is
 * the far one, and is a little narrower than the lower. A puzzle is for counting along, so there
 * each step is an upright column.
 */

#pragma once

#include "core/bridge.h"
#include "gui/scene/brush.h"

/* A puzzle has at least one row of boards. */
typedef struct
{
  guint boards; /* over the deck */
  guint ropes;  /* under it */
  guint cases;  /* that a hint draws, under those */
} BcClueRows;

typedef struct
{
  double width, height;
  BcBox stage;       /* the part that no control covers, where the bridge goes */
  double text_scale; /* of the step numbers */
  BcClueRows rows;
  guint scenery;
} BcFrame;

typedef struct
{
  guint length;
  double width; /* of the whole picture: more than the frame's, if it has to scroll */
  double height;

  double centre;      /* the middle of the span, from the left */
  double top, bottom; /* the deck's far and near edges */
  double taper;       /* the far edge's length, as a part of the near edge's */
  double pitch;       /* a pane's width, at the near edge */
  double row;         /* a pane's height */

  double headroom; /* above the deck, for the towers */
  double girder;   /* the height of the deck's side, which bears the step numbers */
  double depth;    /* where a fall ends, from the top */
  double figure;   /* its height */
  double number_size;

  double head, foot; /* the top and bottom of the deck with all its clues */
  double board;      /* the height of one; 0 if this is no puzzle */
  double rope;       /* the height of a row of them */
  double cases;      /* where a hint's cases start, down to the foot */
} BcGeometry;

int bc_geometry_get_min_height (double text_scale);

/* With a @closeness of 0, the whole bridge is on the stage. With 1, its panes are wide enough to
 * tap, even if it then has to scroll. A wide stage gives both at once. */
BcGeometry bc_geometry_fit (guint length, const BcFrame *frame, double closeness);

/* The point at height @y that is @along steps from the near bank. */
BcPoint bc_geometry_project (const BcGeometry *geometry, double along, double y);

/* Whether a thing that reaches this far above and below @y would be level with a puzzle, or nearly.
 * A player might take any small thing there for a clue. */
gboolean bc_geometry_is_among_clues (const BcGeometry *geometry, double y, double reach);

/* Row 0 is the lowest. */
double bc_geometry_get_board_top (const BcGeometry *geometry, guint row);

BcQuad bc_geometry_get_pane (const BcGeometry *geometry, guint step, BcPane pane);

/* The row on the near bank where a turn begins. */
#define BC_BANK_ROW 0.62

/* Where feet go. Column -1 is the near bank and column `length` the far one; row 0 is the upper
 * and row 1 the lower. Fractions lie between. */
BcPoint bc_geometry_get_footing (const BcGeometry *geometry, double column, double row);

/* The row of footings on @pane. */
double bc_geometry_get_pane_row (BcPane pane);
