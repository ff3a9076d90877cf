/* What every view has in common. A view holds no rules: it shows the session, and sends to it. */

#pragma once

#include "gui/deck.h"
#include "gui/label.h"
#include "gui/session.h"

#include <adwaita.h>

#define BC_TYPE_VIEW (bc_view_get_type ())
G_DECLARE_DERIVABLE_TYPE (BcView, bc_view, BC, VIEW, AdwBin)

struct _BcViewClass
{
  AdwBinClass parent_class;

  /* Makes the widgets match the session. Optional. */
  void (*refresh) (BcView *self, BcSession *session);

  /* The widget that should have the focus. */
  GtkWidget *(*get_home) (BcView *self);
};

GtkWidget *bc_view_new (GType type, BcSession *session);

/* @view is any BcView. */
BcSession *bc_view_get_session (gpointer view);

void bc_view_refresh (BcView *self);
GtkWidget *bc_view_get_home (BcView *self);
