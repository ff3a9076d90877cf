#include "config.h"

#include "gui/deck/deck-private.h"

#include "gui/deck/clue-widget.h"
#include "gui/deck/pane-widget.h"
#include "gui/deck/stroke.h"
#include "gui/words/phrases.h"

#include <glib/gi18n.h>

static guint visited_signal;

G_DEFINE_FINAL_TYPE (BcDeck, bc_deck, GTK_TYPE_WIDGET)

/* ---- What is drawn ---- */

static const BcSpotlight *
get_spotlight (BcDeck *self)
{
  return bc_hinter_get_spotlight (bc_session_get_hinter (self->session));
}

static BcLight
choose_light (gboolean is_hinted, gboolean is_pointed_at)
{
  return is_hinted ? BC_LIGHT_HINT : is_pointed_at ? BC_LIGHT_POINTER : BC_LIGHT_NONE;
}

static void
update_step (BcDeck *self, guint step)
{
  const BcSpotlight *spotlight = get_spotlight (self);
  BcPose pose = bc_playback_get_pose (self->playback);
  gboolean is_braced_here = pose.mood == BC_MOOD_TENSE && pose.column == step;

  for (int pane = 0; pane < BC_N_PANES; pane++)
    {
      BcPaneState look = bc_pane_state_get (bc_playback_get_game (self->playback), step, pane,
                                            bc_session_get_aid (self->session));

      if (bc_sides_has (spotlight->supposed, step))
        look.pencilled = look.on_trial = bc_sides_is (spotlight->supposed, step, pane);
      look.known_safe &= !bc_session_is_veiled (self->session);
      look.occupied |= is_braced_here && pose.row == bc_geometry_get_pane_row (pane);
      look.light = choose_light ((spotlight->steps >> step & 1) != 0,
                                 (self->pointed_steps >> step & 1) != 0);
      bc_pane_widget_set_look (BC_PANE_WIDGET (self->panes[step][pane]), &look);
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
             && !bc_hinter_is_hinting (bc_session_get_hinter (self->session)));
}

static void
update_clues (BcDeck *self, const BcGame *shown)
{
  const BcSpotlight *spotlight = get_spotlight (self);
  BcClueSet hinted = shown->fell ? bc_advice_explain_fall (shown) : spotlight->clues;

  self->pointed_steps = 0;
  for (guint i = 0; i < self->clues.n_clues; i++)
    {
      const BcClue *clue = &self->clues.clue[i];
      BcClueLook look = { *clue, bc_clue_judge (clue, bc_game_get_sides (shown)),
                          choose_light ((hinted & BC_CLUE_BIT (i)) != 0, is_pointed_at (self, i)) };

      /* A broken pane can break a clue, but satisfies none. */
      if (look.verdict == BC_VERDICT_SATISFIED && shown->fell
          && bc_clue_get_steps (clue) >> (shown->steps - 1) & 1)
        look.verdict = BC_VERDICT_OPEN;
      if (spotlight->broken & BC_CLUE_BIT (i))
        look.verdict = BC_VERDICT_BROKEN;

      self->pointed_steps |= is_pointed_at (self, i) ? bc_clue_get_steps (clue) : 0;
      bc_clue_widget_set_look (BC_CLUE_WIDGET (self->clue_widgets[i]), &look);
    }
}

static void
update_looks (BcDeck *self)
{
  if (self->length == 0)
    return;

  update_clues (self, bc_playback_get_game (self->playback));
  for (guint step = 0; step < self->length; step++)
    update_step (self, step);
}

static void
set_hovered (BcDeck *self, GtkWidget *child)
{
  GtkWidget *clue = BC_IS_CLUE_WIDGET (child) ? child : NULL;

  if (clue == self->hovered)
    return;

  self->hovered = clue;
  update_looks (self);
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
  update_looks (self);
}

