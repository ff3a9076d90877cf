/* What a game is, before anything has happened in it. */

#pragma once

#include "core/day.h"
#include "core/game/score.h"
#include "core/game/way.h"
#include "core/logic/grade.h"

/* Where the bridge came from. */
typedef enum
{
  BC_ORIGIN_RANDOM,
  BC_ORIGIN_NUMBERS,
  BC_ORIGIN_CODE,
  BC_ORIGIN_DAILY,
  BC_ORIGIN_PUZZLE, /* a day's */
  BC_ORIGIN_LEVEL,
} BcOrigin;

/* Its bridge, way, grade, and day or level are its identity. */
typedef struct
{
  BcBridge bridge;
  BcWay way;
  BcGrade grade;
  BcOrigin origin;
  guint players; /* 1, except in pass and play */
  guint skipped; /* how many players are skipped before the first turn */
  gboolean is_challenge;
  BcScore rival; /* the score to beat, in a challenge */
  BcDay daily;   /* the day whose bridge or puzzle this is, or BC_NO_DAY */
  guint level;   /* of the Journey, or 0 */
  guint scenery; /* that of a chapter of the Journey */
  BcInstant opened;
  guint64 id;    /* tells this game from every other in the history */
  BcClues clues; /* none until they are made; a player gets bc_game_get_clues() */
} BcSetup;

/* A classic game for one player. */
BcSetup bc_setup_for_bridge (BcBridge bridge, BcOrigin origin);

/* A game with clues. */
BcSetup bc_setup_for_puzzle (BcBridge bridge, BcOrigin origin, BcGrade grade);

/* Gives @setup a new bridge that starts with @numbers. With NULL it is random, and a long one with
 * clues is the best of a few whose puzzles are whole and keen. */
void bc_setup_draw_bridge (BcSetup *setup, guint length, const char *numbers);

/* A way with no clues has no @grade. */
void bc_setup_set_way (BcSetup *setup, BcWay way, BcGrade grade);

/* Makes its puzzle, if its way has one and that is not made yet. That takes a moment, so it is for
 * a game that the player is about to see, and never for one that is only being counted. */
void bc_setup_make_clues (BcSetup *setup);

/* Whether scores of the two can be compared. */
gboolean bc_setup_has_same_rules (const BcSetup *a, const BcSetup *b);

/* Whether it is a daily puzzle or a level. Those are asked for by name, and never given up for
 * another game, but set aside until they are opened again. */
gboolean bc_setup_is_named (const BcSetup *setup);

/* Whether both are the same day's puzzle, or the same level. */
gboolean bc_setup_has_same_name (const BcSetup *a, const BcSetup *b);

/* Whether it is what a request has that names no way. */
gboolean bc_setup_has_default_way (const BcSetup *setup);
