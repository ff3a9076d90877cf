/* The ways in which a player reads clues. All that differs between them is in one table. */

#pragma once

#include "core/logic/clue.h"

/* From the easiest on. The eight tricks proper are those from Count to Overlap. */
typedef enum
{
  BC_TRICK_FOLLOW,
  BC_TRICK_COUNT,
  BC_TRICK_PAIR,
  BC_TRICK_NO_ROOM,
  BC_TRICK_BUDGET,
  BC_TRICK_ODD_OR_EVEN,
  BC_TRICK_MUST_TURN,
  BC_TRICK_MUST_RUN,
  BC_TRICK_OVERLAP,
  BC_TRICK_CASES,
  BC_TRICK_SUPPOSE,
  BC_N_TRICKS,
} BcTrick;

typedef struct BcReading BcReading;

typedef struct
{
  const char *name;
  const char *lesson; /* pass it through gettext */

  struct
  {
    const char *path;
    const char *clues; /* as in notation.h */
    guint32 known;     /* the steps whose sides are given */
  } example;

  /* Its finder is shown each board of these kinds, or each pair, or is called once with none. */
  guint kinds; /* a bit for each */
  guint min_boards, max_boards;
  void (*find) (BcReading *reading);
} BcTrickInfo;

/* A tiny puzzle in which a trick is the easiest deduction. */
typedef struct
{
  BcBridge bridge;
  BcClues clues;
  BcFacts known;
} BcTrickExample;

const BcTrickInfo *bc_trick_get_info (BcTrick trick);

/* Its name, translated. */
const char *bc_trick_get_name (BcTrick trick);

BcTrickExample bc_trick_get_example (BcTrick trick);
