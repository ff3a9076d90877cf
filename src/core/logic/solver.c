#include "core/logic/solver.h"

/* Steps that joints tie together. It can lie in two ways: as in `uppers`, or the other way up. */
typedef struct
{
  guint32 steps;
  guint32 uppers;
} Chain;

/* What the joints make of the steps fixed so far. */
typedef struct
{
  BcSketch known;
  guint n_loose;
  Chain loose[BC_MAX_LENGTH]; /* the chains that have no fixed step */
} Ties;

static void
add_chain (Ties *ties, Chain chain)
{
  guint32 anchors = chain.steps & ties->known.steps;

  if (anchors == 0)
    {
      ties->loose[ties->n_loose++] = chain;
      return;
    }

  ties->known.steps |= chain.steps;
  ties->known.uppers |= ((chain.uppers ^ ties->known.uppers) & anchors) == 0
                            ? chain.uppers
                            : chain.steps ^ chain.uppers;
}

static Ties
tie (const BcClues *clues, BcClueSet used, BcSketch known)
{
  Ties ties = { known };
  Chain chain = { 0 };
  guint32 joined = 0;
  guint32 switches = 0;
  guint32 side = 0;

  for (guint i = 0; i < clues->n_clues; i++)
    if (used & BC_CLUE_BIT (i) && !clues->clue[i].is_sign)
      {
        joined |= 1U << clues->clue[i].first;
        switches |= clues->clue[i].value << clues->clue[i].first;
      }

  for (guint step = 0; step < clues->length; step++)
    {
      chain.steps |= 1U << step;
      chain.uppers |= side << step;
      side ^= switches >> step & 1;

      if ((joined >> step & 1) == 0)
        {
          add_chain (&ties, chain);
          chain = (Chain){ 0 };
        }
    }

  return ties;
}

static gboolean
has_uppers (guint32 uppers, guint count)
{
  return (guint) __builtin_popcount (uppers) == count;
}

/* Tries every way to lay the loose chains that the signs cover. They may be the same sign. */
static BcSketch
try_signs (const Ties *ties, const BcClue *one, const BcClue *other)
{
  guint32 under_one = bc_clue_get_steps (one);
  guint32 under_other = bc_clue_get_steps (other);
  guint32 chains[BC_MAX_LENGTH];
  BcSketch path = ties->known;
  guint32 ever_up = 0;
  guint32 ever_down = 0;
  guint n_chains = 0;

  for (guint i = 0; i < ties->n_loose; i++)
    if (ties->loose[i].steps & (under_one | under_other))
      {
        chains[n_chains++] = ties->loose[i].steps;
        path.steps |= ties->loose[i].steps;
        path.uppers |= ties->loose[i].uppers;
      }

  /* In the order of a Gray code, each way is the last with one chain turned over. */
  for (guint way = 0; way < 1U << n_chains; way++)
    {
      if (way > 0)
        path.uppers ^= chains[__builtin_ctz (way)];

      if (has_uppers (path.uppers & under_one, one->value)
          && has_uppers (path.uppers & under_other, other->value))
        {
          ever_up |= path.uppers;
          ever_down |= ~path.uppers;
        }
    }

  path.steps &= ever_up ^ ever_down;
  path.uppers = ever_up & path.steps;
  return path;
}

/* Two signs say more together than apart only if one loose chain lies under both. */
static gboolean
are_linked (const Ties *ties, const BcClue *one, const BcClue *other)
{
  guint32 under_one = bc_clue_get_steps (one);
  guint32 under_other = bc_clue_get_steps (other);

  for (guint i = 0; i < ties->n_loose; i++)
    if (ties->loose[i].steps & under_one && ties->loose[i].steps & under_other)
      return TRUE;

  return FALSE;
}

/* Fills @signs with the indices of those in @set, and returns how many there are. */
static guint
list_signs (const BcClues *clues, BcClueSet set, guint *signs)
{
  guint n_signs = 0;

  for (guint i = 0; i < clues->n_clues; i++)
    if (set & BC_CLUE_BIT (i) && clues->clue[i].is_sign)
      signs[n_signs++] = i;

  return n_signs;
}

BcSketch
bc_solver_deduce (const BcClues *clues, BcClueSet used, BcSketch known)
{
  Ties ties = tie (clues, used, known);
  guint signs[BC_MAX_CLUES];
  guint n_signs = list_signs (clues, used, signs);

  return n_signs > 0 ? try_signs (&ties, &clues->clue[signs[0]], &clues->clue[signs[n_signs - 1]])
                     : ties.known;
}

BcClueSet
bc_solver_advance (const BcClues *clues, BcClueSet usable, BcSketch *known)
{
  Ties ties = tie (clues, usable, *known);
  guint signs[BC_MAX_CLUES];
  guint n_signs = list_signs (clues, usable, signs);
  guint reach = clues->length >= BC_OVERLAP_LENGTH ? n_signs : 1;
  BcClueSet joints = usable;

  for (guint i = 0; i < n_signs; i++)
    joints &= ~BC_CLUE_BIT (signs[i]);

  if (ties.known.steps != known->steps)
    {
      *known = ties.known;
      return joints;
    }

  /* Each sign with itself comes first, and then with those further and further from it. */
  for (guint apart = 0; apart < reach; apart++)
    for (guint i = 0; i + apart < n_signs; i++)
      {
        const BcClue *one = &clues->clue[signs[i]];
        const BcClue *other = &clues->clue[signs[i + apart]];
        BcSketch found = are_linked (&ties, one, other) ? try_signs (&ties, one, other) : *known;

        if (found.steps & ~known->steps)
          {
            *known = found;
            return joints | BC_CLUE_BIT (signs[i]) | BC_CLUE_BIT (signs[i + apart]);
          }
      }

  return 0;
}

BcSketch
bc_solver_solve (const BcClues *clues, BcClueSet usable, BcSketch known, gboolean *used_pair)
{
  guint signs[BC_MAX_CLUES];
  gboolean paired = FALSE;
  BcClueSet used;

  while ((used = bc_solver_advance (clues, usable, &known)) != 0)
    paired |= list_signs (clues, used, signs) == 2;

  if (used_pair != NULL)
    *used_pair = paired;
  return known;
}
