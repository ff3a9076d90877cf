/* The clues of the Logic way. All that differs between their kinds is in one table. */

#pragma once

#include "core/logic/facts.h"

/* No clue reaches over more steps than this. */
#define BC_MAX_CLUE_STEPS 6

/* Two rows of three-step boards, two of the shortest ropes, and every joint. */
#define BC_MAX_CLUES 48

/* A board speaks of all its steps, and a link ties its first step to its last. */
typedef enum
{
  BC_CLUE_SIGN,     /* a board: how many upper panes hold */
  BC_CLUE_ZIGZAG,   /* a board: how often the path switches sides */
  BC_CLUE_STRAIGHT, /* a board: the most steps in a row on one side */
  BC_CLUE_JOINT,    /* a link between neighbours: 1 if they are on opposite sides, and 0 if not */
  BC_CLUE_ROPE,     /* the same, for steps further apart */
  BC_N_CLUE_KINDS,
} BcClueKind;

/* Pass the texts through gettext before showing them. */
typedef struct
{
  const char *key; /* in the settings, so it never changes */
  gboolean is_board;

  /* What the clue says of @n_steps, whose upper panes are the bits of @uppers. */
  guint (*measure) (guint32 uppers, guint n_steps);

  const char *title;
  const char *lesson;
  const char *statement; /* of a board, with its steps and its value */
} BcClueKindInfo;

typedef struct
{
  BcClueKind kind;
  guint first, last; /* steps, counting from 0 */
  guint value;
} BcClue;

/* In the order of their first steps; in fog, of their last, which is how they come into sight. */
typedef struct
{
  guint length; /* of the bridge */
  guint sight;  /* in fog, how far past the known steps a clue can end and be seen; otherwise 0 */
  guint n_clues;
  BcClue clue[BC_MAX_CLUES];
} BcClues;

/* Some of the clues: bit n stands for clue n. */
typedef guint64 BcClueSet;

#define BC_CLUE_BIT(n) ((BcClueSet) 1 << (n))

typedef enum
{
  BC_VERDICT_OPEN,
  BC_VERDICT_SATISFIED, /* it fits, and the shape of the path under it is settled */
  BC_VERDICT_BROKEN,    /* no sides for the other steps would fit */
} BcVerdict;

const BcClueKindInfo *bc_clue_kind_get_info (BcClueKind kind);

/* The true clue of that kind and place, for the path whose upper panes are @uppers. */
BcClue bc_clue_make (BcClueKind kind, guint first, guint last, guint32 uppers);

gboolean bc_clue_equal (const BcClue *a, const BcClue *b);
gboolean bc_clue_is_board (const BcClue *clue);

/* A bit for each step that it speaks of. */
guint32 bc_clue_get_steps (const BcClue *clue);

/* And for each place between its first step and its last. */
guint32 bc_clue_get_places (const BcClue *clue);

gboolean bc_clue_allows (const BcClue *clue, guint32 uppers);
BcVerdict bc_clue_judge (const BcClue *clue, BcFacts facts);

/* Such as "Steps 1 and 2: same side", translated. */
char *bc_clue_to_string (const BcClue *clue);

/* Returns FALSE, and changes nothing, if there is no room. */
gboolean bc_clues_add (BcClues *clues, BcClue clue);

BcClueSet bc_clues_get_all (const BcClues *clues);
BcClueSet bc_clues_get_links (const BcClues *clues);

/* Those that speak of any of @steps. */
BcClueSet bc_clues_get_touching (const BcClues *clues, guint32 steps);

/* The joints that are printed. */
BcJoints bc_clues_get_joints (const BcClues *clues);

/* The statements of those in @set, as one list. */
char *bc_clues_to_string (const BcClues *clues, BcClueSet set);

/* A bit for each step that a clue of @set speaks of. */
guint32 bc_clues_get_steps (const BcClues *clues, BcClueSet set);

/* How many steps are clear of fog once the first @n_known are known. */
guint bc_clues_get_horizon (const BcClues *clues, guint n_known);

/* Those that are in sight then. They come first. */
BcClueSet bc_clues_get_in_sight (const BcClues *clues, guint n_known);
