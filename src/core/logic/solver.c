#include "core/logic/solver.h"

#include "core/logic/paths.h"

/* Some of a puzzle's clues, ready to reason with. */
typedef struct
{
  BcChains chains;
  guint32 steps; /* that any of them speaks of */
  guint n_boards;
  guint board[BC_MAX_CLUES];   /* the index of each among the puzzle's clues */
  BcPaths paths[BC_MAX_CLUES]; /* that each allows, by that index */
} Solver;

static void
solver_init (Solver *self, const BcClues *clues, BcClueSet usable)
{
  self->chains = bc_chains_tie (clues, usable);
  self->steps = 0;
  self->n_boards = 0;

  for (guint i = 0; i < clues->n_clues; i++)
    if (usable & BC_CLUE_BIT (i) && bc_clue_is_board (&clues->clue[i]))
      {
        bc_paths_list (&self->paths[i], &self->chains, &clues->clue[i]);
        self->board[self->n_boards++] = i;
        self->steps |= self->paths[i].steps;
      }
}

/* One use of the method One. @known must have followed the links. Returns FALSE if no path fits. */
static gboolean
read_board (const Solver *self, guint board, BcSides *known)
{
  BcPaths paths = self->paths[board];

  bc_paths_narrow (&paths, *known);
  *known = bc_sides_overlay (*known, bc_paths_get_agreement (&paths));
  return paths.n_paths > 0;
}

/* A board is read again only once one of its steps has been fixed. At first, @news are those that
 * no board has been read with. Returns FALSE if a clue breaks. */
static gboolean
repeat_one (const Solver *self, BcSides *known, guint32 news)
{
  while (news != 0)
    {
      guint32 before = known->steps;

      for (guint i = 0; i < self->n_boards; i++)
        if (self->paths[self->board[i]].steps & news && !read_board (self, self->board[i], known))
          return FALSE;

      news = known->steps & ~before;
    }

  return TRUE;
}

/* Two boards say more together than apart only if they share a step that is still open. */
static BcSides
read_pair (const Solver *self, guint i, guint j, BcSides known)
{
  BcPaths one;
  BcPaths other;

  if ((self->paths[self->board[i]].steps & self->paths[self->board[j]].steps & ~known.steps) == 0)
    return known;

  one = self->paths[self->board[i]];
  other = self->paths[self->board[j]];
  bc_paths_narrow (&one, known);
  bc_paths_narrow (&other, known);
  bc_paths_meet (&one, &other);
  bc_paths_meet (&other, &one);

  known = bc_sides_overlay (known, bc_paths_get_agreement (&one));
  return bc_sides_overlay (known, bc_paths_get_agreement (&other));
}

/* This and the next stop at the first use that adds to @known. */
static BcSides
use_two (const Solver *self, BcSides known)
{
  BcSides found = known;

  for (guint i = 0; i < self->n_boards; i++)
    for (guint j = i + 1; j < self->n_boards && found.steps == known.steps; j++)
      found = read_pair (self, i, j, known);

  return found;
}

static BcSides
use_suppose (const Solver *self, BcSides known)
{
  for (guint32 left = self->steps & ~known.steps; left != 0;)
    {
      guint32 chain = self->chains.chain[bc_lowest_bit (left)];
      const BcSides ways[] = { { chain, chain & self->chains.uppers },
                               { chain, chain & ~self->chains.uppers } };

      for (guint way = 0; way < G_N_ELEMENTS (ways); way++)
        {
          BcSides supposed = bc_sides_overlay (known, ways[way]);

          if (!repeat_one (self, &supposed, chain))
            return bc_sides_overlay (known, ways[1 - way]);
        }

      left &= ~chain;
    }

  return known;
}

static BcSides
repeat (const Solver *self, BcSides known, BcMethod method)
{
  guint32 news = self->steps;

  known = bc_chains_follow (&self->chains, known);
  while (news != 0)
    {
      guint32 stuck_at;

      repeat_one (self, &known, news);
      stuck_at = known.steps;

      if (method >= BC_METHOD_TWO)
        known = use_two (self, known);
      if (method >= BC_METHOD_SUPPOSE && known.steps == stuck_at)
        known = use_suppose (self, known);
      news = known.steps & ~stuck_at;
    }

  return known;
}

BcSides
bc_solve (const BcClues *clues, BcClueSet usable, BcSides known, BcMethod method)
{
  Solver solver;

  solver_init (&solver, clues, usable);
  return repeat (&solver, known, method);
}

gboolean
bc_solve_finishes (const BcClues *clues, BcClueSet usable, BcMethod method)
{
  BcSides known = { 0 };
  BcClueSet seen = 0;

  for (;;)
    {
      guint n_walked = bc_lowest_bit (~known.steps);
      BcClueSet in_sight = usable & bc_clues_get_in_sight (clues, n_walked);

      if (n_walked == clues->length || in_sight == seen)
        return n_walked == clues->length;

      seen = in_sight;
      known = bc_solve (clues, seen, known, method);
    }
}

gboolean
bc_solve_finishes_with_one_pair (const BcClues *clues)
{
  Solver solver;
  BcSides stuck;

  solver_init (&solver, clues, bc_clues_get_all (clues));
  stuck = repeat (&solver, (BcSides){ 0 }, BC_METHOD_ONE);

  for (guint i = 0; i < solver.n_boards; i++)
    for (guint j = i; j < solver.n_boards; j++)
      if (repeat (&solver, read_pair (&solver, i, j, stuck), BC_METHOD_ONE).steps
          == BC_FIRST_STEPS (clues->length))
        return TRUE;

  return FALSE;
}
