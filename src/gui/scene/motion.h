/* How the figure catches up with the game. A pose is a pure function of time. */

#pragma once

#include "core/game.h"

typedef struct
{
  double column, row; /* as in bc_geometry_get_footing() */
  double lift;        /* above the ground, in rows */
  double sunk;        /* from 0 on the deck to 1 at the end of a fall */
  double cheer;       /* from 0 to 1 as the arms go up */
  double burst;       /* from 0 to 1 as shards or confetti fly */
} BcPose;

typedef enum
{
  BC_MOTION_HOP,
  BC_MOTION_FALL,   /* a hop, and the pane gives way */
  BC_MOTION_ARRIVE, /* a hop, another to the far bank, and a celebration */
  BC_MOTION_RETURN, /* back to the near bank */
} BcMotionKind;

typedef struct
{
  BcMotionKind kind;
  BcPose from;
  BcPose landing;
} BcMotion;

/* The way from a pose, even one in mid-air, to where @game has the player. NULL is the start. */
BcMotion bc_motion_plan (const BcPose *from, const BcGame *game);

guint bc_motion_get_duration_ms (const BcMotion *motion);
BcPose bc_motion_get_pose (const BcMotion *motion, double time_ms);
