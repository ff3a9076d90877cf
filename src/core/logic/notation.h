/* Clues that are written down, and not generated. A text has a word for each, in their order:
 *
 *   1-5:3  a sign over steps 1 to 5 that says 3     2=3  a link: the same side
 *   3-7z2  a zigzag                                 2x6  a link: opposite sides
 *   3-8s3  a straight
 */

#pragma once

#include "core/logic/clue.h"

/* Fails if a word is not a clue of a bridge of @length, or if there are too many. */
gboolean bc_notation_parse (const char *text, guint length, BcClues *clues);
char *bc_notation_print (const BcClues *clues);
