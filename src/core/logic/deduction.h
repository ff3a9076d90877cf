/* The easiest thing that can be worked out next, with just the clues that it needs. */

#pragma once

#include "core/logic/solver.h"

/* From the easiest on. */
typedef enum
{
  BC_REASON_NONE,
  BC_REASON_LINKS, /* they carry a known side along */
  BC_REASON_ONE,
  BC_REASON_TWO,
  BC_REASON_SUPPOSE,
} BcReason;

/* Each use of a board but the last fixes a step. */
#define BC_MAX_READINGS BC_MAX_LENGTH

typedef struct
{
  BcReason reason;
  BcClueSet used;
  BcSides known; /* what it starts from */
  BcSides found; /* what it adds */

  /* The indices of its boards. To suppose is to read them in this order, until the last breaks. */
  guint n_boards;
  guint board[BC_MAX_READINGS];
  BcSides supposed; /* one step */
} BcDeduction;

/* One that finds some of the @wanted steps. Its reason is NONE if no single use of a method does.
 */
BcDeduction bc_deduction_find (const BcClues *clues, BcSides known, guint32 wanted);

/* What is known or supposed once its first @n_boards have been read. */
BcSides bc_deduction_follow (const BcDeduction *self, const BcClues *clues, guint n_boards);

/* For One and Two: the paths that its first board allows, given its links and what it starts from;
 * and those of them that its second allows too. What it finds is where these agree. */
BcPaths bc_deduction_list_paths (const BcDeduction *self, const BcClues *clues);
BcPaths bc_deduction_list_fitting_paths (const BcDeduction *self, const BcClues *clues);
