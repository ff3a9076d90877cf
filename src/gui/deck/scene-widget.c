#include "gui/deck/scene-widget.h"

#include "gui/compat/style.h"
#include "gui/deck/deck.h"
#include "gui/desktop/theme.h"
#include "gui/scene/clue-layout.h"
#include "gui/scene/picture.h"

#include <math.h>

#define ZOOM_MS 350
#define FALL_ZOOM_MS 900
#define FOG_MS 450
#define FOG_STEP_MS 120
#define ARROW_REACH 22 /* so that a finger finds it */

struct _BcSceneWidget
{
  GtkWidget parent_instance;

  BcSession *session;
  BcPlayback *playback;
  GtkWidget *deck;
  BcGame *sample; /* of the plan */

  BcBox stage;
  BcPicture picture;

  gboolean is_whole;
  AdwAnimation *zoom; /* of the closeness */
  AdwAnimation *fog;  /* of the horizon */
  guint scenery;      /* Start keeps the last game's */
  GtkAdjustment *hadjustment;
  double watched_column; /* what the view centres on */
  double drag_start;     /* the scroll position then */
};

enum
{
  PROP_HADJUSTMENT = 1,
  PROP_VADJUSTMENT,
  PROP_HSCROLL_POLICY,
  PROP_VSCROLL_POLICY,
  PROP_WHOLE,
};

G_DEFINE_FINAL_TYPE_WITH_CODE (BcSceneWidget, bc_scene_widget, GTK_TYPE_WIDGET,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_SCROLLABLE, NULL))

static const BcGame *
get_game (BcSceneWidget *self)
{
  const BcGame *shown = bc_playback_get_game (self->playback);

  return shown != NULL ? shown : self->sample;
}

static double
get_scroll (BcSceneWidget *self)
{
  return self->hadjustment != NULL ? round (gtk_adjustment_get_value (self->hadjustment)) : 0;
}

/* The scroll position that has the watched column, and the one after it, in mid-stage. */
static double
get_centred_scroll (BcSceneWidget *self)
{
  return round (bc_geometry_get_footing (&self->picture.geometry, self->watched_column + 0.5, 1).x
                - self->stage.x - self->stage.width / 2);
}

static void
watch (BcSceneWidget *self, double column)
{
  self->watched_column = column;
  if (self->hadjustment != NULL && self->picture.geometry.width > self->picture.frame.width)
    gtk_adjustment_set_value (self->hadjustment, get_centred_scroll (self));
}

