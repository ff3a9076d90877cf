/* Without a GPU, GTK draws with software GL. Loading that costs more than the whole game, and cairo
 * draws a step in a tenth of the time. So the game picks cairo, unless the player has set
 * GSK_RENDERER.
 *
 * Retired by no version yet: GTK 4.24 still takes software GL before cairo.
 */

#pragma once

#include <gtk/gtk.h>

/* Looks for a device that might render under @root, which is "/" except in tests. */
gboolean bc_renderer_has_device (const char *root);

/* With no such device, keeps GL from loading at all. It sets variables, so call it before GTK
 * or any thread starts. */
void bc_renderer_check_devices (const char *root);

/* A device may have no driver, as in WSL or in a Flatpak without NVIDIA's extension, and only GL
 * itself can tell. Call it before the first window opens. */
void bc_renderer_check_driver (GdkDisplay *display);
