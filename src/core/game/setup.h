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

/* Its bridge, way, grade, and day or level are its identity, and never change. */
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
  BcDay begun;   /* until it has begun, the day on which it was opened */
  gint64 moment; /* when on that day, in seconds since 1970; 0 if it was stored without this */
  guint64 id;    /* tells this game from every other in the history */
} BcSetup;

/* A classic game for one player. */
BcSetup bc_setup_for_bridge (BcBridge bridge, BcOrigin origin);

/* A game with clues. */
BcSetup bc_setup_for_puzzle (BcBridge bridge, BcOrigin origin, BcGrade grade);

/* A classic game on a new bridge that starts with @numbers, or a random one if that is NULL. */
BcSetup bc_setup_for_length (guint length, const char *numbers);

/* Gives @setup such a bridge. With no @numbers, a long one with clues is drawn again until its
 * puzzle is keen. */
void bc_setup_draw_bridge (BcSetup *setup, guint length, const char *numbers);

/* A way with no clues has no @grade. */
void bc_setup_set_way (BcSetup *setup, BcWay way, BcGrade grade);

/* Whether scores of the two can be compared. */
gboolean bc_setup_has_same_rules (const BcSetup *a, const BcSetup *b);

gboolean bc_setup_has_keen_puzzle (const BcSetup *setup);

/* Whether it is a daily puzzle or a level. Those are never given up for another game, but put on
 * the shelf until they are opened again. */
gboolean bc_setup_has_shelf (const BcSetup *setup);

/* Whether both are the same day's puzzle, or the same level. */
gboolean bc_setup_has_same_shelf (const BcSetup *a, const BcSetup *b);
