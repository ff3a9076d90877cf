/* What lies behind the bridge, and does not scroll with it. */

#pragma once

#include "gui/scene/brush.h"

/* Sky, sun or moon, and hills, from the top of the window down to @scene's lower edge. */
void bc_sky_draw (GtkSnapshot *snapshot, BcBox scene);
