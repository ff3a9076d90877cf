/* All that a player may know about a pane or a joint. The art and the screen reader get this, never
 * the bridge, so neither can give the path away. */

#pragma once

#include "core/game/puzzle.h"

/* What has drawn the eye to a pane or a clue. */
typedef enum
{
  BC_LIGHT_NONE,
  BC_LIGHT_POINTER, /* or a finger, the focus or a lesson */
  BC_LIGHT_HINT,    /* or a fall */
  BC_LIGHT_ASKED,   /* it is what a hint settles */
} BcLight;

typedef enum
{
  BC_PENCILLED_NOT,
  BC_PENCILLED_FIRMLY,
  BC_PENCILLED_ON_TRIAL,
  BC_PENCILLED_SUPPOSED, /* the first mark of a trial */
} BcPencilled;

typedef struct
{
  guint step;
  BcPane pane;
  BcMark mark;
  gboolean occupied;   /* the player stands on it */
  gboolean next;       /* it can be chosen now */
  gboolean known_safe; /* shown by the aid, in a puzzle, or while the path is on show */
  gboolean on_show;    /* the whole path is, to be remembered */
  gboolean in_puzzle;  /* where a click or the space bar never steps */
  gboolean can_pencil;
  BcPencilled pencilled; /* as the one that the player thinks will hold */
  BcLight light;         /* none, until a spotlight or the deck sets it */
  guint earlier_falls;   /* shown on the final map */
} BcPaneState;

BcPaneState bc_pane_state_get (const BcGame *game, guint step, BcPane pane, gboolean aid);

/* The place between a step and the next. */
typedef struct
{
  guint place;
  gboolean can_pencil; /* no joint is printed there, and not both steps have been tried */
  BcPencilled pencilled;
  gboolean is_opposite;
  BcVerdict verdict;
  BcLight light;
} BcJointState;

BcJointState bc_joint_state_get (const BcGame *game, guint place);
