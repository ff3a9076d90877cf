/* A small picture of one clue, to stand beside words about it. */

#pragma once

#include "core/logic/clue.h"

#include <gtk/gtk.h>

#define BC_TYPE_SWATCH (bc_swatch_get_type ())
G_DECLARE_FINAL_TYPE (BcSwatch, bc_swatch, BC, SWATCH, GtkWidget)

void bc_swatch_set_clue (BcSwatch *self, BcClue clue);
