/* The easiest thing that can be worked out next, with just the clues and marks that it needs. */

#pragma once

#include "core/logic/trick.h"

/* No board allows more paths than this. */
#define BC_MAX_CASES 24

typedef struct
{
  BcTrick trick;
  const char *reason; /* untranslated; NULL, like all the rest, if nothing can be worked out */

  /* What the reason points at, and what those alone prove. */
  BcClueSet used;
  BcFacts given;
  BcFacts told;

  /* What to pencil: that, and the sides that links and known joints carry it on to. It has no joint
   * between two steps that have sides by then. */
  BcFacts found;

  /* For Cases: the paths that fit, all over the same steps. */
  guint n_cases;
  BcSides cases[BC_MAX_CASES];
  gboolean has_mirrors; /* each path also stands for its mirror image */

  /* For Suppose. */
  BcSides supposed; /* one step */
  BcSides follows;
  guint broken; /* the index of a clue */
} BcDeduction;

/* Here and below, @known must be true. */
BcDeduction bc_deduction_find (const BcClues *clues, BcFacts known);

/* With no trick past @hardest. */
BcDeduction bc_deduction_find_up_to (const BcClues *clues, BcFacts known, BcTrick hardest);

/* One that settles a step or place that @wanted has, and that tells just that. */
BcDeduction bc_deduction_find_for (const BcClues *clues, BcFacts known, BcTrick hardest,
                                   BcFacts wanted);

/* Such as "Count: this sign has all its upper panes, so the rest are down.", translated. */
char *bc_deduction_explain (const BcDeduction *self);
