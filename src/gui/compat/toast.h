/* What an AdwToast with a custom title needs. */

#pragma once

#include <adwaita.h>

/* A toast gets the height that its title has at its natural width, even in a narrower window. This
 * makes that width fit @width pixels. Retired by no version yet. */
void bc_toast_fit_title (GtkLabel *title, int width);

/* Adds @toast with no opening animation, and names its Dismiss button for screen readers.
 * libadwaita 1.2 leaves that unnamed, and crashes if a toast has gone before it has finished
 * opening. Retired by libadwaita 1.7, or perhaps an earlier version. */
void bc_toast_show (AdwToastOverlay *overlay, AdwToast *toast);
