/* The program that chooses the book and the last levels. It uses only whole numbers and its own
 * generator, so it chooses the same on any machine. */

#pragma once

#include "core/logic/judge.h"

/* The @n-th number of SplitMix64. GRand makes no promise to stay the same. */
static inline guint32
get_random (guint64 n)
{
  guint64 z = (n + 1) * G_GUINT64_CONSTANT (0x9E3779B97F4A7C15);

  z = (z ^ z >> 30) * G_GUINT64_CONSTANT (0xBF58476D1CE4E5B9);
  z = (z ^ z >> 27) * G_GUINT64_CONSTANT (0x94D049BB133111EB);
  return (guint32) (z ^ z >> 31);
}

/* Prints the @n_weeks lines of data/book.txt that follow its first @n_kept. */
void choose_weeks (guint n_kept, guint n_weeks);

/* Prints the lines of data/levels.txt for the last chapter. */
void choose_levels (void);

/* Says on standard error what a choice is like. */
void describe_choice (const char *name, const BcRating *rating);
