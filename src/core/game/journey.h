/* The Journey: forty-eight chosen puzzles, in six chapters. data/levels.txt has them. */

#pragma once

#include "core/game/setup.h"

#define BC_N_LEVELS 48
#define BC_N_MAIN_LEVELS 40 /* stars open the rest */
#define BC_CHAPTER_LEVELS 8
#define BC_N_CHAPTERS 6
#define BC_STARS_PER_LEVEL 5

/* Levels count from 1, and chapters from 0. */
guint bc_level_get_chapter (guint level);

/* How many clean levels open it; none for a main one. */
guint bc_level_get_price (guint level);

BcSetup bc_setup_for_level (guint level);
BcClues bc_level_get_clues (guint level);

/* What to say of a level that brings in a new idea, translated; or NULL. */
const char *bc_level_get_tip (guint level);

/* Its name, translated. */
const char *bc_chapter_get_name (guint chapter);
