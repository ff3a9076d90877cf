/* What links and marks say between them, before any board is read. */

#pragma once

#include "core/logic/paths.h"

typedef struct
{
  BcChains chains; /* the steps that have a side are all one chain, which lies the right way up */
  BcFacts facts;   /* each side and joint that the chains give, whether it is marked or not */
} BcPosition;

/* Of the links in @usable. @known must not go against them. */
BcPosition bc_position_make (const BcClues *clues, BcClueSet usable, BcFacts known);

/* The same position, once @facts are known too. */
BcPosition bc_position_with (const BcPosition *self, BcFacts facts);

/* The steps that are known to be on the same side as @step, with it; and on the other side. */
guint32 bc_position_get_alike (const BcPosition *self, guint step);
guint32 bc_position_get_opposite (const BcPosition *self, guint step);

/* What a pencil can write of the news that step @a and a later step @b are alike or opposite. */
BcFacts bc_position_relate (const BcPosition *self, guint a, guint b, gboolean are_opposite);
