/* The bridge's panes, joints and clues, as widgets. Their names, and what a click does, follow the
 * session; what is drawn follows the playback. Between games it is empty.
 *
 * The panes are one stop for Tab, the joints another, and the clues a third. The arrow keys walk
 * inside each. The deck itself is no stop, but can be given the focus, where no key presses
 * anything.
 *
 * Signals:
 *   visited (double column)  the focus has moved there, or a hint or a lesson points there
 */

#pragma once

#include "gui/scene/geometry.h"
#include "gui/scene/playback.h"

#define BC_TYPE_DECK (bc_deck_get_type ())
G_DECLARE_FINAL_TYPE (BcDeck, bc_deck, BC, DECK, GtkWidget)

/* What can be seen of it. */
typedef struct
{
  double left, right;
  double horizon;     /* as in BcMoment */
  gboolean has_moved; /* the geometry is another than it was */
} BcDeckView;

/* It is laid out by @geometry, which its parent keeps up to date. */
GtkWidget *bc_deck_new (BcSession *session, BcPlayback *playback, const BcGeometry *geometry);

/* Set it before allocating the deck. */
void bc_deck_set_view (BcDeck *self, BcDeckView view);

/* Gives the focus to @pane of the step that was last pencilled, or else of the next one. */
void bc_deck_focus_pane (BcDeck *self, BcPane pane);

/* If a pane or a joint has the focus, pencils @pane of its step, moves on, and returns TRUE. */
gboolean bc_deck_type_mark (BcDeck *self, BcPane pane);
