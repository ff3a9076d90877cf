/* The scene, with the deck in it. Where the bridge is too long for the stage, it
 * shows close up and scrolls while the player is crossing, and shows whole at any other time.
 *
 * It draws what the playback shows. Between games, it is a picture of the kind of game that is
 * planned.
 */

#pragma once

#include "gui/scene/brush.h"
#include "gui/scene/playback.h"

#define BC_TYPE_SCENE_WIDGET (bc_scene_widget_get_type ())
G_DECLARE_FINAL_TYPE (BcSceneWidget, bc_scene_widget, BC, SCENE_WIDGET, GtkWidget)

GtkWidget *bc_scene_widget_new (BcSession *session, BcPlayback *playback);

GtkWidget *bc_scene_widget_get_deck (BcSceneWidget *self);

/* The part of the scene that no control covers. Set it before allocating the scene. */
void bc_scene_widget_set_stage (BcSceneWidget *self, BcBox stage);

/* Where the panes, or the signs over them, would start, from the top, with that stage. */
double bc_scene_widget_get_deck_top (BcSceneWidget *self, BcBox stage);
