#include "gui/deck/deck-private.h"

#include "core/game/spotlight.h"
#include "gui/compat/style.h"
#include "gui/deck/clue-widget.h"
#include "gui/deck/joint-widget.h"
#include "gui/deck/pane-widget.h"
#include "gui/scene/working.h"

#define SPREAD_STEP_MS 70

static const BcDeduction *
get_spotlight (BcDeck *self)
{
  static const BcDeduction none;

  if (bc_session_is_veiled (self->session))
    return &none;

  return bc_hinter_get_spotlight (bc_session_get_hinter (self->session));
}

static const BcGame *
get_shown_game (BcDeck *self)
{
  const BcGame *sheet = bc_hinter_get_sheet (bc_session_get_hinter (self->session));

  return sheet != NULL ? sheet : bc_playback_get_game (self->playback);
}

/* That, less the marks that have yet to spread. It borrows that game's log. */
static BcGame
get_drawn_game (BcDeck *self)
{
  BcGame game = *get_shown_game (self);
  BcFacts waiting = { 0 };

  for (guint step = 0; step < self->length; step++)
    if (ABS ((int) step - (int) self->origin) > adw_animation_get_value (self->spread))
      waiting.sides.steps |= self->spreading & 1U << step;

  bc_marks_rub_out (&game.pencil.marks, waiting);
  return game;
}

static void
update_step (BcDeck *self, const BcGame *game, guint step)
{
  BcPose pose = bc_playback_get_pose (self->playback);
  gboolean is_braced_here = pose.mood == BC_MOOD_TENSE && pose.column == step;

  for (int pane = 0; pane < BC_N_PANES; pane++)
    {
      BcPaneState look = bc_pane_state_get (game, step, pane, bc_session_get_aid (self->session));

      look.known_safe &= !bc_session_is_veiled (self->session);
      look.occupied |= is_braced_here && pose.row == bc_geometry_get_pane_row (pane);
      look.light = self->pointed_steps >> step & 1 ? BC_LIGHT_POINTER : BC_LIGHT_NONE;
      bc_spotlight_pane (get_spotlight (self), game, &look);
      bc_pane_widget_set_look (BC_PANE_WIDGET (self->panes[step][pane]), &look);
    }

  if (self->joints[step] != NULL)
    {
      BcJointState state = bc_joint_state_get (game, step);
      BcJointState look = state;

      bc_spotlight_joint (get_spotlight (self), game, &look);
      bc_joint_widget_set_state (BC_JOINT_WIDGET (self->joints[step]), &state, &look);
      gtk_widget_set_can_target (self->joints[step], bc_session_is_playing (self->session));
    }
}

static gboolean
is_pointed_at (BcDeck *self, guint index)
{
  const BcClue *taught = bc_tutor_get_clue (bc_session_get_tutor (self->session));
  GtkWidget *widget = self->clue_widgets[index];

  return widget == self->tapped || widget == self->hovered
         || (gtk_widget_get_state_flags (widget) & GTK_STATE_FLAG_FOCUSED) != 0
         || (taught != NULL && bc_clue_equal (taught, &self->clues.clue[index])
             && bc_hinter_get_stage (bc_session_get_hinter (self->session)) == BC_HINT_STAGE_NONE);
}

static void
update_clues (BcDeck *self, const BcGame *game)
{
  BcClueSet hinted = game->fell ? bc_game_find_cause_of_fall (game) : get_spotlight (self)->used;

  self->pointed_steps = 0;
  for (guint i = 0; i < self->clues.n_clues; i++)
    {
      BcClueLook look = { self->clues.clue[i], bc_spotlight_judge (get_spotlight (self), game, i) };

      if (is_pointed_at (self, i))
        {
          self->pointed_steps |= bc_clue_get_steps (&look.clue);
          look.light = BC_LIGHT_POINTER;
        }
      if (hinted & BC_CLUE_BIT (i))
        look.light = BC_LIGHT_HINT;
      bc_clue_widget_set_look (BC_CLUE_WIDGET (self->clue_widgets[i]), &look);
    }
}

