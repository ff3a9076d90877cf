/* The game in words, for those who do not see the board. */

#pragma once

#include "gui/art/glass.h"

/* A cell's accessible name, such as "Step 2, upper: O". */
char *bc_narrate_pane (guint step, const BcGlass *glass);

/* "Step 2 of 5", for the step that comes next. */
char *bc_narrate_step (const BcGame *game);

/* "You fell at step 2, on the upper pane" */
char *bc_narrate_fall (const BcGame *game);

/* In pass and play: whose turn it is, who is next after a fall, or who won. Otherwise NULL. */
char *bc_narrate_turn (const BcGame *game);

/* All that a screen reader should say now that @game has begun, or taken a command. */
char *bc_narrate_game (const BcGame *game, gboolean set_record);
