/* The colours of the scene, in each of the system's styles. */

#pragma once

#include <adwaita.h>

/* 0xRRGGBB */
typedef guint32 BcColor;

typedef struct
{
  gboolean night;
  gboolean plain; /* high contrast: no decoration, and bolder lines */

  BcColor sky, horizon, sun, far_hills, near_hills, mist;
  BcColor grass, turf, tree, rock, rock_shade;
  BcColor tower, steel;
  BcColor pane, pane_side, pane_rim;
  BcColor held, held_ink, broke, broke_ink, invite, invite_ink, hint;
  BcColor ink;
} BcPalette;

const BcPalette *bc_palette_get (void);

/* Redraws @widget whenever the palette changes. */
void bc_palette_follow (GtkWidget *widget);

/* The colour of a player, counting from 1. Dark text reads on each of them. */
BcColor bc_palette_get_player (guint player);

GdkRGBA bc_color_to_rgba (BcColor color, double alpha);
