/* The scene, with the deck in it. Where the bridge is too long for the stage, it
 * shows close up and scrolls while the player is crossing, and shows whole at any other time.
 *
 * It draws what the playback shows. Between games, it is a picture of the kind of game that is
 * planned.
 *
 * Properties:
 *   whole  whether to show the whole bridge even while crossing (writable); each game resets it
 */

#pragma once

#include "gui/scene/geometry.h"
#include "gui/scene/playback.h"

#define BC_TYPE_SCENE_WIDGET (bc_scene_widget_get_type ())
G_DECLARE_FINAL_TYPE (BcSceneWidget, bc_scene_widget, BC, SCENE_WIDGET, GtkWidget)

GtkWidget *bc_scene_widget_new (BcSession *session, BcPlayback *playback);

GtkWidget *bc_scene_widget_get_deck (BcSceneWidget *self);

/* The part of the scene that no control covers. Set it before allocating the scene. */
void bc_scene_widget_set_stage (BcSceneWidget *self, BcBox stage);

/* Where the bridge would lie, close up, with that stage. */
BcGeometry bc_scene_widget_fit (BcSceneWidget *self, BcBox stage);

/* The point just above a board's rows, or under a link's, that is level with @clue. Returns FALSE
 * if another board lies between the two. */
gboolean bc_scene_widget_locate (BcSceneWidget *self, const BcClue *clue, BcPoint *at);
