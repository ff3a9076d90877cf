/* Shows a widget as it was, until the picture has caught up with the game. A panel answers a
 * command at once, and so would give away what the figure has yet to find out.
 */

#pragma once

#include <gtk/gtk.h>

/* It starts zeroed, but for the child. */
typedef struct
{
  GtkWidget *child;
  GskRenderNode *latest; /* in the parent's coordinates */
  GskRenderNode *held;   /* NULL while the curtain is open */
} BcCurtain;

void bc_curtain_hold (BcCurtain *self);
void bc_curtain_open (BcCurtain *self);

/* The child's parent calls this in place of gtk_widget_snapshot_child(). */
void bc_curtain_snapshot (BcCurtain *self, GtkSnapshot *snapshot);

void bc_curtain_clear (BcCurtain *self);
