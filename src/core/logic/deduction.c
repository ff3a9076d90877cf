#include "core/logic/deduction.h"

/* One more clue to take in is as hard as this many more paths to compare. */
#define CLUE_COST 2

typedef struct
{
  const BcClues *clues;
  BcSides known;
  guint32 wanted;
  BcDeduction easiest;
  guint lowest_cost;
} Search;

static BcPaths
list_paths (const BcDeduction *self, const BcClues *clues, guint n)
{
  BcChains chains = bc_chains_tie (clues, self->used);
  BcPaths paths;

  bc_paths_list (&paths, &chains, &clues->clue[self->board[n]]);
  bc_paths_narrow (&paths, self->known);
  return paths;
}

BcPaths
bc_deduction_list_paths (const BcDeduction *self, const BcClues *clues)
{
  return list_paths (self, clues, 0);
}

BcPaths
bc_deduction_list_fitting_paths (const BcDeduction *self, const BcClues *clues)
{
  BcPaths paths = list_paths (self, clues, 0);
  BcPaths others = list_paths (self, clues, self->n_boards - 1);

  bc_paths_meet (&paths, &others);
  return paths;
}

/* Returns FALSE if the last of them breaks. */
static gboolean
read_boards (const BcDeduction *self, const BcClues *clues, guint n_boards, BcSides *sides)
{
  gboolean holds = TRUE;
  BcSolver solver;

  bc_solver_init (&solver, clues, self->used);
  *sides = bc_chains_follow (&solver.chains, bc_sides_overlay (self->known, self->supposed));
  for (guint i = 0; i < n_boards; i++)
    holds = bc_solver_read (&solver, self->board[i], sides);

  return holds;
}

BcSides
bc_deduction_follow (const BcDeduction *self, const BcClues *clues, guint n_boards)
{
  BcSides sides;

  read_boards (self, clues, n_boards, &sides);
  return sides;
}

/* What its clues add. One that supposes finds its step's other side, or nothing. */
static BcSides
conclude (const BcDeduction *self, const BcClues *clues)
{
  BcSides sides;
  BcPaths paths;

  if (self->reason == BC_REASON_SUPPOSE)
    return read_boards (self, clues, self->n_boards, &sides)
               ? (BcSides){ 0 }
               : (BcSides){ self->supposed.steps, self->supposed.steps ^ self->supposed.uppers };
  if (self->reason == BC_REASON_LINKS)
    return bc_sides_cut (bc_deduction_follow (self, clues, 0), ~self->known.steps);

  paths = bc_deduction_list_fitting_paths (self, clues);
  return bc_sides_cut (bc_paths_get_agreement (&paths), ~self->known.steps);
}

/* Leaves out each link that @steps can be found without. */
static void
keep_needed (BcDeduction *self, const BcClues *clues, guint32 steps)
{
  for (BcClueSet left = self->used & bc_clues_get_links (clues); left != 0; left &= left - 1)
    {
      BcClueSet link = BC_CLUE_BIT (bc_lowest_bit (left));

      self->used ^= link;
      if ((conclude (self, clues).steps & steps) != steps)
        self->used ^= link;
    }
}

static guint
estimate_cost (const BcDeduction *self, const BcClues *clues)
{
  guint cost = CLUE_COST * bc_count_bits (self->used);

  if (self->reason == BC_REASON_ONE || self->reason == BC_REASON_TWO)
    cost += bc_deduction_list_paths (self, clues).n_paths;

  return cost;
}

/* @draft has its reason and its boards, and gets the links that it needs to find @steps. */
static void
consider (Search *search, BcDeduction draft, guint32 steps)
{
  guint cost;

  draft.known = search->known;
  draft.used = bc_clues_get_links (search->clues);
  for (guint i = 0; i < draft.n_boards; i++)
    draft.used |= BC_CLUE_BIT (draft.board[i]);

  if ((steps & search->wanted) == 0 || (conclude (&draft, search->clues).steps & steps) != steps)
    return;

  keep_needed (&draft, search->clues, steps);
  draft.found = conclude (&draft, search->clues);
  cost = estimate_cost (&draft, search->clues);

  if (cost < search->lowest_cost)
    {
      search->easiest = draft;
      search->lowest_cost = cost;
    }
}