/* GTK leaves what a finger has touched as if a pointer were still over it. */
static void
on_finger_lifted (GtkWidget *self)
{
  for (GtkWidget *child = gtk_widget_get_first_child (self); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    gtk_widget_unset_state_flags (child, GTK_STATE_FLAG_PRELIGHT);
}

/* ---- The widgets ---- */

static void
clear (BcDeck *self)
{
  GtkWidget *child;

  self->length = 0;
  self->clues.n_clues = 0;
  self->tapped = NULL;
  self->hovered = NULL;

  for (guint step = 0; step < BC_MAX_LENGTH; step++)
    g_clear_pointer (&self->step_clues[step], g_free);
  while ((child = gtk_widget_get_first_child (GTK_WIDGET (self))) != NULL)
    gtk_widget_unparent (child);
}

static GtkWidget *
add (BcDeck *self, GtkWidget *child)
{
  gtk_widget_set_parent (child, GTK_WIDGET (self));
  return child;
}

static void
add_panes (BcDeck *self, const BcGame *game)
{
  self->length = game->setup.bridge.length;

  for (guint step = 0; step < self->length; step++)
    {
      self->panes[step][BC_PANE_UPPER] = add (self, g_object_new (BC_TYPE_PANE_WIDGET, NULL));
      self->panes[step][BC_PANE_LOWER] = add (self, g_object_new (BC_TYPE_PANE_WIDGET, NULL));
    }
}

/* Those that have come into sight since the last time. */
static void
add_clues (BcDeck *self, const BcGame *game)
{
  BcClues clues = bc_game_get_clues (game);

  for (guint i = self->clues.n_clues; i < clues.n_clues; i++)
    {
      self->clue_widgets[i] = add (self, g_object_new (BC_TYPE_CLUE_WIDGET, NULL));
      g_signal_connect_swapped (self->clue_widgets[i], "state-flags-changed",
                                G_CALLBACK (update_looks), self);
    }

  for (guint step = 0; step < self->length && clues.n_clues > self->clues.n_clues; step++)
    {
      g_free (self->step_clues[step]);
      self->step_clues[step] = bc_phrase_clues (&clues, bc_clues_get_touching (&clues, 1U << step));
    }

  self->clues = clues;
}

/* The veil hides the clues and the stars from a screen reader too. */
static void
update_states (BcDeck *self)
{
  const BcGame *game = bc_session_get_game (self->session);
  gboolean is_veiled = bc_session_is_veiled (self->session);

  if (self->length == 0)
    return;

  add_clues (self, game);
  for (guint i = 0; i < self->clues.n_clues; i++)
    bc_clue_widget_set_veiled (BC_CLUE_WIDGET (self->clue_widgets[i]), is_veiled);

  for (guint step = 0; step < self->length; step++)
    for (int pane = 0; pane < BC_N_PANES; pane++)
      {
        BcPaneState state =
            bc_pane_state_get (game, step, pane, bc_session_get_aid (self->session));

        state.known_safe &= !is_veiled;
        bc_pane_widget_set_state (BC_PANE_WIDGET (self->panes[step][pane]), &state,
                                  is_veiled ? NULL : self->step_clues[step]);
      }

  update_looks (self);
}

static void
on_applied (BcDeck *self, BcEventKind kind)
{
  if (bc_event_is_command (kind))
    self->tapped = NULL;
  update_states (self);
}

static void
rebuild (BcDeck *self)
{
  clear (self);
  if (bc_session_get_game (self->session) != NULL)
    add_panes (self, bc_session_get_game (self->session));
  update_states (self);
}

/* Before a pane holds or breaks, the figure stands on a pane that the shown game has yet to take.
 */
static void
follow_figure (BcDeck *self)
{
  BcPose pose = bc_playback_get_pose (self->playback);

  if (pose.mood == BC_MOOD_TENSE && pose.column < self->length)
    update_step (self, (guint) pose.column);
}

void
bc_deck_visit_steps (BcDeck *self, guint32 steps)
{
  if (steps != 0)
    g_signal_emit (self, visited_signal, 0,
                   (bc_lowest_bit (steps) + g_bit_storage (steps) - 2.0) / 2);
}

static void
follow_hint (BcDeck *self)
{
  const BcSpotlight *spotlight = get_spotlight (self);

  update_looks (self);
  if (spotlight->clues != 0)
    bc_deck_visit_steps (self, bc_clues_get_steps (&self->clues, spotlight->clues));
  else
    bc_deck_visit_steps (self, spotlight->steps);
}

static void
follow_lesson (BcDeck *self)
{
  const BcClue *clue = bc_tutor_get_clue (bc_session_get_tutor (self->session));

  update_looks (self);
  bc_deck_visit_steps (self, clue != NULL ? bc_clue_get_steps (clue) : 0);
}

/* A clue shows as the fog leaves its last step. */
void
bc_deck_set_view (BcDeck *self, BcDeckView view)
{
  g_return_if_fail (BC_IS_DECK (self));

  self->view = view;
  for (guint i = 0; i < self->clues.n_clues; i++)
    gtk_widget_set_opacity (self->clue_widgets[i],
                            CLAMP (view.horizon - self->clues.clue[i].last, 0, 1));
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

/* They are placed by hand, so the bridge runs left to right in every locale. */
static void
bc_deck_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  BcDeck *self = BC_DECK (widget);

  for (guint step = 0; step < self->length; step++)
    for (int pane = 0; pane < BC_N_PANES; pane++)
      {
        BcQuad quad = bc_geometry_get_pane (self->geometry, step, pane);

        bc_pane_widget_allocate (BC_PANE_WIDGET (self->panes[step][pane]), &quad);
      }

  for (guint i = 0; i < self->clues.n_clues; i++)
    {
      BcCluePlace place =
          bc_clue_place (self->geometry, &self->clues, i, self->view.left, self->view.right);

      bc_clue_widget_allocate (BC_CLUE_WIDGET (self->clue_widgets[i]), &place);
    }
}

/* ---- The object ---- */

static void
bc_deck_dispose (GObject *object)
{
  BcDeck *self = BC_DECK (object);

  clear (self);
  g_clear_object (&self->playback);
  g_clear_object (&self->session);

  G_OBJECT_CLASS (bc_deck_parent_class)->dispose (object);
}

static void
bc_deck_class_init (BcDeckClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = bc_deck_dispose;
  widget_class->focus = bc_deck_focus;
  widget_class->size_allocate = bc_deck_size_allocate;

  visited_signal = g_signal_new ("visited", BC_TYPE_DECK, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_DOUBLE);

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
bc_deck_init (BcDeck *self)
{
  GtkEventController *tap = g_object_new (GTK_TYPE_GESTURE_CLICK, "touch-only", TRUE, NULL);
  GtkEventController *motion = gtk_event_controller_motion_new ();

  g_signal_connect_swapped (tap, "released", G_CALLBACK (on_tapped), self);
  g_signal_connect_swapped (tap, "end", G_CALLBACK (on_finger_lifted), self);
  gtk_widget_add_controller (GTK_WIDGET (self), tap);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_pointer_moved), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (on_pointer_left), self);
  gtk_widget_add_controller (GTK_WIDGET (self), motion);
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  gtk_widget_set_focus_on_click (GTK_WIDGET (self), FALSE);

  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  C_ ("name of the deck", "Bridge"), -1);
}

