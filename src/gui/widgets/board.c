#include "config.h"

#include "gui/widgets/board.h"

#include "gui/compat/style.h"
#include "gui/desktop/theme.h"
#include "gui/scene/figure.h"
#include "gui/scene/pane.h"
#include "gui/scene/span.h"
#include "gui/widgets/pane-widget.h"

#include <glib/gi18n.h>
#include <math.h>

struct _BcBoard
{
  GtkWidget parent_instance;

  BcSession *session;
  guint length;
  GtkWidget *panes[BC_MAX_LENGTH][BC_N_PANES]; /* NULL without a game */
  guint64 game_id;

  BcGeometry geometry;
  int fitted_width;
  GskRenderNode *span; /* kept between frames, so GTK sees that it need not be repainted */
  const BcPalette *span_palette;

  AdwAnimation *animation;
  BcMotion motion;
  BcPose pose;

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

/* The scroll position that has the watched column, and the one after it, in the middle. */
static double
get_centred_scroll (BcBoard *self, int width)
{
  return round (bc_geometry_get_footing (&self->geometry, self->watched_column + 0.5, 0).x
                - width / 2.0);
}

static void
watch (BcBoard *self, double column)
{
  int width = gtk_widget_get_width (GTK_WIDGET (self));

  self->watched_column = column;
  if (self->hadjustment != NULL && self->geometry.width > width)
    gtk_adjustment_set_value (self->hadjustment, get_centred_scroll (self, width));
}

static void
on_frame (double time_ms, gpointer data)
{
  BcBoard *self = data;

  self->pose = bc_motion_get_pose (&self->motion, time_ms);
  watch (self, self->pose.column);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
move_figure (BcBoard *self, gboolean animate)
{
  BcMotion motion = bc_motion_plan (&self->pose, bc_session_get_game (self->session));
  guint duration_ms = bc_motion_get_duration_ms (&motion);

  self->motion = motion;
  adw_timed_animation_set_duration (ADW_TIMED_ANIMATION (self->animation), duration_ms);
  adw_timed_animation_set_value_to (ADW_TIMED_ANIMATION (self->animation), duration_ms);
  adw_animation_reset (self->animation);

  if (animate && bc_style_allows_motion (GTK_WIDGET (self)))
    adw_animation_play (self->animation);
  else
    adw_animation_skip (self->animation);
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

static void
follow_session (BcBoard *self)
{
  const BcGame *game = bc_session_get_game (self->session);
  gboolean aid = bc_session_get_aid (self->session);

  /* In a game that is new or resumed, the figure is in its place already. */
  if (game == NULL || !has_panes (self) || game->setup.id != self->game_id)
    {
      self->game_id = game != NULL ? game->setup.id : 0;
      rebuild (self,
               game != NULL ? game->setup.bridge.length : bc_session_get_length (self->session),
               game != NULL);
      move_figure (self, FALSE);
    }

  for (guint step = 0; step < self->length && game != NULL; step++)
    for (int pane = 0; pane < BC_N_PANES; pane++)
      {
        BcPaneState state = bc_pane_state_get (game, step, pane, aid);

        bc_pane_widget_set_state (BC_PANE_WIDGET (self->panes[step][pane]), &state);
      }
}

static void
on_command_applied (BcBoard *self, BcCommand command)
{
  if (command != BC_COMMAND_QUIT)
    move_figure (self, TRUE);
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

  step = current != NULL ? (int) get_state (current)->step : (int) self->motion.landing.column;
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

static void
bc_board_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                  int *natural, int *minimum_baseline, int *natural_baseline)
{
  int height = bc_geometry_get_min_height (bc_theme_get_text_scale (widget));

  *minimum = *natural = orientation == GTK_ORIENTATION_VERTICAL ? height : 0;
}

static BcGeometry
fit (BcBoard *self, int width, int height)
{
  return bc_geometry_fit (self->length, width, height, bc_theme_get_text_scale (GTK_WIDGET (self)));
}

int
bc_board_get_headroom (BcBoard *self, int width, int height)
{
  g_return_val_if_fail (BC_IS_BOARD (self), 0);

  return (int) fit (self, width, height).top;
}

/* Until the size or the bridge changes, the view stays where the player scrolled it. */
static void
refit (BcBoard *self, int width, int height)
{
  BcGeometry geometry = fit (self, width, height);

  if (geometry.length == self->geometry.length && height == self->geometry.height
      && width == self->fitted_width && geometry.number_size == self->geometry.number_size)
    return;

  self->geometry = geometry;
  self->fitted_width = width;
  g_clear_pointer (&self->span, gsk_render_node_unref);

  if (self->hadjustment != NULL)
    gtk_adjustment_configure (self->hadjustment, get_centred_scroll (self, width), 0,
                              geometry.width, geometry.pitch, 0.8 * width, width);
}

/* The panes are placed by hand, so the bridge runs left to right in every locale. */
static void
bc_board_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  BcBoard *self = BC_BOARD (widget);

  refit (self, width, height);

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      BcBox box =
          bc_geometry_get_pane (&self->geometry, get_state (child)->step, get_state (child)->pane);
      const GtkAllocation allocation = { (int) (box.x - get_scroll (self)), (int) box.y,
                                         (int) box.width, (int) box.height };

      gtk_widget_size_allocate (child, &allocation, -1);
    }

  gtk_widget_queue_draw (widget);
}

static GskRenderNode *
get_span (BcBoard *self)
{
  if (self->span_palette != bc_palette_get ())
    g_clear_pointer (&self->span, gsk_render_node_unref);

  if (self->span == NULL)
    {
      GtkSnapshot *snapshot = gtk_snapshot_new ();

      bc_span_draw (snapshot, GTK_WIDGET (self), &self->geometry);
      self->span = gtk_snapshot_free_to_node (snapshot);
      self->span_palette = bc_palette_get ();
    }

  return self->span;
}

static void
draw_backdrop (BcBoard *self, GtkSnapshot *snapshot)
{
  gtk_snapshot_append_node (snapshot, get_span (self));

  for (guint step = 0; step < self->length && !has_panes (self); step++)
    for (int pane = 0; pane < BC_N_PANES; pane++)
      {
        BcPaneState state = bc_pane_state_get (NULL, step, pane, FALSE);

        bc_pane_draw (snapshot, GTK_WIDGET (self),
                      bc_geometry_get_pane (&self->geometry, step, pane), &state, FALSE);
      }
}

static void
draw_figure (BcBoard *self, GtkSnapshot *snapshot)
{
  const BcGame *game = bc_session_get_game (self->session);

  bc_figure_draw_particles (snapshot, &self->geometry, &self->pose);
  bc_figure_draw (snapshot, GTK_WIDGET (self), &self->geometry, &self->pose,
                  game != NULL ? bc_game_get_player (game, 0) : 1,
                  game != NULL && game->setup.players > 1);
}

static void
draw_scrolled (BcBoard *self, GtkSnapshot *snapshot, void (*draw) (BcBoard *, GtkSnapshot *))
{
  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT ((float) -get_scroll (self), 0));
  draw (self, snapshot);
  gtk_snapshot_restore (snapshot);
}

