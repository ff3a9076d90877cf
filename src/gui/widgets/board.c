#include "config.h"

#include "gui/widgets/board.h"

#include "gui/compat/style.h"
#include "gui/desktop/theme.h"
#include "gui/scene/picture.h"
#include "gui/widgets/pane-widget.h"

#include <glib/gi18n.h>
#include <math.h>

#define ZOOM_MS 350

struct _BcBoard
{
  GtkWidget parent_instance;

  BcSession *session;
  BcPlayback *playback;
  guint length;
  GtkWidget *panes[BC_MAX_LENGTH][BC_N_PANES]; /* NULL without a game */
  guint64 game_id;
  guint sweep; /* a tick callback, while some panes have yet to change their look */

  BcBox stage;
  BcPicture picture;

  AdwAnimation *zoom; /* of the closeness */
  GtkAdjustment *hadjustment;
  double watched_column; /* what the view centres on */
};

enum
{
  PROP_HADJUSTMENT = 1,
  PROP_VADJUSTMENT,
  PROP_HSCROLL_POLICY,
  PROP_VSCROLL_POLICY,
};

G_DEFINE_FINAL_TYPE_WITH_CODE (BcBoard, bc_board, GTK_TYPE_WIDGET,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_SCROLLABLE, NULL))

static gboolean
has_panes (BcBoard *self)
{
  return self->panes[0][0] != NULL;
}

static double
get_scroll (BcBoard *self)
{
  return self->hadjustment != NULL ? round (gtk_adjustment_get_value (self->hadjustment)) : 0;
}

/* The scroll position that has the watched column, and the one after it, in mid-stage. */
static double
get_centred_scroll (BcBoard *self)
{
  return round (bc_geometry_get_footing (&self->picture.geometry, self->watched_column + 0.5, 1).x
                - self->stage.x - self->stage.width / 2);
}

static void
watch (BcBoard *self, double column)
{
  self->watched_column = column;
  if (self->hadjustment != NULL && self->picture.geometry.width > self->picture.frame.width)
    gtk_adjustment_set_value (self->hadjustment, get_centred_scroll (self));
}

