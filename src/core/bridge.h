/* The bridge, and the maker that builds one from a generator handed to it. */

#pragma once

#include <glib.h>

#define BC_MIN_LENGTH 3
#define BC_MAX_LENGTH 20

/* The values are the numbers that the maker draws. */
typedef enum
{
  BC_PANE_LOWER = 0,
  BC_PANE_UPPER = 1,
} BcPane;

#define BC_N_PANES 2

typedef struct
{
  guint length;
  guint32 uppers; /* bit n is set if the upper pane of step n holds; steps count from 0 */
} BcBridge;

/* A set of steps has a bit for each. This is the first @n of them. */
#define BC_FIRST_STEPS(n) ((1U << (n)) - 1)

static inline guint
bc_count_bits (guint64 set)
{
  return (guint) __builtin_popcountll (set);
}

/* @set must not be empty. */
static inline guint
bc_lowest_bit (guint64 set)
{
  return (guint) __builtin_ctzll (set);
}

/* Gives 0 or 1 on each call. */
typedef guint (*BcNumberFunc) (gpointer user_data);

/* Draws one number for each step, left to right. */
BcBridge bc_bridge_make (guint length, BcNumberFunc next_number, gpointer user_data);

/* The generator of real games. @cursor points to a string of 0s and 1s, or to NULL; it gives
 * those first, moving the string along, and random numbers after them. */
guint bc_numbers_next (gpointer cursor);

BcPane bc_bridge_get_safe_pane (BcBridge bridge, guint step);
gboolean bc_bridge_equal (BcBridge a, BcBridge b);

/* Its panes, under a leading 1 that gives its length. No two bridges share one. */
guint32 bc_bridge_to_number (BcBridge bridge);

/* The safe path as letters, such as "UDD", and back. */
char *bc_bridge_to_string (BcBridge bridge);
gboolean bc_bridge_from_string (const char *path, BcBridge *bridge);
