/* A small still of a game on a bridge of three steps, for How to Play.
 *
 * Properties:
 *   commands  that have been played, such as "UU"; the path is "UDD" (set at construction)
 */

#pragma once

#include <gtk/gtk.h>

#define BC_TYPE_ILLUSTRATION (bc_illustration_get_type ())
G_DECLARE_FINAL_TYPE (BcIllustration, bc_illustration, BC, ILLUSTRATION, GtkWidget)
