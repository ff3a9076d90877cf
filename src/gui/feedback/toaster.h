/* The window's toasts, at its top. The pages make way for them as far as they have room.
 *
 * An answer to the player shows at once and is stale after their next move. A warning waits its
 * turn, and comes back if an answer interrupts it. One AdwToast shows them all by changing its
 * title, because toasts of their own would queue behind each other while the player types on.
 *
 * Properties:
 *   held    while TRUE, no toast times out (writable)
 *   height  how much of the page the toast covers, in pixels
 *
 * Signals:
 *   posted (const char *text)  once for each answer or warning
 */

#pragma once

#include <adwaita.h>

#define BC_TYPE_TOASTER (bc_toaster_get_type ())
G_DECLARE_FINAL_TYPE (BcToaster, bc_toaster, BC, TOASTER, AdwBin)

/* The texts are plain. */
void bc_toaster_answer (BcToaster *self, const char *text);
void bc_toaster_warn (BcToaster *self, const char *text);

void bc_toaster_drop_answer (BcToaster *self);
