/* What the deck's files share: deck.c has its widgets, deck-looks.c what is drawn on them, and
 * deck-focus.c how the keyboard walks among them. */

#pragma once

#include "gui/deck/deck.h"
#include "gui/scene/layer.h"

struct _BcDeck
{
  GtkWidget parent_instance;

  BcSession *session;
  BcPlayback *playback;
  const BcGeometry *geometry;
  BcDeckView view;

  guint length; /* 0 without a game */
  BcClues clues;
  GtkWidget *panes[BC_MAX_LENGTH][BC_N_PANES];
  GtkWidget *joints[BC_MAX_LENGTH]; /* after each step but the last, in a puzzle; otherwise NULL */
  GtkWidget *clue_widgets[BC_MAX_CLUES];
  char *step_clues[BC_MAX_LENGTH]; /* those that touch each step, in words */
  guint cursor;                    /* the step that was last pencilled, or else the next one */

  GtkWidget *tapped;  /* the clue that a finger has chosen, or NULL */
  GtkWidget *hovered; /* the clue under the mouse, or NULL */
  guint32 pointed_steps;

  /* Marks that are made at once show one after another, from the cursor outward. */
  guint32 marked;
  guint32 spreading;
  guint origin;
  AdwAnimation *spread; /* of how far from there they show */

  BcSides line; /* through the marks, as it is drawn */
  guint32 line_trial;
  BcLayer working; /* that, and a hint's cases */
};

/* ---- deck.c ---- */

/* Asks for the middle of @steps to be brought into view. */
void bc_deck_visit_steps (BcDeck *self, guint32 steps);

/* ---- deck-looks.c ---- */

void bc_deck_init_looks (BcDeck *self);
void bc_deck_update_looks (BcDeck *self);

/* These update them too, for a change of the game in the picture, the figure's pose or the hint. */
void bc_deck_follow_picture (BcDeck *self);
void bc_deck_follow_figure (BcDeck *self);
void bc_deck_follow_hint (BcDeck *self);

void bc_deck_snapshot (GtkWidget *widget, GtkSnapshot *snapshot);

/* ---- deck-focus.c ---- */

gboolean bc_deck_focus (GtkWidget *widget, GtkDirectionType direction);
