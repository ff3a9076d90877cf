/* The player's pencil marks, on panes and between them. They may be wrong. */

#pragma once

#include "core/logic/facts.h"

typedef struct
{
  BcFacts firm;
  BcFacts trial;      /* these lie over the firm ones until they are kept or dropped */
  BcFacts supposed;   /* the first of those, from which the player follows on */
  gboolean is_trying; /* new marks are trial marks */
} BcMarks;

gboolean bc_marks_equal (const BcMarks *a, const BcMarks *b);

/* The ones on top. */
BcFacts bc_marks_get_shown (const BcMarks *marks);

/* Pencils @facts, on trial if there is one. */
void bc_marks_write (BcMarks *marks, BcFacts facts);

/* Rubs out the top mark wherever @places has anything. */
void bc_marks_rub_out (BcMarks *marks, BcFacts places);

/* Rubs out every mark at @places, and pencils @facts firmly even during a trial. */
void bc_marks_correct (BcMarks *marks, BcFacts places, BcFacts facts);