static void
consider_each_step (Search *search, BcDeduction draft)
{
  for (guint step = 0; step < search->clues->length; step++)
    consider (search, draft, 1U << step);
}

static void
find_by_links (Search *search, const BcSolver *solver)
{
  for (guint step = 0; step < search->clues->length; step++)
    consider (search, (BcDeduction){ BC_REASON_LINKS },
              solver->chains.chain[step] & ~search->known.steps);
}

static void
find_by_one (Search *search, const BcSolver *solver)
{
  for (guint i = 0; i < solver->n_boards; i++)
    consider_each_step (
        search, (BcDeduction){ BC_REASON_ONE, .n_boards = 1, .board = { solver->board[i] } });
}

static void
find_by_two (Search *search, const BcSolver *solver)
{
  for (guint i = 0; i < solver->n_boards; i++)
    for (guint j = 0; j < solver->n_boards; j++)
      if (i != j && solver->paths[solver->board[i]].steps & solver->paths[solver->board[j]].steps)
        consider_each_step (search,
                            (BcDeduction){ BC_REASON_TWO, .n_boards = 2,
                                           .board = { solver->board[i], solver->board[j] } });
}

/* A supposition, part of the way to a broken clue. */
typedef struct
{
  BcDeduction draft;
  BcSides sides;
} Lead;

/* Reads one more board for each of @leads. Returns those that got further and still hold. */
static GArray *
extend_leads (Search *search, const BcSolver *solver, const GArray *leads)
{
  GArray *longer = g_array_new (FALSE, FALSE, sizeof (Lead));

  for (guint n = 0; n < leads->len; n++)
    for (guint i = 0; i < solver->n_boards; i++)
      {
        Lead lead = g_array_index (leads, Lead, n);
        guint32 before = lead.sides.steps;

        lead.draft.board[lead.draft.n_boards++] = solver->board[i];
        if (!bc_solver_read (solver, solver->board[i], &lead.sides))
          consider (search, lead.draft, lead.draft.supposed.steps);
        else if (lead.sides.steps != before)
          g_array_append_val (longer, lead);
      }

  return longer;
}

/* All leads grow together, so the first to break a clue is the shortest. */
static void
find_by_supposing (Search *search, const BcSolver *solver)
{
  GArray *leads = g_array_new (FALSE, FALSE, sizeof (Lead));

  for (guint32 left = search->wanted; left != 0; left &= left - 1)
    for (int pane = 0; pane < BC_N_PANES; pane++)
      {
        Lead lead = { { BC_REASON_SUPPOSE } };

        bc_sides_set (&lead.draft.supposed, bc_lowest_bit (left), pane);
        lead.sides = bc_chains_follow (&solver->chains,
                                       bc_sides_overlay (search->known, lead.draft.supposed));
        if (bc_solver_breaks (solver, lead.sides))
          g_array_append_val (leads, lead);
      }

  while (leads->len > 0 && search->easiest.reason == BC_REASON_NONE)
    {
      g_autoptr (GArray) shorter = leads;

      leads = extend_leads (search, solver, shorter);
    }

  g_array_unref (leads);
}

BcDeduction
bc_deduction_find (const BcClues *clues, BcSides known, guint32 wanted)
{
  static void (*const ways[]) (Search *, const BcSolver *) = {
    find_by_links,
    find_by_one,
    find_by_two,
    find_by_supposing,
  };
  Search search = { clues, known, wanted & BC_FIRST_STEPS (clues->length) & ~known.steps,
                    .lowest_cost = G_MAXUINT };
  BcSolver solver;

  bc_solver_init (&solver, clues, bc_clues_get_all (clues));
  for (gsize i = 0; i < G_N_ELEMENTS (ways) && search.easiest.reason == BC_REASON_NONE; i++)
    ways[i](&search, &solver);

  return search.easiest;
}
