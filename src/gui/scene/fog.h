/* The bank of fog that lies over the far part of a puzzle. */

#pragma once

#include "gui/scene/geometry.h"

/* It begins at the near bank. Move it along to where it should. */
void bc_fog_draw (GtkSnapshot *snapshot, const BcGeometry *geometry);
