/* The road of the Journey, with a button for each level and the figure at the next. */

#pragma once

#include "core/game/records.h"

#include <gtk/gtk.h>

#define BC_TYPE_JOURNEY_MAP (bc_journey_map_get_type ())
G_DECLARE_FINAL_TYPE (BcJourneyMap, bc_journey_map, BC, JOURNEY_MAP, GtkWidget)

/* Returns the button of the next level to play, or of the last. Bit n of @begun is level n. */
GtkWidget *bc_journey_map_show (BcJourneyMap *self, const BcRecords *records, guint64 begun);