static void
follow_figure (BcSceneWidget *self)
{
  watch (self, bc_playback_get_pose (self->playback).column);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
on_zoom (double closeness, gpointer self)
{
  if (BC_SCENE_WIDGET (self)->picture.can_move)
    gtk_widget_queue_allocate (self);
}

static void
on_fog (double horizon, gpointer self)
{
  gtk_widget_queue_allocate (self);
}

static void
animate (AdwAnimation *animation, double to, guint duration_ms, AdwEasing easing)
{
  AdwTimedAnimation *timed = ADW_TIMED_ANIMATION (animation);

  if (to != adw_timed_animation_get_value_to (timed))
    {
      g_object_set (timed, "value-from", adw_animation_get_value (animation), "value-to", to,
                    "duration", duration_ms, "easing", easing, NULL);
      adw_animation_play (animation);
    }

  if (!bc_style_allows_motion (adw_animation_get_widget (animation)))
    adw_animation_skip (animation);
}

/* At a fall the view lingers, to show the glass breaking. In a puzzle it stays, for the reason. */
static void
update_zoom (BcSceneWidget *self)
{
  const BcGame *game = get_game (self);
  gboolean is_solving = !bc_game_is_over (game)
                        || bc_hinter_get_sheet (bc_session_get_hinter (self->session)) != NULL;
  gboolean is_close =
      game != self->sample && !self->is_whole && !game->is_previewing
      && (bc_game_has_pencil (game) ? is_solving : game->phase == BC_PHASE_CROSSING);

  animate (self->zoom, is_close, game->fell ? FALL_ZOOM_MS : ZOOM_MS,
           game->fell ? ADW_EASE_IN_OUT_QUART : ADW_EASE_OUT_CUBIC);
}

/* The further the fog has to go, the longer it takes. */
static void
update_fog (BcSceneWidget *self)
{
  BcClues clues = bc_game_get_clues (get_game (self));
  guint horizon = bc_clues_get_horizon (&clues, get_game (self)->reached);
  double way = fabs (horizon - adw_animation_get_value (self->fog));

  animate (self->fog, horizon, FOG_MS + (guint) (FOG_STEP_MS * way), ADW_EASE_OUT_SINE);
}

static void
follow_game (BcSceneWidget *self)
{
  update_zoom (self);
  update_fog (self);
}

/* A hint's cases need room under the bridge. */
static void
follow_hint (BcSceneWidget *self)
{
  update_zoom (self);
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

/* A game's first picture is as it should be already. */
static void
take_game (BcSceneWidget *self)
{
  if (get_game (self) != self->sample)
    self->scenery = get_game (self)->setup.scenery;
  if (self->is_whole)
    g_object_set (self, "whole", FALSE, NULL);

  follow_game (self);
  adw_animation_skip (self->zoom);
  adw_animation_skip (self->fog);
}

static void
follow_plan (BcSceneWidget *self, GParamSpec *pspec, BcPlan *plan)
{
  BcSetup setup = bc_plan_get_sample (plan);

  g_clear_pointer (&self->sample, bc_game_unref);
  self->sample = bc_game_new (&setup);
  if (get_game (self) == self->sample)
    take_game (self);
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

static void
on_drag_begin (BcSceneWidget *self)
{
  self->drag_start = get_scroll (self);
}

/* A scrolled window can be dragged by a finger, but not by a mouse. */
static void
on_drag_update (BcSceneWidget *self, double x, double y, GtkGesture *drag)
{
  if (self->hadjustment == NULL || self->picture.geometry.width <= self->picture.frame.width
      || gtk_gesture_single_get_current_sequence (GTK_GESTURE_SINGLE (drag)) != NULL
      || !gtk_drag_check_threshold (GTK_WIDGET (self), 0, 0, (int) x, 0))
    return;

  gtk_gesture_set_state (drag, GTK_EVENT_SEQUENCE_CLAIMED);
  gtk_adjustment_set_value (self->hadjustment, self->drag_start - x);
}

/* An arrow scrolls by half the stage, so that some of what was in sight stays there. */
static void
on_released (BcSceneWidget *self, int n_presses, double x, double y)
{
  double scroll = get_scroll (self);
  BcPoint at;

  for (int side = -1; side <= 1; side += 2)
    if (self->hadjustment != NULL && bc_picture_locate_more (&self->picture, scroll, side, &at)
        && fabs (x - at.x) <= ARROW_REACH && y >= self->picture.geometry.bottom
        && y <= at.y + 1.5 * ARROW_REACH)
      gtk_adjustment_set_value (self->hadjustment, scroll + side * self->stage.width / 2);
}

static BcFrame
get_frame (BcSceneWidget *self, BcBox stage)
{
  GtkWidget *widget = GTK_WIDGET (self);
  BcClues clues = bc_game_get_clues (get_game (self));
  BcClueRows rows = bc_clue_count_rows (&clues);

  rows.cases = bc_hinter_get_spotlight (bc_session_get_hinter (self->session))->n_cases;
  return (BcFrame){ gtk_widget_get_width (widget),
                    gtk_widget_get_height (widget),
                    stage,
                    bc_theme_get_text_scale (widget),
                    rows,
                    self->scenery };
}

GtkWidget *
bc_scene_widget_get_deck (BcSceneWidget *self)
{
  g_return_val_if_fail (BC_IS_SCENE_WIDGET (self), NULL);

  return self->deck;
}

void
bc_scene_widget_set_stage (BcSceneWidget *self, BcBox stage)
{
  g_return_if_fail (BC_IS_SCENE_WIDGET (self));

  if (!bc_box_equal (stage, self->stage))
    gtk_widget_queue_allocate (GTK_WIDGET (self));
  self->stage = stage;
}

BcGeometry
bc_scene_widget_fit (BcSceneWidget *self, BcBox stage)
{
  BcFrame frame;

  g_return_val_if_fail (BC_IS_SCENE_WIDGET (self), (BcGeometry){ 0 });

  frame = get_frame (self, stage);
  return bc_geometry_fit (get_game (self)->setup.bridge.length, &frame, 1);
}

gboolean
bc_scene_widget_locate (BcSceneWidget *self, const BcClue *clue, BcPoint *at)
{
  const BcGeometry *geometry = &self->picture.geometry;
  BcClues clues;

  g_return_val_if_fail (BC_IS_SCENE_WIDGET (self), FALSE);

  *at = bc_geometry_project (geometry, (clue->first + clue->last + 1) / 2.0,
                             bc_clue_is_board (clue) ? geometry->head - 3 : geometry->foot + 3);
  at->x -= get_scroll (self);

  clues = bc_game_get_clues (get_game (self));
  for (guint i = 0; i < clues.n_clues; i++)
    if (bc_clue_is_board (clue) && bc_clue_equal (clue, &clues.clue[i]))
      return bc_clue_place (geometry, &clues, i, 0, 0).box.y <= geometry->head;

  return TRUE;
}

static void
bc_scene_widget_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  BcSceneWidget *self = BC_SCENE_WIDGET (widget);
  const BcGeometry *geometry = &self->picture.geometry;
  BcFrame frame = get_frame (self, self->stage);
  gboolean has_moved = bc_picture_fit (&self->picture, get_game (self)->setup.bridge.length, &frame,
                                       adw_animation_get_value (self->zoom));

  /* Until the size or the bridge changes, the view stays where the player scrolled it. */
  if (has_moved && self->hadjustment != NULL)
    gtk_adjustment_configure (self->hadjustment, get_centred_scroll (self), 0, geometry->width,
                              geometry->pitch, 0.8 * width, width);

  bc_deck_set_view (BC_DECK (self->deck),
                    (BcDeckView){ get_scroll (self), get_scroll (self) + width,
                                  adw_animation_get_value (self->fog), has_moved });
  bc_box_allocate ((BcBox){ -get_scroll (self), 0, geometry->width, height }, self->deck);
  gtk_widget_queue_draw (widget);
}

static void
draw_deck (GtkSnapshot *snapshot, gpointer widget)
{
  GTK_WIDGET_CLASS (bc_scene_widget_parent_class)->snapshot (widget, snapshot);
}

static void
bc_scene_widget_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  BcSceneWidget *self = BC_SCENE_WIDGET (widget);
  const BcMoment moment = {
    .game = get_game (self),
    .is_sample = get_game (self) == self->sample,
    .motion = bc_playback_get_motion (self->playback),
    .time_ms = bc_playback_get_time_ms (self->playback),
    .scroll = get_scroll (self),
    .horizon = adw_animation_get_value (self->fog),
  };

  bc_picture_draw (&self->picture, snapshot, &moment, moment.is_sample ? NULL : draw_deck);
}

static void
set_hadjustment (BcSceneWidget *self, GtkAdjustment *adjustment)
{
  if (self->hadjustment != NULL)
    g_signal_handlers_disconnect_by_data (self->hadjustment, self);
  g_clear_object (&self->hadjustment);

  if (adjustment == NULL)
    return;

  self->hadjustment = g_object_ref_sink (adjustment);
  g_signal_connect_swapped (adjustment, "value-changed", G_CALLBACK (gtk_widget_queue_allocate),
                            self);
}

/* GtkScrollable asks for four properties. The scene only ever scrolls sideways. */
static void
bc_scene_widget_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_HADJUSTMENT)
    set_hadjustment (BC_SCENE_WIDGET (object), g_value_get_object (value));
  else if (id == PROP_WHOLE)
    {
      BC_SCENE_WIDGET (object)->is_whole = g_value_get_boolean (value);
      update_zoom (BC_SCENE_WIDGET (object));
    }
}

