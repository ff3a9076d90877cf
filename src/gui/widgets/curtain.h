/* Shows a widget as it was, until the picture has caught up with the game. A panel answers a
 * command at once, and so would give away what the figure has yet to find out.
 *
 * Without a GPU, a whole panel is too much to repaint in one frame. There the curtain opens from
 * the top, a band to a frame.
 */

#pragma once

#include <gtk/gtk.h>

#define BC_N_BANDS 6

/* It starts zeroed, but for the child. */
typedef struct
{
  GtkWidget *child;
  GskRenderNode *now, *before; /* in the parent's coordinates */
  gboolean is_held;
  guint n_open; /* bands, from the top */
  guint tick;
} BcCurtain;

void bc_curtain_hold (BcCurtain *self);
void bc_curtain_open (BcCurtain *self);

/* The child's parent calls this in place of gtk_widget_snapshot_child(). */
void bc_curtain_snapshot (BcCurtain *self, GtkSnapshot *snapshot);

void bc_curtain_clear (BcCurtain *self);
