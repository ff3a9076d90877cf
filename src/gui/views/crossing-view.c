/* The Up and Down buttons, and the fall dialog that takes their place.
 *
 * The dialog is a card in the panel, not a window over it. So it never hides the broken pane or a
 * toast, and no key is lost while it opens or closes.
 */

#include "config.h"

#include "gui/narration.h"
#include "gui/views/views.h"

#include <glib/gi18n.h>

struct _BcCrossingView
{
  BcView parent_instance;

  BcDeck *deck;

  GtkWidget *controls;
  GtkWidget *up_button;
  GtkLabel *step;
  GtkLabel *attempt;
  GtkLabel *note;

  GtkWidget *dialog;
  GtkWidget *retry_button;
  GtkLabel *fall;
  GtkLabel *next_player;
};

G_DEFINE_FINAL_TYPE (BcCrossingView, bc_crossing_view, BC_TYPE_VIEW)

/* What sets this game apart from a classic one, if anything. */
static char *
describe_mode (const BcGame *game)
{
  g_autofree char *date = NULL;

  if (bc_game_is_previewing (game))
    return g_strdup (_ ("Remember the stars. They vanish at your first step."));
  if (game->setup.way == BC_WAY_MEMORY)
    return g_strdup (_ ("Memory"));
  if (game->setup.origin != BC_ORIGIN_DAILY)
    return bc_narrate_turn (game);

  date = bc_day_to_string (game->setup.daily);
  return g_strdup_printf (_ ("Daily bridge of %s"), date);
}

static void
show_controls (BcCrossingView *self, const BcGame *game)
{
  bc_label_take (self->step, bc_narrate_step (game));
  bc_label_take (self->attempt, g_strdup_printf (_ ("Attempt %u"), game->attempts));
  bc_label_take (self->note, describe_mode (game));
  bc_deck_show (self->deck, self->controls);
}

static void
show_dialog (BcCrossingView *self, const BcGame *game)
{
  bc_label_take (self->fall, bc_narrate_fall (game));
  bc_label_take (self->next_player, bc_narrate_turn (game));
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->dialog), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  gtk_label_get_text (self->fall), -1);
  bc_deck_show (self->deck, self->dialog);
}

static void
bc_crossing_view_refresh (BcView *view, BcSession *session)
{
  BcCrossingView *self = BC_CROSSING_VIEW (view);
  const BcGame *game = bc_session_get_game (session);

  /* Both are sized together, so that the board keeps still when one replaces the other. */
  gtk_widget_set_visible (GTK_WIDGET (self->next_player), game->setup.way == BC_WAY_PASS_AND_PLAY);

  if (game->phase == BC_PHASE_FALLEN)
    show_dialog (self, game);
  else
    show_controls (self, game);
}

static GtkWidget *
bc_crossing_view_get_home (BcView *view)
{
  BcCrossingView *self = BC_CROSSING_VIEW (view);

  return bc_deck_get_shown (self->deck) == self->dialog ? self->retry_button : self->up_button;
}

static void
bc_crossing_view_class_init (BcCrossingViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  BC_VIEW_CLASS (klass)->refresh = bc_crossing_view_refresh;
  BC_VIEW_CLASS (klass)->get_home = bc_crossing_view_get_home;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/bridge-crossing/views/crossing-view.ui");
  gtk_widget_class_bind_template_child (widget_class, BcCrossingView, deck);
  gtk_widget_class_bind_template_child (widget_class, BcCrossingView, controls);
  gtk_widget_class_bind_template_child (widget_class, BcCrossingView, up_button);
  gtk_widget_class_bind_template_child (widget_class, BcCrossingView, step);
  gtk_widget_class_bind_template_child (widget_class, BcCrossingView, attempt);
  gtk_widget_class_bind_template_child (widget_class, BcCrossingView, note);
  gtk_widget_class_bind_template_child (widget_class, BcCrossingView, dialog);
  gtk_widget_class_bind_template_child (widget_class, BcCrossingView, retry_button);
  gtk_widget_class_bind_template_child (widget_class, BcCrossingView, fall);
  gtk_widget_class_bind_template_child (widget_class, BcCrossingView, next_player);
}

static void
bc_crossing_view_init (BcCrossingView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  bc_deck_keep_room (self->deck);
}
