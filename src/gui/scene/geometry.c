#include "gui/scene/geometry.h"

#include <math.h>

/* Narrower than this, a pane is hard to read or tap. It lets 20 steps fit 800 pixels. */
#define MIN_PITCH 34

/* A bridge that must scroll anyway may as well be comfortable. */
#define CLOSE_PITCH 56

/* A puzzle's panes are at least this wide, and if it then has to scroll, this. */
#define MIN_PUZZLE_PITCH 40
#define CLOSE_PUZZLE_PITCH 42

/* From one row of boards to the next, in boards. */
#define BOARD_SPACING 1.3

/* Above and below the cases that a hint draws. */
#define CASES_MARGIN 12

/* Each bank shows at least this many panes' width, and this many pixels. */
#define BANK_PANES 1.4
#define MIN_BANK 30

/* In rows: the two lanes, the gap that the figure's head needs between them, the towers above,
 * and the drop below. */
#define GAP_ROWS 0.34
#define STAGE_ROWS 4.7

#define MIN_HEIGHT 130

/* A pane is about square, but those of a long bridge are planks. They stay as high as this part of
 * the stage's width, and this many pixels. */
#define PANE_SHAPE 1.15
#define PLANK_PART 0.095
#define PLANK_HEIGHT 44

/* How far the deck's ends slant, for each pixel of its height. */
#define SLANT 0.26
#define MIN_TAPER 0.82

/* The step numbers at the usual text size, in pixels. */
#define MIN_NUMBER_SIZE 11
#define MAX_NUMBER_SIZE 20

int
bc_geometry_get_min_height (double text_scale)
{
  return (int) (MIN_HEIGHT * (3 + text_scale) / 4);
}

static double
fit_pitch (guint length, const BcFrame *frame, double closeness)
{
  double width = frame->stage.width;
  double whole = MIN (width / (length + 2 * BANK_PANES), (width - 2 * MIN_BANK) / length);

  return whole >= MIN_PITCH ? whole : adw_lerp (MAX (whole, 1), CLOSE_PITCH, closeness);
}

/* The step numbers, and so the girder that bears them, grow with the row. */
static void
set_row (BcGeometry *self, const BcFrame *frame, double row)
{
  self->row = row;
  self->number_size =
      floor (CLAMP (0.17 * row, MIN_NUMBER_SIZE, MAX_NUMBER_SIZE) * frame->text_scale);
  self->girder = ceil (1.2 * self->number_size + 0.05 * row);
}

static void
fit_deck (BcGeometry *self, const BcFrame *frame, double height, double closeness)
{
  double tallest = (height - MIN_NUMBER_SIZE * (frame->text_scale - 1)) / STAGE_ROWS;
  double plank = MAX (PLANK_PART * frame->stage.width, PLANK_HEIGHT);
  double deck;

  self->pitch = MIN (fit_pitch (self->length, frame, closeness), 1.9 * tallest);
  set_row (self, frame, floor (MIN (tallest, MAX (PANE_SHAPE * self->pitch, plank))));
  self->figure = MIN (0.74 * self->row, MAX (1.18 * self->pitch, 0.54 * self->row));

  deck = round ((2 + GAP_ROWS) * self->row);
  self->head = self->top = frame->stage.y + floor (0.5 * (height - deck - self->girder));
  self->bottom = self->top + deck;
  self->foot = self->bottom + self->girder;
  self->taper = MAX (MIN_TAPER, 1 - 2 * SLANT * deck / (self->length * self->pitch));
}

/* Lays the rows out from 0 down. The clues shrink more slowly than the panes, to stay legible. */
static void
stack_puzzle (BcGeometry *self, const BcFrame *frame, double row)
{
  set_row (self, frame, row);
  self->board = floor (10 + 0.34 * row);
  self->rope = floor (9 + 0.27 * row);

  self->top = 0;
  self->head = bc_geometry_get_board_top (self, frame->rows.boards - 1);
  self->bottom = 2 * row + 2 * floor (5 + 0.14 * row);
  self->cases = self->bottom + self->girder + frame->rows.ropes * self->rope;
  self->foot = self->cases + frame->rows.cases * floor (0.75 * self->rope)
               + (frame->rows.cases > 0 ? CASES_MARGIN : 0);
}

