#include "config.h"

#include "gui/deck/deck-private.h"

#include "gui/deck/clue-widget.h"
#include "gui/deck/joint-widget.h"
#include "gui/deck/pane-widget.h"
#include "gui/deck/stroke.h"
#include "gui/scene/working.h"

#include <glib/gi18n.h>

static guint visited_signal;

G_DEFINE_FINAL_TYPE (BcDeck, bc_deck, GTK_TYPE_WIDGET)

/* ---- The widgets ---- */

static void
clear (BcDeck *self)
{
  GtkWidget *child;

  self->length = 0;
  self->clues.n_clues = 0;
  self->tapped = NULL;
  self->hovered = NULL;
  self->spreading = 0;
  memset (self->joints, 0, sizeof self->joints);
  bc_layer_clear (&self->working);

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
add_cells (BcDeck *self, const BcGame *game)
{
  self->length = game->setup.bridge.length;
  self->cursor = game->steps;
  self->marked = bc_pencil_get_shown (&game->pencil).sides.steps;

  for (guint step = 0; step < self->length; step++)
    {
      self->panes[step][BC_PANE_UPPER] = add (self, g_object_new (BC_TYPE_PANE_WIDGET, NULL));
      self->panes[step][BC_PANE_LOWER] = add (self, g_object_new (BC_TYPE_PANE_WIDGET, NULL));
    }

  for (guint place = 0; bc_game_has_pencil (game) && place + 1 < self->length; place++)
    self->joints[place] = add (self, g_object_new (BC_TYPE_JOINT_WIDGET, NULL));
}

/* Those that have come into sight since the last time. */
static void
add_clues (BcDeck *self, const BcGame *game)
{
  BcClues clues = bc_game_get_clues (game);

  for (guint i = self->clues.n_clues; i < clues.n_clues; i++)
    {
      self->clue_widgets[i] = add (self, g_object_new (BC_TYPE_CLUE_WIDGET, NULL));
      /* On entering a group, Orca reads out each label in it that is related to nothing. */
      gtk_accessible_update_relation (GTK_ACCESSIBLE (self->clue_widgets[i]),
                                      GTK_ACCESSIBLE_RELATION_CONTROLS, self, NULL, -1);
      g_signal_connect_swapped (self->clue_widgets[i], "state-flags-changed",
                                G_CALLBACK (bc_deck_update_looks), self);
    }

  for (guint step = 0; step < self->length && clues.n_clues > self->clues.n_clues; step++)
    {
      g_free (self->step_clues[step]);
      self->step_clues[step] =
          bc_clues_to_string (&clues, bc_clues_get_touching (&clues, 1U << step));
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

  bc_deck_update_looks (self);
}

static void
on_applied (BcDeck *self, BcEventKind kind)
{
  if (bc_event_is_command (kind))
    {
      self->tapped = NULL;
      self->cursor = bc_session_get_game (self->session)->steps;
    }
  update_states (self);
}

static void
rebuild (BcDeck *self)
{
  clear (self);
  if (bc_session_get_game (self->session) != NULL)
    add_cells (self, bc_session_get_game (self->session));
  update_states (self);
}

void
bc_deck_visit_steps (BcDeck *self, guint32 steps)
{
  if (steps != 0)
    g_signal_emit (self, visited_signal, 0,
                   (bc_lowest_bit (steps) + g_bit_storage (steps) - 2.0) / 2);
}

static void
follow_lesson (BcDeck *self)
{
  const BcClue *clue = bc_tutor_get_clue (bc_session_get_tutor (self->session));

  bc_deck_update_looks (self);
  bc_deck_visit_steps (self, clue != NULL ? bc_clue_get_steps (clue) : 0);
}

/* A clue shows as the fog leaves its last step. */
void
bc_deck_set_view (BcDeck *self, BcDeckView view)
{
  g_return_if_fail (BC_IS_DECK (self));

  if (view.has_moved)
    {
      bc_layer_clear (&self->working);
      gtk_widget_queue_draw (GTK_WIDGET (self));
    }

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

  for (guint place = 0; self->joints[place] != NULL; place++)
    if (gtk_widget_get_visible (self->joints[place]))
      bc_box_allocate (bc_working_place_joint (self->geometry, place), self->joints[place]);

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

/* The space bar may follow a click, and must not find a button under the focus. */
static void
on_pencil (GtkWidget *widget, const char *name, GVariant *parameter)
{
  gboolean is_joint = g_str_equal (name, "deck.joint");

  if (is_joint)
    g_variant_get (parameter, "u", &BC_DECK (widget)->cursor);
  else
    g_variant_get_child (parameter, 0, "u", &BC_DECK (widget)->cursor);

  if (gtk_widget_get_focus_child (widget) == NULL)
    gtk_widget_grab_focus (widget);
  gtk_widget_activate_action_variant (widget, is_joint ? "game.joint" : "game.pane", parameter);
}

/* ---- The object ---- */

static void
bc_deck_dispose (GObject *object)
{
  BcDeck *self = BC_DECK (object);

  clear (self);
  g_clear_object (&self->spread);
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
  widget_class->snapshot = bc_deck_snapshot;

  gtk_widget_class_install_action (widget_class, "deck.pane", "(uib)", on_pencil);
  gtk_widget_class_install_action (widget_class, "deck.joint", "u", on_pencil);

  visited_signal = g_signal_new ("visited", BC_TYPE_DECK, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_DOUBLE);

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
bc_deck_init (BcDeck *self)
{
  bc_deck_init_looks (self);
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
  listen (self, bc_session_get_hinter (session), "notify::text", bc_deck_follow_hint);
  listen (self, bc_session_get_tutor (session), "notify::lesson", follow_lesson);
  listen (self, playback, "replaced", rebuild);
  listen (self, playback, "changed", bc_deck_follow_picture);
  listen (self, playback, "moved", bc_deck_follow_figure);
  g_signal_connect_object (session, "applied", G_CALLBACK (on_applied), self, G_CONNECT_SWAPPED);

  rebuild (self);
  return GTK_WIDGET (self);
}
