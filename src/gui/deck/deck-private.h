/* What the deck's two files share: deck.c has its widgets and what they show, and deck-focus.c how
 * the keyboard walks among them. */

#pragma once

#include "gui/deck/deck.h"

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
  GtkWidget *clue_widgets[BC_MAX_CLUES];
  char *step_clues[BC_MAX_LENGTH]; /* those that touch each step, in words */

  GtkWidget *tapped;  /* the clue that a finger has chosen, or NULL */
  GtkWidget *hovered; /* the clue under the mouse, or NULL */
  guint32 pointed_steps;
};

/* Asks for the middle of @steps to be brought into view. */
void bc_deck_visit_steps (BcDeck *self, guint32 steps);

gboolean bc_deck_focus (GtkWidget *widget, GtkDirectionType direction);
