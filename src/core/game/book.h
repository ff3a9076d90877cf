/* The book: the chosen bridges of the daily puzzles, in whole weeks. data/book.txt has them. */

#pragma once

#include "core/day.h"

/* A Monday. */
BcDay bc_book_get_first_day (void);
guint bc_book_count_weeks (void);

/* The upper panes of that day's bridge. Returns FALSE if the book does not have @day. */
gboolean bc_book_look_up (BcDay day, guint32 *uppers);
