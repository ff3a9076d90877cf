/* The Journey: its map, and how far the player has come. */

#pragma once

#include "gui/model/progress.h"
#include "gui/widgets/view.h"

#define BC_TYPE_JOURNEY_PAGE (bc_journey_page_get_type ())
G_DECLARE_FINAL_TYPE (BcJourneyPage, bc_journey_page, BC, JOURNEY_PAGE, BcView)

GtkWidget *bc_journey_page_new (BcProgress *progress);
