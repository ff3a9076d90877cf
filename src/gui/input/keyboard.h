/* Turns the game's keys, on any layout, into the window's actions.
 *
 * GtkShortcut would miss Shift and non-Latin layouts, and fire on every auto-repeat. The keys are
 * caught at the window, so that none is lost while the focus moves from one panel to the next.
 */

#pragma once

#include "gui/deck/deck.h"
#include "gui/input/input-guard.h"

typedef struct _BcKeyboard BcKeyboard;

/* The keyboard belongs to @window, and goes with it. */
BcKeyboard *bc_keyboard_attach (GtkWindow *window, BcSession *session, BcPlayback *playback,
                                BcInputGuard *guard, BcDeck *deck);

/* The keys play only while the game is on the screen with nothing over it. */
void bc_keyboard_set_enabled (BcKeyboard *self, gboolean enabled);
