/* What is known of a path, or thought to be: the sides of some steps, and some joints. */

#pragma once

#include "core/bridge.h"

/* A path of which only some steps have a side. */
typedef struct
{
  guint32 steps;  /* a bit for each that has one */
  guint32 uppers; /* and for each of those whose side is the upper */
} BcSides;

gboolean bc_sides_has (BcSides sides, guint step);
gboolean bc_sides_is (BcSides sides, guint step, BcPane pane);
void bc_sides_set (BcSides *sides, guint step, BcPane pane);
void bc_sides_unset (BcSides *sides, guint step);
gboolean bc_sides_equal (BcSides a, BcSides b);

/* What @sides has at @steps. */
BcSides bc_sides_cut (BcSides sides, guint32 steps);

/* The sides of @over, and where it has none, those of @under. */
BcSides bc_sides_overlay (BcSides under, BcSides over);

/* The places between neighbours. Bit n is the one between steps n and n + 1. */
typedef struct
{
  guint32 places;   /* a bit for each that has a joint */
  guint32 opposite; /* and for each of those whose steps are on opposite sides */
} BcJoints;

/* The joints between those neighbours that both have a side. */
BcJoints bc_joints_between (BcSides sides);

typedef struct
{
  BcSides sides;
  BcJoints joints;
} BcFacts;

gboolean bc_facts_are_none (BcFacts facts);
gboolean bc_facts_equal (BcFacts a, BcFacts b);

/* What @facts has at the steps and places where @other has anything, or where it has nothing. */
BcFacts bc_facts_at (BcFacts facts, BcFacts other);
BcFacts bc_facts_without (BcFacts facts, BcFacts other);

/* What both have. */
BcFacts bc_facts_shared (BcFacts a, BcFacts b);

/* All of @over, and where it has nothing, @under. */
BcFacts bc_facts_overlay (BcFacts under, BcFacts over);

/* The other side of each step, and the other joint at each place. */
BcFacts bc_facts_reverse (BcFacts facts);
