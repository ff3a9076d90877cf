/* The marks of a game, and the way back through them. */

#pragma once

#include "core/game/event.h"

/* It starts zeroed. Read the marks freely. */
typedef struct
{
  BcMarks marks;
  guint32 closed; /* the steps that are known: their marks no longer show or change */
  GArray *pages;  /* the marks before and after each change; NULL until there is one */
  guint page;     /* the one that the marks are on */
} BcPencil;

BcPencil bc_pencil_copy (const BcPencil *self);
void bc_pencil_clear (BcPencil *self);

/* The marks that show: all of them, or those on trial. */
BcFacts bc_pencil_get_shown (const BcPencil *self);
BcFacts bc_pencil_get_trial (const BcPencil *self);

/* Whether @marks would show as the present ones do. */
gboolean bc_pencil_looks_like (const BcPencil *self, const BcMarks *marks);

/* The marks that an undo or a redo would lead to, or NULL if it would do nothing. */
const BcMarks *bc_pencil_peek (const BcPencil *self, BcEventKind kind);

/* For the pencil's events, on behalf of the game. */
gboolean bc_pencil_can_apply (const BcPencil *self, BcEventKind kind);
void bc_pencil_apply (BcPencil *self, const BcEvent *event);
