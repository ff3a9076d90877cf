/* Start from rows of boards and every joint, then take away each clue that the solver can do
 * without. Links go first, because boards make the better puzzle. Few puzzles come out deep, so
 * that is tried many times.
 *
 * Players share bridges and compare times. No constant in this file, nor the order in which it
 * draws numbers, may ever change.
 */

#include "core/logic/generator.h"

#define MIN_BOARD_STEPS 3

/* A board is drawn this many times, until it leaves something to work out. */
#define N_DRAWS 4

/* The tries are this number over the square of the length, which is about what one try costs. */
#define SIGNS_EFFORT 14000
#define ALL_KINDS_EFFORT 50000

typedef struct
{
  BcBridge bridge;
  BcGrade grade;
  BcMethod method;
  guint64 state;
  BcClues clues;
} Maker;

/* A number below @bound, by SplitMix64. GRand makes no promise to stay the same. */
static guint
draw (Maker *maker, guint bound)
{
  guint64 z = maker->state += G_GUINT64_CONSTANT (0x9E3779B97F4A7C15);

  z = (z ^ z >> 30) * G_GUINT64_CONSTANT (0xBF58476D1CE4E5B9);
  z = (z ^ z >> 27) * G_GUINT64_CONSTANT (0x94D049BB133111EB);
  return (guint) ((z ^ z >> 31) % bound);
}

static void
add (Maker *maker, BcClueKind kind, guint first, guint last)
{
  if (!bc_clues_add (&maker->clues, bc_clue_make (kind, first, last, maker->bridge.uppers)))
    g_assert_not_reached ();
}

/* It allows only the straight path, or only the one that switches at every step. */
static gboolean
is_dull (const BcClue *board)
{
  guint32 switching = board->kind == BC_CLUE_SIGN ? 0 : 0x55555555;

  return bc_clue_allows (board, 0) || bc_clue_allows (board, ~0U)
         || bc_clue_allows (board, switching);
}

/* Adds a board that is not dull and does not end at @other_end, if it finds one. Returns the step
 * after it. Only signs tell up from down, so they are the commonest. */
static guint
add_board (Maker *maker, guint first, guint other_end)
{
  static const BcClueKind kinds[] = {
    BC_CLUE_SIGN,   BC_CLUE_SIGN,     BC_CLUE_SIGN,     BC_CLUE_ZIGZAG,
    BC_CLUE_ZIGZAG, BC_CLUE_STRAIGHT, BC_CLUE_STRAIGHT,
  };
  gboolean has_all_kinds = bc_grade_get_info (maker->grade)->has_all_kinds;
  BcClue board;

  for (guint i = 0; i < N_DRAWS; i++)
    {
      guint size = BC_MAX_CLUE_STEPS - draw (maker, BC_MAX_CLUE_STEPS - MIN_BOARD_STEPS + 1);
      BcClueKind kind = has_all_kinds ? kinds[draw (maker, G_N_ELEMENTS (kinds))] : BC_CLUE_SIGN;

      board = bc_clue_make (kind, first, MIN (first + size, maker->bridge.length) - 1,
                            maker->bridge.uppers);
      if (!is_dull (&board) && board.last + 1 != other_end)
        break;
    }

  add (maker, board.kind, board.first, board.last);
  return board.last + 1;
}

/* Two rows of them, so that the picture needs no more. */
static void
add_ropes (Maker *maker)
{
  for (guint row = 0; row < 2; row++)
    for (guint first = draw (maker, 4); first < maker->bridge.length;)
      {
        guint last = first + 2 + draw (maker, BC_MAX_CLUE_STEPS - 2);

        if (last < maker->bridge.length)
          add (maker, BC_CLUE_ROPE, first, last);
        first = last + 1 + draw (maker, 4);
      }
}

/* Each row has boards end to end, so no more of them cover a step than there are rows. A sign may
 * be cut to two steps by the far bank; another board would then only be a joint. */
