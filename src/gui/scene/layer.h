/* A drawing that is kept between frames, so that GTK sees that it need not be repainted. */

#pragma once

#include "gui/scene/brush.h"

/* It starts zeroed. */
typedef struct
{
  GskRenderNode *node;      /* NULL if it is empty */
  const BcPalette *palette; /* NULL if it has to be drawn again */
} BcLayer;

typedef void (*BcLayerFunc) (GtkSnapshot *snapshot, gpointer user_data);

/* Calls @draw only if the layer has been cleared, or the palette has changed. */
void bc_layer_append (BcLayer *self, GtkSnapshot *snapshot, BcLayerFunc draw, gpointer user_data);

void bc_layer_clear (BcLayer *self);