static void
fit_puzzle (BcGeometry *self, const BcFrame *frame, double height, double closeness)
{
  double width = frame->stage.width;
  double whole = MIN (width / (self->length + 2.2), (width - 2 * MIN_BANK) / self->length);
  double close = whole >= MIN_PUZZLE_PITCH ? floor (whole) : CLOSE_PUZZLE_PITCH;
  double row = floor (MIN (2.3 * close, height / 4));
  double shift;

  do
    stack_puzzle (self, frame, row--);
  while (self->foot - self->head + MAX (0.3 * self->row, self->row - 50) > height && row > 8);

  self->pitch = whole >= MIN_PUZZLE_PITCH ? close : adw_lerp (MAX (whole, 1), close, closeness);
  self->pitch = MIN (self->pitch, MAX (floor (1.2 * self->row), CLOSE_PUZZLE_PITCH));
  self->figure = MIN (0.54 * self->row, MAX (0.9 * self->pitch, 20));
  self->taper = 1;

  shift = frame->stage.y - self->head + floor (0.6 * MAX (0, height - self->foot + self->head));
  self->head += shift;
  self->top += shift;
  self->bottom += shift;
  self->cases += shift;
  self->foot += shift;
}

BcGeometry
bc_geometry_fit (guint length, const BcFrame *frame, double closeness)
{
  const BcBox *stage = &frame->stage;
  double height = MAX (stage->height, bc_geometry_get_min_height (frame->text_scale));
  BcGeometry self = { .length = length, .height = frame->height };
  gboolean is_puzzle = frame->rows.boards > 0;
  double bank;
  double reach;

  (is_puzzle ? fit_puzzle : fit_deck) (&self, frame, height, closeness);
  self.headroom = self.top - stage->y;
  self.depth = MIN (stage->y + height, self.foot + 1.6 * self.row);

  bank = MAX (MIN_BANK, (is_puzzle ? 1 : BANK_PANES) * closeness * self.pitch);
  reach = MAX (stage->width, floor (length * self.pitch + 2 * bank));
  self.centre = stage->x + reach / 2;
  self.width = frame->width + reach - stage->width;
  return self;
}

BcPoint
bc_geometry_project (const BcGeometry *geometry, double along, double y)
{
  double nearness = (y - geometry->top) / (geometry->bottom - geometry->top);
  double pitch = geometry->pitch * adw_lerp (geometry->taper, 1, nearness);

  return (BcPoint){ geometry->centre + (along - geometry->length / 2.0) * pitch, y };
}

gboolean
bc_geometry_is_among_clues (const BcGeometry *geometry, double y, double reach)
{
  return geometry->board > 0 && y + reach > geometry->head - 0.2 * geometry->board
         && y - reach < geometry->foot + 0.5 * geometry->rope;
}

/* The lower row is clear of the figure's head. */
double
bc_geometry_get_board_top (const BcGeometry *geometry, guint row)
{
  return floor (geometry->top - MAX (0.22 * geometry->row, 0.3 * geometry->board)
                - geometry->board * (1 + BOARD_SPACING * row));
}

static double
get_lane_top (const BcGeometry *geometry, double row)
{
  return adw_lerp (geometry->top, geometry->bottom - geometry->row, row);
}

double
bc_geometry_get_pane_row (BcPane pane)
{
  return pane == BC_PANE_UPPER ? 0 : 1;
}

BcQuad
bc_geometry_get_pane (const BcGeometry *geometry, guint step, BcPane pane)
{
  double top = get_lane_top (geometry, bc_geometry_get_pane_row (pane));

  return (BcQuad){
    bc_geometry_project (geometry, step, top),
    bc_geometry_project (geometry, step + 1, top),
    bc_geometry_project (geometry, step + 1, top + geometry->row),
    bc_geometry_project (geometry, step, top + geometry->row),
  };
}

BcPoint
bc_geometry_get_footing (const BcGeometry *geometry, double column, double row)
{
  double on_deck = CLAMP (column, 0, geometry->length - 1);
  BcPoint footing = bc_geometry_project (geometry, on_deck + 0.5,
                                         get_lane_top (geometry, row) + 0.5 * geometry->row);

  /* On a bank, the figure stands clear of the edge, however narrow the panes are. */
  footing.x += (column - on_deck) * (0.5 * geometry->pitch + 0.62 * geometry->figure);
  return footing;
}