static void
follow_figure (BcBoard *self)
{
  watch (self, bc_playback_get_pose (self->playback).column);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
on_zoom (double closeness, gpointer self)
{
  gtk_widget_queue_allocate (self);
}

static void
zoom_for (BcBoard *self, const BcGame *game, gboolean animate)
{
  AdwTimedAnimation *zoom = ADW_TIMED_ANIMATION (self->zoom);
  double closeness =
      game != NULL && game->phase == BC_PHASE_CROSSING && !bc_game_is_previewing (game) ? 1 : 0;

  if (closeness == adw_timed_animation_get_value_to (zoom))
    return;

  adw_timed_animation_set_value_from (zoom, adw_animation_get_value (self->zoom));
  adw_timed_animation_set_value_to (zoom, closeness);
  adw_animation_play (self->zoom);

  if (!animate)
    adw_animation_skip (self->zoom);
}

static void
rebuild (BcBoard *self, guint length, gboolean with_panes)
{
  for (guint step = 0; step < BC_MAX_LENGTH; step++)
    for (int pane = BC_PANE_UPPER; pane >= BC_PANE_LOWER; pane--)
      {
        g_clear_pointer (&self->panes[step][pane], gtk_widget_unparent);
        if (with_panes && step < length)
          {
            self->panes[step][pane] = g_object_new (BC_TYPE_PANE_WIDGET, NULL);
            gtk_widget_set_parent (self->panes[step][pane], GTK_WIDGET (self));
          }
      }

  self->length = length;
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

/* Returns whether either pane of @step looks different for it. */
static gboolean
update_looks (BcBoard *self, guint step)
{
  gboolean changed = FALSE;

  for (int pane = 0; pane < BC_N_PANES && has_panes (self) && step < self->length; pane++)
    {
      BcPaneState look = bc_pane_state_get (bc_playback_get_game (self->playback), step, pane,
                                            bc_session_get_aid (self->session));

      changed |= bc_pane_widget_set_look (BC_PANE_WIDGET (self->panes[step][pane]), &look);
    }

  return changed;
}

/* A change to the whole bridge sweeps back along it, a step to a frame, so no frame is slow. */
static gboolean
on_sweep (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  BcBoard *self = BC_BOARD (widget);

  for (guint step = self->length; step > 0; step--)
    if (update_looks (self, step - 1))
      return G_SOURCE_CONTINUE;

  self->sweep = 0;
  return G_SOURCE_REMOVE;
}

static void
follow_game (BcBoard *self)
{
  const BcGame *game = bc_session_get_game (self->session);
  const BcGame *shown = bc_playback_get_game (self->playback);
  gboolean aid = bc_session_get_aid (self->session);
  gboolean is_new = game == NULL || !has_panes (self) || game->setup.id != self->game_id;
  gboolean animate;

  if (is_new)
    {
      self->game_id = game != NULL ? game->setup.id : 0;
      rebuild (self,
               game != NULL ? game->setup.bridge.length : bc_session_get_length (self->session),
               game != NULL);
    }

  animate = !is_new && bc_style_allows_motion (GTK_WIDGET (self));
  zoom_for (self, shown, animate);

  for (guint step = 0; step < self->length && game != NULL; step++)
    {
      for (int pane = 0; pane < BC_N_PANES; pane++)
        {
          BcPaneState state = bc_pane_state_get (game, step, pane, aid);

          bc_pane_widget_set_state (BC_PANE_WIDGET (self->panes[step][pane]), &state);
        }

      /* Around the figure, a step shows at once. */
      if (!animate || (shown->steps > 0 && step + 2 >= shown->steps && step <= shown->steps))
        update_looks (self, step);
    }

  if (animate && self->sweep == 0)
    self->sweep = gtk_widget_add_tick_callback (GTK_WIDGET (self), on_sweep, NULL, NULL);
}

static const BcPaneState *
get_state (GtkWidget *pane)
{
  return bc_pane_widget_get_state (BC_PANE_WIDGET (pane));
}

/* Lands on the pane that has something to tell, so that walking along reads out the path. */
static GtkWidget *
get_telling_pane (BcBoard *self, guint step)
{
  const BcPaneState *lower = get_state (self->panes[step][BC_PANE_LOWER]);
  const BcPaneState *upper = get_state (self->panes[step][BC_PANE_UPPER]);
  gboolean lower_tells =
      upper->mark == BC_MARK_NONE && (lower->mark != BC_MARK_NONE || lower->known_safe);

  return self->panes[step][lower_tells ? BC_PANE_LOWER : BC_PANE_UPPER];
}

/* The board is one stop for Tab. The arrow keys walk inside it, but never enter it. */
static gboolean
bc_board_focus (GtkWidget *widget, GtkDirectionType direction)
{
  BcBoard *self = BC_BOARD (widget);
  GtkWidget *current = gtk_widget_get_focus_child (widget);
  int last = (int) self->length - 1;
  GtkWidget *next;
  int step;

  if (!has_panes (self)
      || (current == NULL && direction != GTK_DIR_TAB_FORWARD && direction != GTK_DIR_TAB_BACKWARD))
    return FALSE;

  step = current != NULL ? (int) get_state (current)->step
                         : (int) bc_session_get_game (self->session)->steps - 1;
  if (current != NULL && (direction == GTK_DIR_LEFT || direction == GTK_DIR_RIGHT))
    step += direction == GTK_DIR_LEFT ? -1 : 1;
  step = CLAMP (step, 0, last);

  if (current == NULL || direction == GTK_DIR_LEFT || direction == GTK_DIR_RIGHT)
    next = get_telling_pane (self, (guint) step);
  else if (direction == GTK_DIR_UP || direction == GTK_DIR_DOWN)
    next = self->panes[step][direction == GTK_DIR_UP ? BC_PANE_UPPER : BC_PANE_LOWER];
  else
    return FALSE;

  watch (self, step);
  return gtk_widget_grab_focus (next);
}

static BcFrame
get_frame (BcBoard *self, BcBox stage)
{
  GtkWidget *widget = GTK_WIDGET (self);

  return (BcFrame){ gtk_widget_get_width (widget), gtk_widget_get_height (widget), stage,
                    bc_theme_get_text_scale (widget) };
}

void
bc_board_set_stage (BcBoard *self, BcBox stage)
{
  g_return_if_fail (BC_IS_BOARD (self));

  self->stage = stage;
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

double
bc_board_get_deck_top (BcBoard *self, BcBox stage)
{
  BcFrame frame;

  g_return_val_if_fail (BC_IS_BOARD (self), 0);

  frame = get_frame (self, stage);
  return bc_geometry_fit (self->length, &frame, 1).top;
}

/* The panes are placed by hand, so the bridge runs left to right in every locale. */
static void
bc_board_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  BcBoard *self = BC_BOARD (widget);
  const BcGeometry *geometry = &self->picture.geometry;
  BcFrame frame = get_frame (self, self->stage);

  /* Until the size or the bridge changes, the view stays where the player scrolled it. */
  if (bc_picture_fit (&self->picture, self->length, &frame, adw_animation_get_value (self->zoom))
      && self->hadjustment != NULL)
    gtk_adjustment_configure (self->hadjustment, get_centred_scroll (self), 0, geometry->width,
                              geometry->pitch, 0.8 * width, width);

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      BcQuad quad =
          bc_geometry_get_pane (geometry, get_state (child)->step, get_state (child)->pane);

      bc_pane_widget_allocate (BC_PANE_WIDGET (child), &quad, get_scroll (self));
    }

  gtk_widget_queue_draw (widget);
}

static void
draw_panes (GtkSnapshot *snapshot, gpointer widget)
{
  GTK_WIDGET_CLASS (bc_board_parent_class)->snapshot (widget, snapshot);
}

static void
bc_board_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  BcBoard *self = BC_BOARD (widget);
  const BcMoment moment = {
    .game = bc_playback_get_game (self->playback),
    .motion = bc_playback_get_motion (self->playback),
    .time_ms = bc_playback_get_time_ms (self->playback),
    .scroll = get_scroll (self),
  };

  bc_picture_draw (&self->picture, snapshot, &moment, has_panes (self) ? draw_panes : NULL);
}

