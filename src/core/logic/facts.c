#include "core/logic/facts.h"

gboolean
bc_sides_has (BcSides sides, guint step)
{
  return (sides.steps >> step & 1) != 0;
}

gboolean
bc_sides_is (BcSides sides, guint step, BcPane pane)
{
  return bc_sides_has (sides, step) && (sides.uppers >> step & 1) == pane;
}

void
bc_sides_set (BcSides *sides, guint step, BcPane pane)
{
  bc_sides_unset (sides, step);
  sides->steps |= 1U << step;
  sides->uppers |= (guint32) pane << step;
}

void
bc_sides_unset (BcSides *sides, guint step)
{
  sides->steps &= ~(1U << step);
  sides->uppers &= ~(1U << step);
}

gboolean
bc_sides_equal (BcSides a, BcSides b)
{
  return a.steps == b.steps && a.uppers == b.uppers;
}

BcSides
bc_sides_cut (BcSides sides, guint32 steps)
{
  return (BcSides){ sides.steps & steps, sides.uppers & steps };
}

BcSides
bc_sides_overlay (BcSides under, BcSides over)
{
  return (BcSides){ under.steps | over.steps, (under.uppers & ~over.steps) | over.uppers };
}

static BcFacts
cut (BcFacts facts, guint32 steps, guint32 places)
{
  return (BcFacts){ bc_sides_cut (facts.sides, steps),
                    { facts.joints.places & places, facts.joints.opposite & places } };
}

BcJoints
bc_joints_between (BcSides sides)
{
  guint32 places = sides.steps & sides.steps >> 1;

  return (BcJoints){ places, (sides.uppers ^ sides.uppers >> 1) & places };
}

gboolean
bc_facts_are_none (BcFacts facts)
{
  return facts.sides.steps == 0 && facts.joints.places == 0;
}

gboolean
bc_facts_equal (BcFacts a, BcFacts b)
{
  return bc_sides_equal (a.sides, b.sides) && a.joints.places == b.joints.places
         && a.joints.opposite == b.joints.opposite;
}

BcFacts
bc_facts_at (BcFacts facts, BcFacts other)
{
  return cut (facts, other.sides.steps, other.joints.places);
}

BcFacts
bc_facts_without (BcFacts facts, BcFacts other)
{
  return cut (facts, ~other.sides.steps, ~other.joints.places);
}

BcFacts
bc_facts_shared (BcFacts a, BcFacts b)
{
  return cut (bc_facts_at (a, b), ~(a.sides.uppers ^ b.sides.uppers),
              ~(a.joints.opposite ^ b.joints.opposite));
}

BcFacts
bc_facts_overlay (BcFacts under, BcFacts over)
{
  BcJoints rest = bc_facts_without (under, over).joints;

  return (BcFacts){ bc_sides_overlay (under.sides, over.sides),
                    { rest.places | over.joints.places, rest.opposite | over.joints.opposite } };
}

BcFacts
bc_facts_reverse (BcFacts facts)
{
  facts.sides.uppers ^= facts.sides.steps;
  facts.joints.opposite ^= facts.joints.places;
  return facts;
}