static void
bc_scene_widget_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_HADJUSTMENT)
    g_value_set_object (value, BC_SCENE_WIDGET (object)->hadjustment);
  else if (id == PROP_WHOLE)
    g_value_set_boolean (value, BC_SCENE_WIDGET (object)->is_whole);
  else
    g_param_value_set_default (pspec, value);
}

static void
bc_scene_widget_dispose (GObject *object)
{
  BcSceneWidget *self = BC_SCENE_WIDGET (object);

  g_clear_object (&self->zoom);
  g_clear_object (&self->fog);
  g_clear_object (&self->playback);
  g_clear_object (&self->session);
  bc_picture_clear (&self->picture);
  set_hadjustment (self, NULL);
  g_clear_pointer (&self->deck, gtk_widget_unparent);
  g_clear_pointer (&self->sample, bc_game_unref);

  G_OBJECT_CLASS (bc_scene_widget_parent_class)->dispose (object);
}

static void
bc_scene_widget_class_init (BcSceneWidgetClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = bc_scene_widget_dispose;
  object_class->get_property = bc_scene_widget_get_property;
  object_class->set_property = bc_scene_widget_set_property;

  widget_class->size_allocate = bc_scene_widget_size_allocate;
  widget_class->snapshot = bc_scene_widget_snapshot;

  g_object_class_override_property (object_class, PROP_HADJUSTMENT, "hadjustment");
  g_object_class_override_property (object_class, PROP_VADJUSTMENT, "vadjustment");
  g_object_class_override_property (object_class, PROP_HSCROLL_POLICY, "hscroll-policy");
  g_object_class_override_property (object_class, PROP_VSCROLL_POLICY, "vscroll-policy");
  g_object_class_install_property (
      object_class, PROP_WHOLE,
      g_param_spec_boolean ("whole", NULL, NULL, FALSE,
                            G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
bc_scene_widget_init (BcSceneWidget *self)
{
  GtkGesture *click = gtk_gesture_click_new ();
  GtkGesture *drag = gtk_gesture_drag_new ();

  g_signal_connect_swapped (click, "released", G_CALLBACK (on_released), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (click));

  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drag));

  self->picture.widget = GTK_WIDGET (self);
  self->zoom = adw_timed_animation_new (GTK_WIDGET (self), 0, 0, ZOOM_MS,
                                        adw_callback_animation_target_new (on_zoom, self, NULL));
  self->fog = adw_timed_animation_new (GTK_WIDGET (self), 0, 0, FOG_MS,
                                       adw_callback_animation_target_new (on_fog, self, NULL));

  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
  bc_palette_follow (GTK_WIDGET (self));
}

GtkWidget *
bc_scene_widget_new (BcSession *session, BcPlayback *playback)
{
  BcPlan *plan;
  BcSceneWidget *self;

  g_return_val_if_fail (BC_IS_SESSION (session), NULL);
  g_return_val_if_fail (BC_IS_PLAYBACK (playback), NULL);

  self = g_object_new (BC_TYPE_SCENE_WIDGET, NULL);
  self->session = g_object_ref (session);
  self->playback = g_object_ref (playback);

  self->deck = bc_deck_new (session, playback, &self->picture.geometry);
  gtk_widget_set_parent (self->deck, GTK_WIDGET (self));

  plan = bc_session_get_plan (session);
  g_signal_connect_swapped (self->deck, "visited", G_CALLBACK (watch), self);
  g_signal_connect_object (plan, "notify", G_CALLBACK (follow_plan), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "notify::game", G_CALLBACK (gtk_widget_queue_allocate), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (bc_session_get_hinter (session), "notify::text",
                           G_CALLBACK (follow_hint), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (playback, "replaced", G_CALLBACK (take_game), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (playback, "changed", G_CALLBACK (follow_game), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (playback, "moved", G_CALLBACK (follow_figure), self, G_CONNECT_SWAPPED);

  follow_plan (self, NULL, plan);
  return GTK_WIDGET (self);
}
