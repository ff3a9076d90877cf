/* A still of a trick at work on a tiny puzzle, with no scenery, for How to Play. */

#pragma once

#include "core/logic/trick.h"

#include <gtk/gtk.h>

#define BC_TYPE_EXAMPLE (bc_example_get_type ())
G_DECLARE_FINAL_TYPE (BcExample, bc_example, BC, EXAMPLE, GtkWidget)

GtkWidget *bc_example_new (BcTrick trick);
