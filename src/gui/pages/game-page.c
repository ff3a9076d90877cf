#include "config.h"

#include "gui/pages/game-page-private.h"

#include "gui/compat/menu.h"
#include "gui/compat/stack.h"
#include "gui/deck/scene-widget.h"
#include "gui/desktop/theme.h"
#include "gui/widgets/bubble.h"
#include "gui/widgets/glyph.h"
#include "gui/words/descriptions.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE (BcGamePage, bc_game_page, BC_TYPE_VIEW)

/* A puzzle's bar has no room to say which puzzle it is. */
static void
show_subtitle (BcGamePage *self)
{
  const BcGame *game = bc_session_get_game (self->session);
  g_autofree char *subtitle =
      game != NULL && bc_game_has_pencil (game) ? bc_describe_puzzle (game) : NULL;

  adw_window_title_set_subtitle (self->title, subtitle != NULL ? subtitle : "");
}

void
bc_game_page_show_panel (BcGamePage *self, GType type)
{
  GtkWidget *panel;
  const char *way_out;
  gboolean has_game;

  g_return_if_fail (BC_IS_GAME_PAGE (self));

  /* A scrolled window with nothing to focus would swallow Tab. */
  has_game = bc_session_get_game (self->session) != NULL;
  gtk_widget_set_can_focus (self->scene_scroller, has_game);
  gtk_widget_set_visible (
      self->leave_button,
      has_game || bc_plan_get_source (bc_session_get_plan (self->session)) == BC_SOURCE_CODE);

  way_out = has_game ? _ ("Leave Game") : C_ ("button", "Back");
  gtk_widget_set_tooltip_text (self->leave_button, way_out);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->leave_button),
                                  GTK_ACCESSIBLE_PROPERTY_LABEL, way_out, -1);
  show_subtitle (self);

  panel = bc_view_find (self->panels, type);
  bc_stack_show (self->panels,
                 panel != NULL ? panel : g_object_new (type, "session", self->session, NULL));
}

GType
bc_game_page_get_panel_type (BcGamePage *self)
{
  GtkWidget *panel;

  g_return_val_if_fail (BC_IS_GAME_PAGE (self), G_TYPE_NONE);

  panel = gtk_stack_get_visible_child (self->panels);
  return panel != NULL ? G_OBJECT_TYPE (panel) : G_TYPE_NONE;
}

void
bc_game_page_close_menu (BcGamePage *self)
{
  g_return_if_fail (BC_IS_GAME_PAGE (self));

  gtk_menu_button_popdown (self->menu_button);
}

GtkWidget *
bc_game_page_get_deck (BcGamePage *self)
{
  g_return_val_if_fail (BC_IS_GAME_PAGE (self), NULL);

  return bc_scene_widget_get_deck (BC_SCENE_WIDGET (self->scene));
}

static void
bc_game_page_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  BcGamePage *self = BC_GAME_PAGE (widget);

  gtk_widget_snapshot_child (widget, self->scene_scroller, snapshot);
  gtk_widget_snapshot_child (widget, self->header, snapshot);
  if (self->bubble != NULL)
    gtk_widget_snapshot_child (widget, self->bubble, snapshot);
  bc_curtain_snapshot (&self->curtain, snapshot);
}

/* Controls that are not in the picture yet take no click, and input/keyboard.c gives them no key.
 */
static void
follow_playback (BcGamePage *self)
{
  gboolean is_unseen = bc_playback_hides_ending (self->playback);

  gtk_widget_set_can_target (self->panel_scroller, !is_unseen);
  gtk_accessible_update_state (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_STATE_BUSY, is_unseen, -1);

  if (bc_playback_is_behind (self->playback))
    {
      bc_curtain_hold (&self->curtain);
      return;
    }

  bc_curtain_open (&self->curtain);
  bc_scene_widget_set_stage (BC_SCENE_WIDGET (self->scene), self->stage);
}

static gboolean
lay_out_again (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  gtk_widget_queue_allocate (widget);
  return G_SOURCE_REMOVE;
}

/* The bubble follows its clue. The bridge can scroll in the middle of a layout, so that waits. */
static void
on_scrolled (BcGamePage *self)
{
  if (gtk_widget_get_visible (self->bubble))
    gtk_widget_add_tick_callback (GTK_WIDGET (self), lay_out_again, NULL, NULL);
}

/* The bubble is built for the first lesson, and gives way to a hint. */
static void
follow_lesson (BcGamePage *self)
{
  BcTutor *tutor = bc_session_get_tutor (self->session);
  gboolean has_lesson = bc_tutor_get_lesson (tutor) != NULL;

  if (self->bubble == NULL && has_lesson)
    {
      self->bubble = bc_bubble_new (tutor);
      gtk_widget_set_parent (self->bubble, GTK_WIDGET (self));
      g_signal_connect_object (
          gtk_scrolled_window_get_hadjustment (GTK_SCROLLED_WINDOW (self->scene_scroller)),
          "value-changed", G_CALLBACK (on_scrolled), self, G_CONNECT_SWAPPED);
    }

  if (self->bubble != NULL)
    gtk_widget_set_visible (self->bubble,
                            has_lesson
                                && bc_hinter_get_stage (bc_session_get_hinter (self->session))
                                       == BC_HINT_STAGE_NONE
                                && !bc_session_is_veiled (self->session));
}

