/* A drag over the panes that pencils each of them, or rubs their marks out. Where the bridge is
 * wider than the window, a drag scrolls it instead. */

#pragma once

#include "gui/scene/geometry.h"

/* @geometry must last as long as @deck. */
void bc_stroke_attach (GtkWidget *deck, const BcGeometry *geometry);