static void
update_line (BcDeck *self, const BcGame *game)
{
  gboolean has_line = bc_game_has_pencil (game) && !bc_game_is_over (game);
  BcSides line = has_line ? bc_game_get_sides (game) : (BcSides){ 0 };
  guint32 trial = bc_pencil_get_trial (&game->pencil).sides.steps;

  if (bc_sides_equal (line, self->line) && trial == self->line_trial)
    return;

  self->line = line;
  self->line_trial = trial;
  bc_layer_clear (&self->working);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
bc_deck_update_looks (BcDeck *self)
{
  BcGame game;

  if (self->length == 0)
    return;

  game = get_drawn_game (self);
  update_clues (self, &game);
  update_line (self, &game);
  for (guint step = 0; step < self->length; step++)
    update_step (self, &game, step);
}

static void
on_spread (double reach, gpointer self)
{
  bc_deck_update_looks (self);
}

void
bc_deck_follow_picture (BcDeck *self)
{
  const BcGame *game = get_shown_game (self);
  guint32 marked = bc_pencil_get_shown (&game->pencil).sides.steps;
  guint32 fresh = marked & ~self->marked;
  gboolean spreads = bc_count_bits (fresh) > 1 && bc_style_allows_motion (GTK_WIDGET (self))
                     && bc_game_get_event (game, game->log->len - 1)->kind == BC_EVENT_MARK;

  self->marked = marked;
  self->spreading = spreads ? fresh : 0;
  if (spreads)
    {
      /* A hint's marks spread from the first of them. */
      guint from = fresh >> self->cursor & 1 ? self->cursor : bc_lowest_bit (fresh);
      guint reach = MAX (from - bc_lowest_bit (fresh), g_bit_storage (fresh) - 1 - from);

      self->cursor = self->origin = from;
      g_object_set (self->spread, "value-to", (double) reach, "duration", SPREAD_STEP_MS * reach,
                    NULL);
      adw_animation_reset (self->spread);
      adw_animation_play (self->spread);
    }

  bc_deck_update_looks (self);
}

/* Before a pane holds or breaks, the figure stands on a pane that the shown game has yet to take.
 */
void
bc_deck_follow_figure (BcDeck *self)
{
  BcPose pose = bc_playback_get_pose (self->playback);

  if (pose.mood == BC_MOOD_TENSE && pose.column < self->length)
    update_step (self, bc_playback_get_game (self->playback), (guint) pose.column);
}

void
bc_deck_follow_hint (BcDeck *self)
{
  const BcDeduction *spotlight = get_spotlight (self);

  if (self->length == 0)
    return;

  bc_layer_clear (&self->working);
  gtk_widget_queue_draw (GTK_WIDGET (self));
  bc_deck_follow_picture (self);
  bc_deck_visit_steps (self, bc_clues_get_steps (&self->clues, spotlight->used)
                                 | spotlight->told.sides.steps | spotlight->told.joints.places);
}

static void
draw_working (GtkSnapshot *snapshot, gpointer data)
{
  BcDeck *self = data;

  bc_working_draw_line (snapshot, self->geometry, self->line, self->line_trial);
  bc_working_draw_cases (snapshot, self->geometry, get_spotlight (self));
}

/* The line lies over the panes, and under the joints and the clues. */
void
bc_deck_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  BcDeck *self = BC_DECK (widget);
  GtkWidget *child = gtk_widget_get_first_child (widget);

  for (; BC_IS_PANE_WIDGET (child); child = gtk_widget_get_next_sibling (child))
    gtk_widget_snapshot_child (widget, child, snapshot);
  if (child != NULL && !bc_session_is_veiled (self->session))
    bc_layer_append (&self->working, snapshot, draw_working, self);
  for (; child != NULL; child = gtk_widget_get_next_sibling (child))
    gtk_widget_snapshot_child (widget, child, snapshot);
}

static void
set_hovered (BcDeck *self, GtkWidget *child)
{
  GtkWidget *clue = BC_IS_CLUE_WIDGET (child) ? child : NULL;

  if (clue == self->hovered)
    return;

  self->hovered = clue;
  bc_deck_update_looks (self);
}

/* GTK's own hover state also goes to whatever slides under the place of the last touch. */
static void
on_pointer_moved (BcDeck *self, double x, double y)
{
  set_hovered (self, gtk_widget_pick (GTK_WIDGET (self), x, y, GTK_PICK_DEFAULT));
}

static void
on_pointer_left (BcDeck *self)
{
  set_hovered (self, NULL);
}

/* A finger cannot hover, so its clue stays lit until another tap on a clue, or the next command. */
static void
on_tapped (BcDeck *self, int n_presses, double x, double y)
{
  GtkWidget *child = gtk_widget_pick (GTK_WIDGET (self), x, y, GTK_PICK_DEFAULT);

  if (!BC_IS_CLUE_WIDGET (child))
    return;

  self->tapped = child != self->tapped ? child : NULL;
  bc_deck_update_looks (self);
}

/* GTK leaves what a finger has touched as if a pointer were still over it. */
static void
on_finger_lifted (GtkWidget *self)
{
  for (GtkWidget *child = gtk_widget_get_first_child (self); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    gtk_widget_unset_state_flags (child, GTK_STATE_FLAG_PRELIGHT);
}

void
bc_deck_init_looks (BcDeck *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkEventController *tap = g_object_new (GTK_TYPE_GESTURE_CLICK, "touch-only", TRUE, NULL);
  GtkEventController *motion = gtk_event_controller_motion_new ();

  g_signal_connect_swapped (tap, "released", G_CALLBACK (on_tapped), self);
  g_signal_connect_swapped (tap, "end", G_CALLBACK (on_finger_lifted), self);
  gtk_widget_add_controller (widget, tap);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_pointer_moved), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (on_pointer_left), self);
  gtk_widget_add_controller (widget, motion);

  self->spread = adw_timed_animation_new (
      widget, 0, 0, 0, adw_callback_animation_target_new (on_spread, self, NULL));
  adw_timed_animation_set_easing (ADW_TIMED_ANIMATION (self->spread), ADW_LINEAR);
  bc_palette_follow (widget);
}
