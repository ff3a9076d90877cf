#include "core/logic/position.h"

static void
join (BcPosition *self, guint32 steps)
{
  if (steps & self->facts.sides.steps)
    self->facts.sides.steps |= steps;
  for (guint32 left = steps; left != 0; left &= left - 1)
    self->chains.chain[bc_lowest_bit (left)] = steps;
}

static void
tie (BcPosition *self, guint a, guint b, gboolean are_opposite)
{
  BcChains *chains = &self->chains;

  if (chains->chain[a] == chains->chain[b])
    return;

  if (((chains->uppers >> a ^ chains->uppers >> b) & 1) != (guint) are_opposite)
    chains->uppers ^= chains->chain[bc_sides_has (self->facts.sides, b) ? a : b];
  join (self, chains->chain[a] | chains->chain[b]);
}

static void
read_facts (BcPosition *self)
{
  guint32 uppers = self->chains.uppers;
  guint32 places = 0;

  for (guint step = 0; step < BC_MAX_LENGTH; step++)
    places |= self->chains.chain[step] >> 1 & 1U << step;

  self->facts.sides.uppers = uppers & self->facts.sides.steps;
  self->facts.joints = (BcJoints){ places, (uppers ^ uppers >> 1) & places };
}

BcPosition
bc_position_make (const BcClues *clues, BcClueSet usable, BcFacts known)
{
  return bc_position_with (&(BcPosition){ bc_chains_tie (clues, usable) }, known);
}

BcPosition
bc_position_with (const BcPosition *self, BcFacts facts)
{
  BcPosition next = *self;
  BcSides sides;

  for (guint32 left = facts.joints.places; left != 0; left &= left - 1)
    {
      guint place = bc_lowest_bit (left);

      tie (&next, place, place + 1, (facts.joints.opposite >> place & 1) != 0);
    }

  read_facts (&next);
  sides = bc_chains_follow (&next.chains, bc_sides_overlay (next.facts.sides, facts.sides));
  next.chains.uppers = (next.chains.uppers & ~sides.steps) | sides.uppers;
  next.facts.sides = sides;
  join (&next, sides.steps);
  read_facts (&next);
  return next;
}

guint32
bc_position_get_alike (const BcPosition *self, guint step)
{
  guint32 uppers = self->chains.uppers;

  return self->chains.chain[step] & (uppers >> step & 1 ? uppers : ~uppers);
}

guint32
bc_position_get_opposite (const BcPosition *self, guint step)
{
  return self->chains.chain[step] & ~bc_position_get_alike (self, step);
}

BcFacts
bc_position_relate (const BcPosition *self, guint a, guint b, gboolean are_opposite)
{
  BcPosition next = *self;
  guint32 between, places;
  BcFacts news;

  tie (&next, a, b, are_opposite);
  read_facts (&next);
  news = bc_facts_without (next.facts, self->facts);
  between = news.joints.places & ((1U << b) - (1U << a));
  places = between != 0 ? between : news.joints.places;

  /* One side or joint is enough, as the chains give the rest. */
  if (news.sides.steps != 0 && b > a + 1)
    return (BcFacts){ bc_sides_cut (news.sides, 1U << a | 1U << b) };
  return bc_facts_at (news, (BcFacts){ .joints.places = places & -places });
}
