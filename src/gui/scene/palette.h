/* The colours of the deck and all that is on it, in each of the system's styles. */

#pragma once

#include <adwaita.h>

/* 0xRRGGBB */
typedef guint32 BcColor;

typedef struct
{
  gboolean night;
  gboolean high_contrast; /* no decoration, and bolder lines */

  BcColor steel, steel_ink, gold;
  BcColor pane, pane_rim, hole;
  BcColor held, held_ink, broke, broke_ink, hint, plate;
  BcColor pencilled, trial, pointer, fog;
  BcColor invite[2], invite_ink[2]; /* by BcPane; the Up and Down buttons match them */
  BcColor ink;
} BcPalette;

const BcPalette *bc_palette_get (void);

/* Redraws @widget whenever the palette changes. */
void bc_palette_follow (GtkWidget *widget);

/* The colour of a player, counting from 1. Dark text reads on each of them. */
BcColor bc_palette_get_player (guint player);

/* The colour that is @amount of the way from @from to @to. */
BcColor bc_color_mix (BcColor from, BcColor to, double amount);

GdkRGBA bc_color_to_rgba (BcColor color, double alpha);