static void
lay_out (Maker *maker)
{
  const BcGradeInfo *info = bc_grade_get_info (maker->grade);
  guint length = maker->bridge.length;
  guint n_rows = maker->method >= BC_METHOD_TWO ? 2 : 1;
  guint row_ends[2] = { 0 };

  maker->clues = (BcClues){ .length = length, .sight = info->sight };

  for (guint step = 0; step + 1 < length; step++)
    {
      for (guint row = 0; row < n_rows; row++)
        if (row_ends[row] == step && (!info->has_all_kinds || step + MIN_BOARD_STEPS <= length))
          row_ends[row] = add_board (maker, step, row_ends[1 - row]);

      add (maker, BC_CLUE_JOINT, step, step + 1);
    }

  if (info->has_all_kinds)
    add_ropes (maker);
}

/* One pass is enough: a clue that is needed now is needed all the more when others have gone. */
static BcClueSet
thin_out (Maker *maker, BcClueSet kept, BcClueSet candidates)
{
  guint left[BC_MAX_CLUES];
  guint n_left = 0;

  for (; candidates != 0; candidates &= candidates - 1)
    left[n_left++] = bc_lowest_bit (candidates);

  for (; n_left > 0; n_left--)
    {
      guint pick = draw (maker, n_left);

      if (bc_solve_finishes (&maker->clues, kept & ~BC_CLUE_BIT (left[pick]), maker->method))
        kept &= ~BC_CLUE_BIT (left[pick]);
      left[pick] = left[n_left - 1];
    }

  return kept;
}

static BcClues
put_in_order (const BcClues *all, BcClueSet kept)
{
  BcClues puzzle = { .length = all->length, .sight = all->sight };

  for (guint step = 0; step < all->length; step++)
    for (guint i = 0; i < all->n_clues; i++)
      if (kept & BC_CLUE_BIT (i)
          && (all->sight > 0 ? all->clue[i].last : all->clue[i].first) == step)
        bc_clues_add (&puzzle, all->clue[i]);

  return puzzle;
}

static BcClues
make_puzzle (Maker *maker)
{
  const BcClues *all = &maker->clues;
  BcClueSet links;
  BcClueSet kept;

  /* With every joint, any sign over an odd number of steps gives the path. */
  do
    lay_out (maker);
  while (!bc_solve_finishes (all, bc_clues_get_all (all), maker->method));

  links = bc_clues_get_links (all);
  kept = thin_out (maker, bc_clues_get_all (all), links);
  return put_in_order (all, thin_out (maker, kept, bc_clues_get_all (all) & ~links));
}

static gboolean
has_dull_board (const BcClues *puzzle)
{
  for (guint i = 0; i < puzzle->n_clues; i++)
    if (bc_clue_is_board (&puzzle->clue[i]) && is_dull (&puzzle->clue[i]))
      return TRUE;

  return FALSE;
}

/* Depth counts for most. With signs alone, it is all that counts, and only on a long bridge. */
static guint
count_flaws (const Maker *maker, const BcClues *puzzle)
{
  if (!bc_grade_get_info (maker->grade)->has_all_kinds)
    return puzzle->length >= BC_DEEP_LENGTH && !bc_grade_needs_its_method (maker->grade, puzzle);

  return 2U * !bc_grade_needs_its_method (maker->grade, puzzle) + (guint) has_dull_board (puzzle);
}

BcClues
bc_clues_generate (BcBridge bridge, BcGrade grade)
{
  Maker maker = { bridge, grade, bc_grade_get_method (grade, bridge.length),
                  (guint64) grade << 32 | bc_bridge_to_number (bridge) };
  guint effort = bc_grade_get_info (grade)->has_all_kinds ? ALL_KINDS_EFFORT : SIGNS_EFFORT;
  guint cost = MAX (bridge.length * bridge.length, BC_DEEP_LENGTH * BC_DEEP_LENGTH);
  guint fewest = G_MAXUINT;
  BcClues best = { 0 };

  for (guint spent = 0; spent <= effort && fewest > 0; spent += cost)
    {
      BcClues puzzle = make_puzzle (&maker);
      guint flaws = count_flaws (&maker, &puzzle);

      if (flaws <= fewest)
        {
          best = puzzle;
          fewest = flaws;
        }
    }

  return best;
}
