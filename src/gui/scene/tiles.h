/* A large, opaque drawing, painted once and kept as pixels.
 *
 * Cairo works through the whole of a drawing to repaint two far corners of it. In tiles, it touches
 * only the tiles there. Textures would do, but GTK 4.8 copies every one on each frame.
 */

#pragma once

#include "gui/scene/brush.h"

/* Fills @widget. @draw runs on several threads at once, so it must not use GTK. */
void bc_tiles_append (GtkSnapshot *snapshot, GtkWidget *widget, BcBrushFunc draw,
                      gconstpointer user_data);
