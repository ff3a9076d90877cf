/* How the figure catches up with the game. A pose is a pure function of time. */

#pragma once

#include "core/game/game.h"

typedef enum
{
  BC_MOOD_CALM,
  BC_MOOD_TENSE,
  BC_MOOD_STARTLED,
  BC_MOOD_HAPPY,
} BcMood;

typedef struct
{
  guint player;
  double column, row; /* as in bc_geometry_get_footing() */
  double lift;        /* above the ground, in rows */
  double sunk;        /* from 0 on the deck to 1 at the end of a fall */
  double umbrella;    /* from 0, put away, to 1, open */
  double tilt;        /* clockwise, in radians */
  double stretch;     /* how much taller than usual; less than 0 in a crouch */
  BcMood mood;
  gboolean under_the_deck;
  gboolean crowned;
} BcPose;

/* What happens once the last step's mark has shown. */
typedef enum
{
  BC_ENDING_STAND,
  BC_ENDING_FALL,
  BC_ENDING_CHEER,  /* on the far bank */
  BC_ENDING_RETURN, /* by umbrella, to the near bank */
} BcEnding;

/* Some hops, perhaps a wait, and an ending. */
typedef struct
{
  BcPose from;
  BcPose landings[BC_MAX_LENGTH];
  guint n_hops;
  guint hop_ms;
  guint suspense_ms; /* the wait before the last pane holds or breaks */
  BcEnding ending;
  BcMerit merit;
  guint player; /* at the end */
} BcMotion;

/* The way from @from to where @game has the player, by its last @n_steps steps. After one
 * @untried step it waits for the pane. A NULL @game is the start. */
BcMotion bc_motion_plan (const BcPose *from, const BcGame *game, guint n_steps, gboolean untried);

/* When the mark of hop @hop shows, counting from 0. */
guint bc_motion_get_reveal_ms (const BcMotion *motion, guint hop);

/* When the figure reaches the far bank, or else when the ending starts. */
guint bc_motion_get_climax_ms (const BcMotion *motion);

guint bc_motion_get_duration_ms (const BcMotion *motion);
BcPose bc_motion_get_pose (const BcMotion *motion, double time_ms);

/* Where the figure is when all that is over. */
BcPose bc_motion_get_last_pose (const BcMotion *motion);
