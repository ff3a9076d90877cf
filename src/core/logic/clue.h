/* The clues of the Logic way, and what they say of a path that is partly known. */

#pragma once

#include "core/bridge.h"

#define BC_MIN_SIGN_STEPS 2
#define BC_MAX_SIGN_STEPS 6

/* From this length, signs may lie two deep, and may have to be read two at a time. */
#define BC_OVERLAP_LENGTH 10

/* Two rows of the shortest signs, and every joint. */
#define BC_MAX_CLUES (2 * BC_MAX_LENGTH)

/* A sign counts the upper panes that hold among its steps. A joint lies between two. */
typedef struct
{
  gboolean is_sign;
  guint first, last; /* steps, counting from 0 */
  guint value;       /* a sign's count; for a joint, 1 if the path switches sides and 0 if not */
} BcClue;

/* In the order of their first steps. */
typedef struct
{
  guint length; /* of the bridge */
  guint n_clues;
  BcClue clue[BC_MAX_CLUES];
} BcClues;

/* Some of the clues: bit n stands for clue n. */
typedef guint64 BcClueSet;

#define BC_CLUE_BIT(n) ((BcClueSet) 1 << (n))

typedef enum
{
  BC_VERDICT_OPEN,
  BC_VERDICT_SATISFIED, /* all of its steps have a side, and they fit */
  BC_VERDICT_BROKEN,    /* no sides for the other steps would fit */
} BcVerdict;

/* A bit for each of its steps. */
guint32 bc_clue_get_steps (const BcClue *clue);

BcVerdict bc_clue_judge (const BcClue *clue, BcSketch sketch);

/* Such as "Steps 1 and 2: same side", translated. */
char *bc_clue_to_string (const BcClue *clue);

BcClueSet bc_clues_get_all (const BcClues *clues);
BcClueSet bc_clues_get_touching (const BcClues *clues, guint step);
