#include "core/logic/paths.h"

BcChains
bc_chains_tie (const BcClues *clues, BcClueSet usable)
{
  BcChains chains = { 0 };

  for (guint step = 0; step < BC_MAX_LENGTH; step++)
    chains.chain[step] = 1U << step;

  for (BcClueSet left = usable; left != 0; left &= left - 1)
    {
      const BcClue *link = &clues->clue[bc_lowest_bit (left)];
      guint32 joined = chains.chain[link->first] | chains.chain[link->last];

      if (bc_clue_is_board (link))
        continue;

      if (!bc_clue_allows (link, chains.uppers))
        chains.uppers ^= chains.chain[link->last];
      for (guint32 steps = joined; steps != 0; steps &= steps - 1)
        chains.chain[bc_lowest_bit (steps)] = joined;
    }

  return chains;
}

BcSides
bc_chains_follow (const BcChains *chains, BcSides known)
{
  for (guint32 left = known.steps; left != 0;)
    {
      guint step = bc_lowest_bit (left);
      guint32 chain = chains->chain[step];
      gboolean is_turned = ((chains->uppers ^ known.uppers) >> step & 1) != 0;

      known.steps |= chain;
      known.uppers |= chain & (is_turned ? ~chains->uppers : chains->uppers);
      left &= ~chain;
    }

  return known;
}

void
bc_paths_list (BcPaths *paths, const BcChains *chains, const BcClue *board)
{
  guint32 under[BC_MAX_CLUE_STEPS];
  guint32 uppers = chains->uppers;
  guint n_under = 0;

  paths->steps = 0;
  paths->n_paths = 0;
  for (guint step = board->first; step <= board->last; step++)
    if ((paths->steps >> step & 1) == 0)
      {
        under[n_under++] = chains->chain[step];
        paths->steps |= chains->chain[step];
      }

  /* In the order of a Gray code, each way is the last with one chain turned over. */
  for (guint way = 0; way < 1U << n_under; way++)
    {
      if (way > 0)
        uppers ^= under[bc_lowest_bit (way)];
      if (bc_clue_allows (board, uppers))
        paths->uppers[paths->n_paths++] = uppers & paths->steps;
    }
}

void
bc_paths_narrow (BcPaths *paths, BcSides known)
{
  guint n_kept = 0;

  for (guint i = 0; i < paths->n_paths; i++)
    if (((paths->uppers[i] ^ known.uppers) & known.steps & paths->steps) == 0)
      paths->uppers[n_kept++] = paths->uppers[i];

  paths->n_paths = n_kept;
}

void
bc_paths_meet (BcPaths *paths, const BcPaths *other)
{
  guint32 shared = paths->steps & other->steps;
  guint n_kept = 0;

  for (guint i = 0; i < paths->n_paths; i++)
    for (guint j = 0; j < other->n_paths; j++)
      if (((paths->uppers[i] ^ other->uppers[j]) & shared) == 0)
        {
          paths->uppers[n_kept++] = paths->uppers[i];
          break;
        }

  paths->n_paths = n_kept;
}

BcSides
bc_paths_get_agreement (const BcPaths *paths)
{
  guint32 ever_up = 0;
  guint32 ever_down = 0;

  for (guint i = 0; i < paths->n_paths; i++)
    {
      ever_up |= paths->uppers[i];
      ever_down |= ~paths->uppers[i];
    }

  return (BcSides){ paths->steps & (ever_up ^ ever_down), ever_up & ~ever_down };
}
