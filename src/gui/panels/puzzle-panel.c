#include "config.h"

#include "gui/panels/puzzle-panel.h"

#include "gui/compat/pair.h"
#include "gui/compat/stack.h"
#include "gui/widgets/glyph.h"
#include "gui/words/descriptions.h"
#include "gui/words/reasons.h"

#include <glib/gi18n.h>

struct _BcPuzzlePanel
{
  BcPanel parent_instance;

  GtkStack *stack;
  GtkWidget *controls;
  GtkStack *clear_or_keep;
  GtkWidget *clear_button;
  GtkWidget *keep_button;
  GtkButton *trial_button;
  GtkWidget *dialog;
  GtkWidget *retry_button;
};

G_DEFINE_FINAL_TYPE (BcPuzzlePanel, bc_puzzle_panel, BC_TYPE_PANEL)

BC_DEFINE_GAME_TEXT (get_step, bc_describe_step)
BC_DEFINE_GAME_TEXT (get_attempt, bc_describe_attempt)
BC_DEFINE_GAME_TEXT (get_fall, bc_describe_fall)
BC_DEFINE_GAME_TEXT (get_reason, bc_reason_describe_fall)

/* There is room for one note, so it is the most pressing. The pencil's follows the lessons. */
static char *
get_note (BcPuzzlePanel *self, const BcGame *game, const char *advice, gboolean beginner,
          const char *lesson, gboolean is_veiled)
{
  if (is_veiled)
    return g_strdup (_ ("Paused. The clues come back when you do."));
  if (advice != NULL || game == NULL)
    return g_strdup (advice);
  if (game->setup.is_challenge)
    return bc_describe_rival (game);

  if (beginner && lesson == NULL && bc_describe_tip (game) == NULL)
    return g_strdup (
        _ ("Click the pane that you think holds, to pencil a mark. That never steps."));

  return g_strdup (bc_describe_tip (game));
}

/* The focus rests on the deck, where neither the space bar nor Enter finds a step under it. */
static void
follow_game (BcPuzzlePanel *self)
{
  const BcGame *game = bc_session_get_game (bc_panel_get_session (BC_PANEL (self)));
  gboolean fallen = game != NULL && game->phase == BC_PHASE_FALLEN;
  gboolean is_trying = game != NULL && game->pencil.marks.is_trying;

  bc_stack_show (self->clear_or_keep, is_trying ? self->keep_button : self->clear_button);
  gtk_button_set_label (self->trial_button,
                        is_trying ? C_ ("trial marks", "Drop") : C_ ("trial marks", "Try"));

  bc_stack_show (self->stack, fallen ? self->dialog : self->controls);
  bc_view_set_default_focus (BC_VIEW (self), fallen ? self->retry_button : NULL);
}

static void
bc_puzzle_panel_constructed (GObject *object)
{
  BcSession *session;

  G_OBJECT_CLASS (bc_puzzle_panel_parent_class)->constructed (object);

  session = bc_panel_get_session (BC_PANEL (object));
  g_signal_connect_object (session, "notify::game", G_CALLBACK (follow_game), object,
                           G_CONNECT_SWAPPED);
  follow_game (BC_PUZZLE_PANEL (object));
}

static void
bc_puzzle_panel_class_init (BcPuzzlePanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->constructed = bc_puzzle_panel_constructed;

  g_type_ensure (BC_TYPE_GLYPH);
  g_type_ensure (BC_TYPE_PAIR);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/bridge-crossing/panels/puzzle-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, BcPuzzlePanel, stack);
  gtk_widget_class_bind_template_child (widget_class, BcPuzzlePanel, controls);
  gtk_widget_class_bind_template_child (widget_class, BcPuzzlePanel, clear_or_keep);
  gtk_widget_class_bind_template_child (widget_class, BcPuzzlePanel, clear_button);
  gtk_widget_class_bind_template_child (widget_class, BcPuzzlePanel, keep_button);
  gtk_widget_class_bind_template_child (widget_class, BcPuzzlePanel, trial_button);
  gtk_widget_class_bind_template_child (widget_class, BcPuzzlePanel, dialog);
  gtk_widget_class_bind_template_child (widget_class, BcPuzzlePanel, retry_button);
  gtk_widget_class_bind_template_callback (widget_class, get_step);
  gtk_widget_class_bind_template_callback (widget_class, get_attempt);
  gtk_widget_class_bind_template_callback (widget_class, get_fall);
  gtk_widget_class_bind_template_callback (widget_class, get_reason);
  gtk_widget_class_bind_template_callback (widget_class, get_note);
  gtk_widget_class_bind_template_callback (widget_class, bc_panel_has_text);
}

static void
bc_puzzle_panel_init (BcPuzzlePanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
