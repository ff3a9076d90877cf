/* What everyone has in common on a day: a bridge, and a puzzle. Both are fixed for good. */

#pragma once

#include "core/game/setup.h"

#define BC_DAILY_LENGTH 12

/* What a day of the week brings. */
typedef struct
{
  BcGrade grade;
  guint length;
} BcDifficulty;

BcSetup bc_setup_for_day (BcDay day);

/* A day's bridge that is played by its code, on that @day, is the daily bridge. */
void bc_setup_recognize_daily (BcSetup *setup, BcDay day);

BcDifficulty bc_daily_get_difficulty (BcDay day);

/* From the book, or else by hashing the date. This makes a puzzle or a few, so it takes a moment.
 */
BcSetup bc_setup_for_daily_puzzle (BcDay day);