static void
set_hadjustment (BcBoard *self, GtkAdjustment *adjustment)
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

/* GtkScrollable asks for four properties. The board only ever scrolls sideways. */
static void
bc_board_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_HADJUSTMENT)
    set_hadjustment (BC_BOARD (object), g_value_get_object (value));
}

static void
bc_board_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_HADJUSTMENT)
    g_value_set_object (value, BC_BOARD (object)->hadjustment);
  else
    g_param_value_set_default (pspec, value);
}

static void
bc_board_dispose (GObject *object)
{
  BcBoard *self = BC_BOARD (object);

  g_clear_object (&self->zoom);
  g_clear_object (&self->playback);
  g_clear_object (&self->session);
  bc_picture_clear (&self->picture);
  set_hadjustment (self, NULL);
  rebuild (self, self->length, FALSE);

  G_OBJECT_CLASS (bc_board_parent_class)->dispose (object);
}

static void
bc_board_class_init (BcBoardClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = bc_board_dispose;
  object_class->get_property = bc_board_get_property;
  object_class->set_property = bc_board_set_property;

  widget_class->focus = bc_board_focus;
  widget_class->size_allocate = bc_board_size_allocate;
  widget_class->snapshot = bc_board_snapshot;

  g_object_class_override_property (object_class, PROP_HADJUSTMENT, "hadjustment");
  g_object_class_override_property (object_class, PROP_VADJUSTMENT, "vadjustment");
  g_object_class_override_property (object_class, PROP_HSCROLL_POLICY, "hscroll-policy");
  g_object_class_override_property (object_class, PROP_VSCROLL_POLICY, "vscroll-policy");

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
bc_board_init (BcBoard *self)
{
  self->picture.widget = GTK_WIDGET (self);
  self->zoom = adw_timed_animation_new (GTK_WIDGET (self), 0, 0, ZOOM_MS,
                                        adw_callback_animation_target_new (on_zoom, self, NULL));

  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
  bc_palette_follow (GTK_WIDGET (self));
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  C_ ("name of the board", "Bridge"), -1);
}

GtkWidget *
bc_board_new (BcSession *session, BcPlayback *playback)
{
  static const char *const changes[] = { "notify::game", "notify::aid", "notify::length" };
  BcBoard *self;

  g_return_val_if_fail (BC_IS_SESSION (session), NULL);
  g_return_val_if_fail (BC_IS_PLAYBACK (playback), NULL);

  self = g_object_new (BC_TYPE_BOARD, NULL);
  self->session = g_object_ref (session);
  self->playback = g_object_ref (playback);

  for (gsize i = 0; i < G_N_ELEMENTS (changes); i++)
    g_signal_connect_object (session, changes[i], G_CALLBACK (follow_game), self,
                             G_CONNECT_SWAPPED);
  g_signal_connect_object (playback, "changed", G_CALLBACK (follow_game), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (playback, "moved", G_CALLBACK (follow_figure), self, G_CONNECT_SWAPPED);

  follow_game (self);
  return GTK_WIDGET (self);
}
