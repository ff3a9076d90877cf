/* Reasons, for a player who is stuck or has fallen. They come from the clues in sight and the steps
 * tried, and never from the path. */

#pragma once

#include "core/logic/deduction.h"

typedef enum
{
  BC_HINT_DEDUCTION,
  BC_HINT_WRONG_MARK,    /* the clues refute it */
  BC_HINT_UNPROVED_MARK, /* nothing is left to work out, but Run would take it */

  /* Every step that Run would take is proved, and nothing is left to work out; or only by Cases or
   * Suppose, while running would push the fog back. */
  BC_HINT_RUN,
} BcHintKind;

typedef struct
{
  BcHintKind kind;
  BcFacts mark; /* the one side or joint that is wrong or unproved, as the player has it */

  /* For a wrong mark, it refutes the mark, or else is the first of several that do. If no trick
   * leads there, it has only its clues. */
  BcDeduction deduction;
  gboolean is_on_the_way; /* it is the first of several */
  gboolean is_in_fog;     /* some of the bridge is out of sight */
  guint32 guesses;        /* the steps whose marks are neither proved nor refuted */
} BcHint;

/* @tried has the true sides of the first steps. It takes no mark on trust. */
BcHint bc_hint_find (const BcClues *in_sight, BcSides tried, BcFacts firm_marks);

/* Whether the player has done what it leads to, or has rubbed out what it starts from or points at.
 * A hint to run has nothing more to say, so it always is. */
gboolean bc_hint_is_spent (const BcHint *hint, BcSides tried, BcFacts firm_marks);

/* The one clue that a fall at @step went against, or else as few as lead to that step. */
BcClueSet bc_hint_find_cause_of_fall (const BcClues *in_sight, guint step, BcSides steps_before);

/* What to say at the first press, and at the second. */
char *bc_hint_describe_place (const BcHint *hint);
char *bc_hint_explain (const BcHint *hint);

/* For a screen reader: the marks that are gone, and then those that are new. */
char *bc_hint_describe_change (BcFacts before, BcFacts after);
