/* Lists of whole, translated phrases. What stands between two of them is translated too. */

#pragma once

#include <glib.h>

typedef enum
{
  BC_BETWEEN_ITEMS,     /* Up, Down */
  BC_BETWEEN_CLUES,     /* which have commas of their own */
  BC_BETWEEN_FACTS,     /* Hard · 14 steps */
  BC_BETWEEN_SENTENCES, /* which have their own full stops */
  BC_BETWEEN_NEWS,      /* which a voice reads, and pauses between */
} BcBetween;

/* A @phrase that is NULL or empty adds nothing. */
void bc_phrases_add (GString *list, BcBetween between, const char *phrase);

/* The facts up to the first NULL, in one line. */
char *bc_phrases_join (const char *first, ...) G_GNUC_NULL_TERMINATED;

/* The @items up to the first NULL, as "Up, Down". */
char *bc_phrases_list (const char *const *items);
