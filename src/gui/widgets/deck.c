#include "config.h"

#include "gui/widgets/deck.h"

#include "gui/model/reasons.h"
#include "gui/widgets/clue-widget.h"
#include "gui/widgets/pane-widget.h"

#include <glib/gi18n.h>

struct _BcDeck
{
  GtkWidget parent_instance;

  BcSession *session;
  BcPlayback *playback;
  const BcGeometry *geometry;

  guint64 game_id;
  guint length; /* 0 without a game */
  BcClues clues;
  GtkWidget *panes[BC_MAX_LENGTH][BC_N_PANES];
  GtkWidget *clue_widgets[BC_MAX_CLUES];

  GtkWidget *tapped; /* the clue that a finger has chosen, or NULL */
  guint32 lit_steps;
};

static guint visited_signal;

G_DEFINE_FINAL_TYPE (BcDeck, bc_deck, GTK_TYPE_WIDGET)

/* ---- What is drawn ---- */

static void
update_step (BcDeck *self, guint step)
{
  BcPose pose = bc_playback_get_pose (self->playback);
  gboolean is_braced_here = pose.mood == BC_MOOD_TENSE && pose.column == step;

  for (int pane = 0; pane < BC_N_PANES; pane++)
    {
      BcPaneState look = bc_pane_state_get (bc_playback_get_game (self->playback), step, pane,
                                            bc_session_get_aid (self->session));

      look.occupied |= is_braced_here && pose.row == bc_geometry_get_pane_row (pane);
      look.lit = (self->lit_steps >> step & 1) != 0;
      bc_pane_widget_set_look (BC_PANE_WIDGET (self->panes[step][pane]), &look);
    }
}