static void
listen (BcDeck *self, gpointer object, const char *signal, void (*func) (BcDeck *))
{
  g_signal_connect_object (object, signal, G_CALLBACK (func), self, G_CONNECT_SWAPPED);
}

GtkWidget *
bc_deck_new (BcSession *session, BcPlayback *playback, const BcGeometry *geometry)
{
  BcDeck *self;

  g_return_val_if_fail (BC_IS_SESSION (session), NULL);
  g_return_val_if_fail (BC_IS_PLAYBACK (playback), NULL);

  self = g_object_new (BC_TYPE_DECK, NULL);
  self->session = g_object_ref (session);
  self->playback = g_object_ref (playback);
  self->geometry = geometry;
  bc_stroke_attach (GTK_WIDGET (self), geometry);

  listen (self, session, "notify::aid", update_states);
  listen (self, session, "notify::veiled", update_states);
  listen (self, bc_session_get_hinter (session), "notify::advice", follow_hint);
  listen (self, bc_session_get_tutor (session), "notify::lesson", follow_lesson);
  listen (self, playback, "replaced", rebuild);
  listen (self, playback, "changed", update_looks);
  listen (self, playback, "moved", follow_figure);
  g_signal_connect_object (session, "applied", G_CALLBACK (on_applied), self, G_CONNECT_SWAPPED);

  rebuild (self);
  return GTK_WIDGET (self);
}