static void
bc_board_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  BcBoard *self = BC_BOARD (widget);
  gboolean under_the_deck = self->pose.sunk > 0.1;

  draw_scrolled (self, snapshot, draw_backdrop);
  if (under_the_deck)
    draw_scrolled (self, snapshot, draw_figure);

  GTK_WIDGET_CLASS (bc_board_parent_class)->snapshot (widget, snapshot);

  if (!under_the_deck)
    draw_scrolled (self, snapshot, draw_figure);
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

  g_clear_object (&self->animation);
  g_clear_object (&self->session);
  g_clear_pointer (&self->span, gsk_render_node_unref);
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
  widget_class->measure = bc_board_measure;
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
  self->animation = adw_timed_animation_new (
      GTK_WIDGET (self), 0, 1, 1, adw_callback_animation_target_new (on_frame, self, NULL));
  adw_timed_animation_set_easing (ADW_TIMED_ANIMATION (self->animation), ADW_LINEAR);

  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
  bc_palette_follow (GTK_WIDGET (self));
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  C_ ("name of the board", "Bridge"), -1);
}

GtkWidget *
bc_board_new (BcSession *session)
{
  static const char *const changes[] = { "notify::game", "notify::aid", "notify::length" };
  BcBoard *self;

  g_return_val_if_fail (BC_IS_SESSION (session), NULL);

  self = g_object_new (BC_TYPE_BOARD, NULL);
  self->session = g_object_ref (session);

  for (gsize i = 0; i < G_N_ELEMENTS (changes); i++)
    g_signal_connect_object (session, changes[i], G_CALLBACK (follow_session), self,
                             G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "command-applied", G_CALLBACK (on_command_applied), self,
                           G_CONNECT_SWAPPED);

  follow_session (self);
  return GTK_WIDGET (self);
}
