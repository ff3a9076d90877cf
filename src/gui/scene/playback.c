#include "gui/scene/playback.h"

#include "gui/compat/style.h"
#include "gui/scene/cue.h"

struct _BcPlayback
{
  GObject parent_instance;

  AdwAnimation *animation;
  BcGame *real; /* the session's */
  BcGame *shown;

  BcMotion motion;
  double time_ms;
  guint n_revealed;  /* of the motion's hops */
  gboolean cheering; /* the fanfare is still to come */
};

enum
{
  REPLACED,
  HELD,
  CHANGED,
  MOVED,
  CUE,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (BcPlayback, bc_playback, G_TYPE_OBJECT)

const BcGame *
bc_playback_get_game (BcPlayback *self)
{
  g_return_val_if_fail (BC_IS_PLAYBACK (self), NULL);

  return self->shown;
}

gboolean
bc_playback_is_behind (BcPlayback *self)
{
  g_return_val_if_fail (BC_IS_PLAYBACK (self), FALSE);

  return self->n_revealed < self->motion.n_hops;
}

gboolean
bc_playback_hides_ending (BcPlayback *self)
{
  return self->real != NULL && self->shown->phase != self->real->phase;
}

const BcMotion *
bc_playback_get_motion (BcPlayback *self)
{
  g_return_val_if_fail (BC_IS_PLAYBACK (self), NULL);

  return &self->motion;
}

double
bc_playback_get_time_ms (BcPlayback *self)
{
  g_return_val_if_fail (BC_IS_PLAYBACK (self), 0);

  return self->time_ms;
}

BcPose
bc_playback_get_pose (BcPlayback *self)
{
  g_return_val_if_fail (BC_IS_PLAYBACK (self), (BcPose){ 0 });

  return bc_motion_get_pose (&self->motion, self->time_ms);
}

static const BcEvent *
get_next_event (BcPlayback *self)
{
  guint n_shown = self->shown->log->len;

  return n_shown < self->real->log->len ? bc_game_get_event (self->real, n_shown) : NULL;
}

/* Only a step has to wait for the figure. */
static void
show_up_to_next_step (BcPlayback *self)
{
  for (const BcEvent *event;
       (event = get_next_event (self)) != NULL && !bc_event_is_step (event->kind);)
    bc_game_apply (self->shown, *event);
}

/* Its sound is settled first, because a retry may follow. */
static BcCue
show_next_step (BcPlayback *self)
{
  BcEvent step = *get_next_event (self);
  BcCue cue = step.kind == BC_EVENT_UP ? BC_CUE_UP : BC_CUE_DOWN;

  bc_game_apply (self->shown, step);
  if (self->shown->fell)
    cue = BC_CUE_BREAK;
  show_up_to_next_step (self);
  return cue;
}

/* Of several steps that fall due at once, only the last one sounds. */
static void
reveal_due_steps (BcPlayback *self)
{
  guint before = self->n_revealed;
  BcCue cue = BC_CUE_UP;

  for (; bc_playback_is_behind (self)
         && self->time_ms >= bc_motion_get_reveal_ms (&self->motion, self->n_revealed);
       self->n_revealed++)
    cue = show_next_step (self);

  if (self->n_revealed == before)
    return;

  g_signal_emit (self, signals[CUE], 0, cue);
  g_signal_emit (self, signals[CHANGED], 0);
}

static void
on_frame (double time_ms, gpointer data)
{
  BcPlayback *self = data;

  self->time_ms = time_ms;
  reveal_due_steps (self);

  if (self->cheering && time_ms >= bc_motion_get_climax_ms (&self->motion))
    {
      self->cheering = FALSE;
      g_signal_emit (self, signals[CUE], 0,
                     self->motion.merit == BC_MERIT_FLAWLESS ? BC_CUE_FLAWLESS : BC_CUE_FANFARE);
    }

  g_signal_emit (self, signals[MOVED], 0);
}

static void
play (BcPlayback *self, BcMotion motion)
{
  guint duration_ms = bc_motion_get_duration_ms (&motion);

  self->motion = motion;
  self->time_ms = 0;
  self->n_revealed = 0;
  self->cheering = motion.ending == BC_ENDING_CHEER;

  adw_timed_animation_set_duration (ADW_TIMED_ANIMATION (self->animation), duration_ms);
  adw_timed_animation_set_value_to (ADW_TIMED_ANIMATION (self->animation), duration_ms);
  adw_animation_reset (self->animation);

  if (bc_style_allows_motion (adw_animation_get_widget (self->animation)))
    adw_animation_play (self->animation);
  else
    adw_animation_skip (self->animation);
}

/* A mark can show while the figure is still falling, but not before it has landed. */
static void
on_applied (BcPlayback *self, BcEventKind kind)
{
  BcPose from;

  if (adw_animation_get_state (self->animation) == ADW_ANIMATION_PLAYING
      && (bc_event_is_command (kind) || bc_playback_is_behind (self)))
    adw_animation_skip (self->animation);

  from = bc_playback_get_pose (self);
  show_up_to_next_step (self);

  if (bc_event_is_step (kind))
    {
      play (self, bc_motion_plan (&from, self->real, self->real->steps - self->shown->steps,
                                  !bc_game_knows_step (self->shown, self->real->steps - 1)));
      if (bc_playback_is_behind (self))
        g_signal_emit (self, signals[HELD], 0);
      return;
    }

  g_signal_emit (self, signals[CHANGED], 0);
  if (kind == BC_EVENT_RETRY)
    play (self, bc_motion_plan (&from, self->real, 0, FALSE));
}

/* In a game that is new or resumed, the figure is in its place already, and makes no sound. */
static void
take_game (BcPlayback *self, BcSession *session)
{
  g_clear_pointer (&self->real, bc_game_unref);
  g_clear_pointer (&self->shown, bc_game_unref);
  g_object_get (session, "game", &self->real, NULL);

  if (self->real != NULL)
    self->shown = bc_game_copy (self->real);

  self->motion = bc_motion_plan (&(BcPose){ 0 }, self->real, 1, FALSE);
  self->n_revealed = self->motion.n_hops;
  self->cheering = FALSE;
  adw_animation_reset (self->animation);

  g_signal_emit (self, signals[REPLACED], 0);
  on_frame (bc_motion_get_duration_ms (&self->motion), self);
}

static void
bc_playback_finalize (GObject *object)
{
  BcPlayback *self = BC_PLAYBACK (object);

  g_object_unref (self->animation);
  g_clear_pointer (&self->real, bc_game_unref);
  g_clear_pointer (&self->shown, bc_game_unref);

  G_OBJECT_CLASS (bc_playback_parent_class)->finalize (object);
}

static guint
add_signal (const char *name, guint n_parameters)
{
  return g_signal_new (name, BC_TYPE_PLAYBACK, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                       n_parameters, G_TYPE_UINT);
}

static void
bc_playback_class_init (BcPlaybackClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = bc_playback_finalize;

  signals[REPLACED] = add_signal ("replaced", 0);
  signals[HELD] = add_signal ("held", 0);
  signals[CHANGED] = add_signal ("changed", 0);
  signals[MOVED] = add_signal ("moved", 0);
  signals[CUE] = add_signal ("cue", 1);
}

static void
bc_playback_init (BcPlayback *self)
{
}

BcPlayback *
bc_playback_new (BcSession *session, GtkWidget *widget)
{
  BcPlayback *self;

  g_return_val_if_fail (BC_IS_SESSION (session), NULL);
  g_return_val_if_fail (GTK_IS_WIDGET (widget), NULL);

  self = g_object_new (BC_TYPE_PLAYBACK, NULL);
  self->animation = adw_timed_animation_new (
      widget, 0, 1, 1, adw_callback_animation_target_new (on_frame, self, NULL));
  adw_timed_animation_set_easing (ADW_TIMED_ANIMATION (self->animation), ADW_LINEAR);

  g_signal_connect_object (session, "opened", G_CALLBACK (take_game), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "applied", G_CALLBACK (on_applied), self, G_CONNECT_SWAPPED);
  take_game (self, session);
  return self;
}
