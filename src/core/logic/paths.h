/* What links and one board leave of the path. Every method of solving is made of these. */

#pragma once

#include "core/logic/clue.h"

/* Links tie steps into chains. A chain lies as in `uppers`, or the other way up. */
typedef struct
{
  guint32 chain[BC_MAX_LENGTH]; /* of each step, which may be alone in it */
  guint32 uppers;
} BcChains;

/* The ways in which the steps of a board, and those tied to them, can lie. */
typedef struct
{
  guint32 steps;
  guint n_paths;
  guint32 uppers[1 << BC_MAX_CLUE_STEPS];
} BcPaths;

/* Of the links in @usable. */
BcChains bc_chains_tie (const BcClues *clues, BcClueSet usable);

/* Adds to @known each step that is tied to one of its steps. */
BcSides bc_chains_follow (const BcChains *chains, BcSides known);

void bc_paths_list (BcPaths *paths, const BcChains *chains, const BcClue *board);

/* Keeps those that agree with @known, or with some path of @other. */
void bc_paths_narrow (BcPaths *paths, BcSides known);
void bc_paths_meet (BcPaths *paths, const BcPaths *other);

/* The steps that have the same side in all of them. */
BcSides bc_paths_get_agreement (const BcPaths *paths);
