#include "config.h"

#include "gui/panels/crossing-panel.h"

#include "gui/compat/stack.h"
#include "gui/words/descriptions.h"

#include <glib/gi18n.h>

struct _BcCrossingPanel
{
  BcPanel parent_instance;

  GtkStack *stack;
  GtkWidget *controls;
  GtkWidget *up_button;
  GtkWidget *dialog;
  GtkWidget *retry_button;
};

G_DEFINE_FINAL_TYPE (BcCrossingPanel, bc_crossing_panel, BC_TYPE_PANEL)

BC_DEFINE_GAME_TEXT (get_step, bc_describe_step)
BC_DEFINE_GAME_TEXT (get_attempt, bc_describe_attempt)
BC_DEFINE_GAME_TEXT (get_furthest, bc_describe_furthest)
BC_DEFINE_GAME_TEXT (get_fall, bc_describe_fall)
BC_DEFINE_GAME_TEXT (get_rival, bc_describe_rival)
BC_DEFINE_GAME_TEXT (get_turn, bc_describe_turn)

static char *
get_way_note (BcCrossingPanel *self, const BcGame *game, gboolean is_veiled)
{
  if (game != NULL && game->is_previewing && is_veiled)
    return g_strdup (_ ("Paused. The stars come back when you do."));

  return game != NULL ? bc_describe_way_note (game) : NULL;
}

static gboolean
shows_path (BcCrossingPanel *self, const BcGame *game)
{
  return game != NULL && bc_way_get_info (game->setup.way)->shows_path;
}

static void
follow_phase (BcCrossingPanel *self)
{
  const BcGame *game = bc_session_get_game (bc_panel_get_session (BC_PANEL (self)));
  gboolean fallen = game != NULL && game->phase == BC_PHASE_FALLEN;

  bc_stack_show (self->stack, fallen ? self->dialog : self->controls);
  bc_view_set_default_focus (BC_VIEW (self), fallen ? self->retry_button : self->up_button);
}

static void
bc_crossing_panel_constructed (GObject *object)
{
  G_OBJECT_CLASS (bc_crossing_panel_parent_class)->constructed (object);

  g_signal_connect_object (bc_panel_get_session (BC_PANEL (object)), "notify::game",
                           G_CALLBACK (follow_phase), object, G_CONNECT_SWAPPED);
  follow_phase (BC_CROSSING_PANEL (object));
}

static void
bc_crossing_panel_class_init (BcCrossingPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->constructed = bc_crossing_panel_constructed;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/bridge-crossing/panels/crossing-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, BcCrossingPanel, stack);
  gtk_widget_class_bind_template_child (widget_class, BcCrossingPanel, controls);
  gtk_widget_class_bind_template_child (widget_class, BcCrossingPanel, up_button);
  gtk_widget_class_bind_template_child (widget_class, BcCrossingPanel, dialog);
  gtk_widget_class_bind_template_child (widget_class, BcCrossingPanel, retry_button);
  gtk_widget_class_bind_template_callback (widget_class, get_step);
  gtk_widget_class_bind_template_callback (widget_class, get_attempt);
  gtk_widget_class_bind_template_callback (widget_class, get_furthest);
  gtk_widget_class_bind_template_callback (widget_class, get_way_note);
  gtk_widget_class_bind_template_callback (widget_class, get_fall);
  gtk_widget_class_bind_template_callback (widget_class, shows_path);
  gtk_widget_class_bind_template_callback (widget_class, get_rival);
  gtk_widget_class_bind_template_callback (widget_class, get_turn);
  gtk_widget_class_bind_template_callback (widget_class, bc_panel_has_text);
}

static void
bc_crossing_panel_init (BcCrossingPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