/* A clue is lit by the pointer, a tap or the focus, by a hint, or as the reason for a fall. */
static void
update_clues (BcDeck *self, const BcGame *shown)
{
  const BcHint *hint = bc_coach_get_hint (bc_session_get_coach (self->session));
  BcClueSet lit = hint->used;

  self->lit_steps = hint->used != 0 ? 1U << hint->step : 0;
  if (shown->fell)
    lit = bc_advice_explain_fall (shown, &self->clues);

  for (guint i = 0; i < self->clues.n_clues; i++)
    {
      const BcClue *clue = &self->clues.clue[i];
      GtkWidget *widget = self->clue_widgets[i];
      gboolean chosen = widget == self->tapped
                        || (gtk_widget_get_state_flags (widget)
                            & (GTK_STATE_FLAG_PRELIGHT | GTK_STATE_FLAG_FOCUSED))
                               != 0;
      BcClueLook look = { *clue, bc_clue_judge (clue, bc_game_get_sketch (shown)),
                          chosen || (lit & BC_CLUE_BIT (i)) != 0 };

      /* A broken pane can break a clue, but satisfies none. */
      if (look.verdict == BC_VERDICT_SATISFIED && shown->fell
          && bc_clue_get_steps (clue) >> (shown->steps - 1) & 1)
        look.verdict = BC_VERDICT_OPEN;

      self->lit_steps |= chosen ? bc_clue_get_steps (clue) : 0;
      bc_clue_widget_set_look (BC_CLUE_WIDGET (widget), &look);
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

static void
forget_tap (BcDeck *self)
{
  self->tapped = NULL;
  update_looks (self);
}

/* ---- The widgets ---- */

static void
clear (BcDeck *self)
{
  GtkWidget *child;

  self->length = 0;
  self->clues.n_clues = 0;
  self->tapped = NULL;
  self->lit_steps = 0;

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
fill (BcDeck *self, const BcGame *game)
{
  self->clues = *bc_game_get_clues (game);

  for (guint step = 0; step < game->setup.bridge.length; step++)
    {
      g_autofree char *clues =
          bc_reason_list_clues (&self->clues, bc_clues_get_touching (&self->clues, step));

      self->panes[step][BC_PANE_UPPER] = add (self, bc_pane_widget_new (clues));
      self->panes[step][BC_PANE_LOWER] = add (self, bc_pane_widget_new (clues));
    }

  for (guint i = 0; i < self->clues.n_clues; i++)
    {
      self->clue_widgets[i] = add (self, g_object_new (BC_TYPE_CLUE_WIDGET, NULL));
      g_signal_connect_swapped (self->clue_widgets[i], "state-flags-changed",
                                G_CALLBACK (update_looks), self);
    }

  self->game_id = game->setup.id;
  self->length = game->setup.bridge.length;
}

static void
follow_game (BcDeck *self)
{
  const BcGame *game = bc_session_get_game (self->session);
  gboolean is_new = game == NULL || self->length == 0 || game->setup.id != self->game_id;

  if (is_new)
    clear (self);
  if (game == NULL)
    return;
  if (is_new)
    fill (self, game);

  for (guint step = 0; step < self->length; step++)
    for (int pane = 0; pane < BC_N_PANES; pane++)
      {
        BcPaneState state =
            bc_pane_state_get (game, step, pane, bc_session_get_aid (self->session));

        bc_pane_widget_set_state (BC_PANE_WIDGET (self->panes[step][pane]), &state);
      }

  update_looks (self);
}

/* In the beat, the figure stands on a pane that the shown game has yet to take. */
static void
follow_figure (BcDeck *self)
{
  BcPose pose = bc_playback_get_pose (self->playback);

  if (pose.mood == BC_MOOD_TENSE && pose.column < self->length)
    update_step (self, (guint) pose.column);
}

static void
follow_hint (BcDeck *self)
{
  const BcHint *hint = bc_coach_get_hint (bc_session_get_coach (self->session));

  update_looks (self);
  if (hint->reason != BC_REASON_NONE)
    g_signal_emit (self, visited_signal, 0,
                   (hint->clue[0].first + MAX (hint->clue[0].last, hint->clue[1].last) - 1) / 2.0);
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
    bc_box_allocate (bc_clue_get_box (self->geometry, &self->clues, i), self->clue_widgets[i]);
}

/* ---- The focus ---- */

static gboolean
visit (BcDeck *self, GtkWidget *child, double column)
{
  g_signal_emit (self, visited_signal, 0, column);
  return gtk_widget_grab_focus (child);
}

static gboolean
visit_clue (BcDeck *self, int index)
{
  int i = CLAMP (index, 0, (int) self->clues.n_clues - 1);

  return visit (self, self->clue_widgets[i],
                (self->clues.clue[i].first + self->clues.clue[i].last - 1) / 2.0);
}

static const BcPaneState *
get_state (GtkWidget *pane)
{
  return bc_pane_widget_get_state (BC_PANE_WIDGET (pane));
}

/* Lands on the pane that has something to tell, so that walking along reads out the path. */
static gboolean
visit_step (BcDeck *self, int step)
{
  GtkWidget **panes = self->panes[CLAMP (step, 0, (int) self->length - 1)];
  const BcPaneState *lower = get_state (panes[BC_PANE_LOWER]);
  gboolean lower_tells = get_state (panes[BC_PANE_UPPER])->mark == BC_MARK_NONE
                         && (lower->mark != BC_MARK_NONE || lower->known_safe || lower->pencilled);

  return visit (self, panes[lower_tells ? BC_PANE_LOWER : BC_PANE_UPPER], lower->step);
}

static gboolean
leave_pane (BcDeck *self, guint step, GtkDirectionType direction)
{
  guint first_clue = 0;

  switch (direction)
    {
    case GTK_DIR_LEFT:
    case GTK_DIR_RIGHT:
      return visit_step (self, (int) step + (direction == GTK_DIR_LEFT ? -1 : 1));
    case GTK_DIR_UP:
    case GTK_DIR_DOWN:
      return visit (
          self, self->panes[step][direction == GTK_DIR_UP ? BC_PANE_UPPER : BC_PANE_LOWER], step);
    case GTK_DIR_TAB_FORWARD:
      while (first_clue < self->clues.n_clues && self->clues.clue[first_clue].last < step)
        first_clue++;
      return self->clues.n_clues > 0 && visit_clue (self, (int) first_clue);
    default:
      return FALSE;
    }
}

static gboolean
leave_clue (BcDeck *self, GtkWidget *clue, GtkDirectionType direction)
{
  int index = 0;

  while (self->clue_widgets[index] != clue)
    index++;

  if (direction == GTK_DIR_TAB_FORWARD)
    return FALSE;
  if (direction == GTK_DIR_TAB_BACKWARD)
    return visit_step (self, (int) self->clues.clue[index].first);

  return visit_clue (self, index + (direction == GTK_DIR_LEFT || direction == GTK_DIR_UP ? -1 : 1));
}

static gboolean
bc_deck_focus (GtkWidget *widget, GtkDirectionType direction)
{
  BcDeck *self = BC_DECK (widget);
  GtkWidget *current = gtk_widget_get_focus_child (widget);

  if (BC_IS_PANE_WIDGET (current))
    return leave_pane (self, get_state (current)->step, direction);
  if (current != NULL)
    return leave_clue (self, current, direction);

  /* From where the focus rests, Tab leads into the panes, and Shift+Tab away. */
  if (gtk_widget_is_focus (widget) && direction != GTK_DIR_TAB_FORWARD)
    return direction != GTK_DIR_TAB_BACKWARD;

  return self->length > 0 && (direction == GTK_DIR_TAB_FORWARD || direction == GTK_DIR_TAB_BACKWARD)
         && visit_step (self, (int) bc_session_get_game (self->session)->steps - 1);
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

  g_signal_connect_swapped (tap, "released", G_CALLBACK (on_tapped), self);
  g_signal_connect_swapped (tap, "end", G_CALLBACK (on_finger_lifted), self);
  gtk_widget_add_controller (GTK_WIDGET (self), tap);
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  gtk_widget_set_focus_on_click (GTK_WIDGET (self), FALSE);

  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  C_ ("name of the deck", "Bridge"), -1);
}

GtkWidget *
bc_deck_new (BcSession *session, BcPlayback *playback, const BcGeometry *geometry)
{
  static const char *const changes[] = { "notify::game", "notify::aid" };
  BcDeck *self;

  g_return_val_if_fail (BC_IS_SESSION (session), NULL);
  g_return_val_if_fail (BC_IS_PLAYBACK (playback), NULL);

  self = g_object_new (BC_TYPE_DECK, NULL);
  self->session = g_object_ref (session);
  self->playback = g_object_ref (playback);
  self->geometry = geometry;

  for (gsize i = 0; i < G_N_ELEMENTS (changes); i++)
    g_signal_connect_object (session, changes[i], G_CALLBACK (follow_game), self,
                             G_CONNECT_SWAPPED);
  g_signal_connect_object (bc_session_get_coach (session), "notify::advice",
                           G_CALLBACK (follow_hint), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "command-applied", G_CALLBACK (forget_tap), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (playback, "changed", G_CALLBACK (follow_game), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (playback, "moved", G_CALLBACK (follow_figure), self, G_CONNECT_SWAPPED);

  follow_game (self);
  return GTK_WIDGET (self);
}
