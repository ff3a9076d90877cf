/* The player's pencil marks, which may be wrong, and the way back through them. */

#pragma once

#include "core/logic/facts.h"

typedef struct
{
  BcSides firm;
  BcSides trial;      /* these lie over the firm ones until they are kept or dropped */
  gboolean is_trying; /* new marks are trial marks */
} BcMarks;

typedef enum
{
  BC_TOOL_UNDO,
  BC_TOOL_REDO,
  BC_TOOL_CLEAR,
  BC_TOOL_TRY,  /* begins a trial */
  BC_TOOL_KEEP, /* ends it, and makes its marks firm */
  BC_TOOL_DROP, /* ends it, and rubs them out */
  BC_N_TOOLS,
} BcPencilTool;

/* It starts zeroed. Read the marks freely. */
typedef struct
{
  BcMarks marks;
  guint32 closed;      /* the steps that are known: their marks no longer show or change */
  gboolean is_rubbing; /* in the latest stroke */
  gboolean has_drawn;  /* that stroke has a page */
  GArray *pages;       /* the marks before and after each change; NULL until there is one */
  guint page;          /* the one that the marks are on */
} BcPencil;

BcPencil bc_pencil_copy (const BcPencil *self);
void bc_pencil_clear (BcPencil *self);

/* The marks that show: all of them, or those on trial. */
BcSides bc_pencil_get_sides (const BcPencil *self);
BcSides bc_pencil_get_trial (const BcPencil *self);

/* Each of the next three returns whether anything changed. */

/* Marks a pane as the one that holds, or rubs its mark out. If the stroke @goes_on from the last
 * call, this does as that did, and is undone with it. */
gboolean bc_pencil_mark (BcPencil *self, guint step, BcPane pane, gboolean goes_on);

/* Gives @steps the @sides as firm marks, and rubs out those that have none. */
gboolean bc_pencil_mark_firmly (BcPencil *self, guint32 steps, BcSides sides);

gboolean bc_pencil_use (BcPencil *self, BcPencilTool tool);
gboolean bc_pencil_can_use (const BcPencil *self, BcPencilTool tool);

/* Takes @marks from a save. If undoing or redoing leads to them, that is what happened. */
void bc_pencil_restore (BcPencil *self, BcMarks marks);
