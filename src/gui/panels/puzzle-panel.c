#include "config.h"

#include "gui/panels/puzzle-panel.h"

#include "gui/compat/pair.h"
#include "gui/compat/stack.h"
#include "gui/desktop/theme.h"
#include "gui/widgets/glyph.h"
#include "gui/words/descriptions.h"

#include <glib/gi18n.h>

struct _BcPuzzlePanel
{
  BcPanel parent_instance;

  GtkStack *stack;
  GtkWidget *controls;
  GtkStack *endings; /* of the marks, or of a trial */
  GtkWidget *clear_button;
  GtkWidget *keep_button;
  GtkWidget *opposite_button;
  GtkButton *trial_button;
  GtkWidget *step;
  GtkWidget *run_button;
  GtkWidget *dialog;
  GtkWidget *retry_button;
};

G_DEFINE_FINAL_TYPE (BcPuzzlePanel, bc_puzzle_panel, BC_TYPE_PANEL)

BC_DEFINE_GAME_TEXT (get_step, bc_describe_step)
BC_DEFINE_GAME_TEXT (get_fall, bc_describe_fall)
BC_DEFINE_GAME_TEXT (get_reason, bc_describe_cause_of_fall)

/* There is room for one note, so it is the most pressing. */
static char *
get_note (BcPuzzlePanel *self, gboolean is_veiled, const char *hint, const char *tip)
{
  if (is_veiled)
    return g_strdup (_ ("Paused. The clues come back when you do."));

  return g_strdup (hint != NULL ? hint : tip);
}

/* Trials are rarely of use in the gentler grades, so there they keep out of a learner's way. */
static gboolean
offers_trial (const BcGame *game, BcTutor *tutor)
{
  return game->setup.grade >= BC_GRADE_HARD
         || (game->setup.level == 0 && !bc_tutor_is_beginner (tutor));
}

/* The focus rests on the deck, where neither the space bar nor Enter finds a step under it. */
static void
follow_game (BcPuzzlePanel *self)
{
  BcSession *session = bc_panel_get_session (BC_PANEL (self));
  const BcGame *game = bc_session_get_game (session);
  gboolean fallen = game != NULL && game->phase == BC_PHASE_FALLEN;
  gboolean is_trying = game != NULL && game->pencil.marks.is_trying;

  if (is_trying)
    bc_stack_show (self->endings,
                   bc_game_trial_fails (game) ? self->opposite_button : self->keep_button);
  else
    bc_stack_show (self->endings, self->clear_button);

  gtk_button_set_label (self->trial_button,
                        is_trying ? C_ ("trial marks", "Drop") : C_ ("trial marks", "Try"));
  gtk_widget_set_visible (
      GTK_WIDGET (self->trial_button),
      is_trying || (game != NULL && offers_trial (game, bc_session_get_tutor (session))));

  gtk_widget_set_visible (self->step, !is_trying); /* whose buttons need the room */
  bc_theme_set_class (self->run_button, "run", game != NULL && !bc_game_breaks_anything (game));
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
  gtk_widget_class_bind_template_child (widget_class, BcPuzzlePanel, endings);
  gtk_widget_class_bind_template_child (widget_class, BcPuzzlePanel, clear_button);
  gtk_widget_class_bind_template_child (widget_class, BcPuzzlePanel, keep_button);
  gtk_widget_class_bind_template_child (widget_class, BcPuzzlePanel, opposite_button);
  gtk_widget_class_bind_template_child (widget_class, BcPuzzlePanel, trial_button);
  gtk_widget_class_bind_template_child (widget_class, BcPuzzlePanel, step);
  gtk_widget_class_bind_template_child (widget_class, BcPuzzlePanel, run_button);
  gtk_widget_class_bind_template_child (widget_class, BcPuzzlePanel, dialog);
  gtk_widget_class_bind_template_child (widget_class, BcPuzzlePanel, retry_button);
  gtk_widget_class_bind_template_callback (widget_class, get_step);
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
