/* The base of the panels, each of which is a card on the scene. A panel holds no rules: its
 * template binds to the session, and its controls activate the window's actions.
 *
 * Properties:
 *   session    set at construction
 *   max-width  of the content, in pixels at the usual text size
 */

#pragma once

#include "gui/model/session.h"
#include "gui/widgets/view.h"

#define BC_TYPE_PANEL (bc_panel_get_type ())
G_DECLARE_DERIVABLE_TYPE (BcPanel, bc_panel, BC, PANEL, BcView)

struct _BcPanelClass
{
  BcViewClass parent_class;
};

BcSession *bc_panel_get_session (BcPanel *self);

/* Shows a toast that answers the player. */
void bc_panel_show_toast (BcPanel *self, const char *text);

/* A template closure, to hide a label that has nothing to say. */
gboolean bc_panel_has_text (BcPanel *self, const char *text);

/* Defines a template closure that gives @describe's text of the session's game, if there is one. */
#define BC_DEFINE_GAME_TEXT(name, describe)                                                        \
  static char *name (BcPanel *self, const BcGame *game)                                            \
  {                                                                                                \
    return game != NULL ? describe (game) : NULL;                                                  \
  }
