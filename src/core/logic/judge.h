/* What makes one puzzle better than another, judged by the tricks of its walkthrough. */

#pragma once

#include "core/logic/trick.h"

/* Follow only copies sides along links, so it counts for nothing here. */
typedef struct
{
  guint n_uses[BC_N_TRICKS];
  guint work;      /* how many tricks it takes */
  guint variety;   /* how many of the eight are among them */
  guint n_resorts; /* and how many are Cases or Suppose */
  guint shape;     /* the joints that are found before their sides */
  guint sweep;     /* the most sides that one trick settles */
  BcTrick lead;    /* the one that does most, for how hard it is to see */
  BcTrick ending;  /* the last */
  int merit;       /* the more the better; it compares puzzles of one length */
} BcRating;

/* Whether every two neighbours lie under one clue, so that it does not fall into separate puzzles.
 */
gboolean bc_judge_is_whole (const BcClues *puzzle);

/* This solves @puzzle, which takes about as long as making it. */
BcRating bc_judge_rate (const BcClues *puzzle);

/* What @puzzle turns on: its leading trick and the next two, a bit for each. */
guint bc_judge_find_key_tricks (const BcClues *puzzle);
