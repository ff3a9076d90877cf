/* Two ways to reach the first frame sooner. */

#pragma once

#include <glib.h>

/* Keeps GTK from parsing the stock theme that libadwaita would at once throw away. Call it before
 * any thread starts, and start GTK with bc_start_up_init_gtk(), which fails with no display. */
void bc_start_up_skip_stock_theme (void);
gboolean bc_start_up_init_gtk (void);

/* Reads the icon theme on another thread while this one builds the window. Call it once the
 * application has started up, which changes the theme's search path. */
void bc_start_up_preload_icons (void);
