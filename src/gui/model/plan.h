/* What the player has chosen for the next game.
 *
 * Properties, all writable:
 *   way     its key; remembered, like the grade and the length
 *   grade   its key, for a way with clues
 *   source  BcSource of the bridge, which the session puts back to new with each game
 *   length  of a new bridge. A way with clues remembers its own, which it brings unless the player
 *           has just given one.
 */

#pragma once

#include "core/game/request.h"

#include <gio/gio.h>

typedef enum
{
  BC_SOURCE_NEW,
  BC_SOURCE_DAILY,
  BC_SOURCE_CODE,
} BcSource;

#define BC_TYPE_SOURCE (bc_source_get_type ())
GType bc_source_get_type (void);

#define BC_TYPE_PLAN (bc_plan_get_type ())
G_DECLARE_FINAL_TYPE (BcPlan, bc_plan, BC, PLAN, GObject)

BcPlan *bc_plan_new (GSettings *settings);

BcWay bc_plan_get_way (BcPlan *self);
BcGrade bc_plan_get_grade (BcPlan *self);
BcSource bc_plan_get_source (BcPlan *self);
guint bc_plan_get_length (BcPlan *self);

/* The numbers that the generator gives first for the next new bridge. */
void bc_plan_set_numbers (BcPlan *self, const char *numbers);

/* Takes the bridge from a code or a share text, and the way too if that names one. Setting any
 * property forgets it. */
gboolean bc_plan_set_code (BcPlan *self, const char *text, GError **error);

/* Makes the game that was chosen. The way must take that many @players. */
BcSetup bc_plan_take_setup (BcPlan *self, guint players);

/* Asks for the game that follows @game, whatever was chosen, with any numbers that were given. */
BcRequest bc_plan_play_again (BcPlan *self, const BcGame *game);

/* A game that looks like the chosen one, on a bridge that gives nothing away. */
BcSetup bc_plan_get_sample (BcPlan *self);