/* The text lies on the scene, so the style sheet takes its colours from the palette. */
static void
follow_palette (BcGamePage *self)
{
  bc_theme_set_class (self, "day", !bc_palette_get ()->night);
  bc_theme_set_class (self, "night", bc_palette_get ()->night);
  bc_theme_set_class (self, "high-contrast", bc_palette_get ()->high_contrast);
}

/* If the panel does not want the focus, it rests on the deck. */
static GtkWidget *
get_default_focus (BcGamePage *self, GtkWidget *panels_own)
{
  return g_object_ref (panels_own != NULL ? panels_own : bc_game_page_get_deck (self));
}

/* Like a view, the menu is built when it is first shown. */
static void
fill_menu (GtkMenuButton *button, gpointer self)
{
  if (gtk_menu_button_get_menu_model (button) == NULL)
    bc_menu_set_model (button, BC_GAME_PAGE (self)->menu);
}

static void
bc_game_page_dispose (GObject *object)
{
  BcGamePage *self = BC_GAME_PAGE (object);

  bc_curtain_clear (&self->curtain);
  g_clear_object (&self->playback);
  g_clear_object (&self->session);

  G_OBJECT_CLASS (bc_game_page_parent_class)->dispose (object);
}

static void
bc_game_page_class_init (BcGamePageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = bc_game_page_dispose;
  widget_class->measure = bc_game_page_measure;
  widget_class->size_allocate = bc_game_page_size_allocate;
  widget_class->snapshot = bc_game_page_snapshot;

  g_type_ensure (BC_TYPE_GLYPH);
  gtk_widget_class_set_template_from_resource (widget_class, "/bridge-crossing/pages/game-page.ui");
  gtk_widget_class_bind_template_child (widget_class, BcGamePage, header);
  gtk_widget_class_bind_template_child (widget_class, BcGamePage, title);
  gtk_widget_class_bind_template_child (widget_class, BcGamePage, leave_button);
  gtk_widget_class_bind_template_child (widget_class, BcGamePage, whole_button);
  gtk_widget_class_bind_template_child (widget_class, BcGamePage, menu_button);
  gtk_widget_class_bind_template_child (widget_class, BcGamePage, menu);
  gtk_widget_class_bind_template_child (widget_class, BcGamePage, scene_scroller);
  gtk_widget_class_bind_template_child (widget_class, BcGamePage, panel_scroller);
  gtk_widget_class_bind_template_child (widget_class, BcGamePage, panels);
  gtk_widget_class_bind_template_callback (widget_class, get_default_focus);
  gtk_widget_class_set_css_name (widget_class, "game-page");
}

static void
bc_game_page_init (BcGamePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->menu_button, fill_menu, self, NULL);
  self->curtain.child = self->panel_scroller;

  g_signal_connect_object (adw_style_manager_get_default (), "notify", G_CALLBACK (follow_palette),
                           self, G_CONNECT_SWAPPED);
  follow_palette (self);
  bc_theme_set_class (self, "size-100", TRUE);

  /* Otherwise scrolling would run against the bridge in right-to-left locales. */
  gtk_widget_set_direction (self->scene_scroller, GTK_TEXT_DIR_LTR);
}

GtkWidget *
bc_game_page_new (BcSession *session, BcPlayback *playback)
{
  BcGamePage *self;

  g_return_val_if_fail (BC_IS_SESSION (session), NULL);
  g_return_val_if_fail (BC_IS_PLAYBACK (playback), NULL);

  self = g_object_new (BC_TYPE_GAME_PAGE, NULL);
  self->session = g_object_ref (session);
  self->playback = g_object_ref (playback);
  self->scene = bc_scene_widget_new (session, playback);
  gtk_scrolled_window_set_child (GTK_SCROLLED_WINDOW (self->scene_scroller), self->scene);
  g_object_bind_property (self->scene, "whole", self->whole_button, "active",
                          G_BINDING_BIDIRECTIONAL);

  g_signal_connect_object (bc_session_get_tutor (session), "notify::lesson",
                           G_CALLBACK (follow_lesson), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (bc_session_get_hinter (session), "notify::text",
                           G_CALLBACK (follow_lesson), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "notify::veiled", G_CALLBACK (follow_lesson), self,
                           G_CONNECT_SWAPPED);
  follow_lesson (self);

  g_signal_connect_object (playback, "replaced", G_CALLBACK (follow_playback), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (playback, "held", G_CALLBACK (follow_playback), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (playback, "changed", G_CALLBACK (follow_playback), self,
                           G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
