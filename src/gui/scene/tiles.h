/* Keeping drawings as pixels. Given strokes, the cairo renderer would paint them again whenever the
 * figure passes. Textures would do, but GTK 4.8 copies every one on each frame.
 */

#pragma once

#include "gui/scene/brush.h"

/* Fills @widget. Cairo works through the whole of a drawing to repaint two far corners of it; in
 * tiles, it touches only those there. @draw runs on several threads, so it must not use GTK. */
void bc_tiles_append (GtkSnapshot *snapshot, GtkWidget *widget, BcBrushFunc draw,
                      gconstpointer user_data);

/* For a small drawing, in a @box of whole pixels. With a GPU it stays as strokes, which are sharper
 * at a scale such as 125%. */
void bc_tiles_append_one (GtkSnapshot *snapshot, GtkWidget *widget, BcBox box, BcBrushFunc draw,
                          gconstpointer user_data);
