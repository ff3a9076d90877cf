#include "gui/pages/game-page.h"

#include "gui/compat/stack.h"
#include "gui/desktop/theme.h"
#include "gui/scene/geometry.h"
#include "gui/widgets/curtain.h"
#include "gui/widgets/scene-widget.h"

#include <math.h>

/* In a window with room, every panel gets this much, so the bridge keeps still between them. */
#define ROOMY_PANEL_HEIGHT 276
#define ROOMY_STAGE_HEIGHT 250

/* In a window that is lower than this and twice as wide, the panel lies beside the bridge. */
#define LOW_HEIGHT 440
#define SIDE_PANEL_WIDTH 344

/* A panel that is too tall there widens, up to this part of the window. */
#define WIDEST_SIDE_PANEL 0.63

#define USUAL_WIDTH 960.0
#define USUAL_HEIGHT 660.0
#define CRAMPED_HEIGHT 600

/* How much larger the controls are in a larger window. style.css has the same figures. */
static const struct
{
  const char *style;
  double scale;
} sizes[] = { { "size-180", 1.8 },
              { "size-140", 1.4 },
              { "size-115", 1.15 },
              { "size-100", 1 },
              { "cramped", 1 } };

#define USUAL_SIZE 3
#define CRAMPED_SIZE 4

struct _BcGamePage
{
  BcView parent_instance;

  GtkWidget *header;
  GtkWidget *leave_button;
  GtkMenuButton *menu_button;
  GMenuModel *menu;
  GtkWidget *scene_scroller;
  GtkWidget *panel_scroller;
  GtkStack *panels;
  GtkWidget *scene;

  BcSession *session;
  BcPlayback *playback;
  gsize size;        /* of the controls */
  BcBox stage;       /* which the scene gets once the curtain opens */
  BcCurtain curtain; /* over the panel */
};

G_DEFINE_FINAL_TYPE (BcGamePage, bc_game_page, BC_TYPE_VIEW)

void
bc_game_page_show_panel (BcGamePage *self, GType type)
{
  GtkWidget *panel;
  gboolean has_game;

  g_return_if_fail (BC_IS_GAME_PAGE (self));

  /* A scrolled window with nothing to focus would swallow Tab. */
  has_game = bc_session_get_game (self->session) != NULL;
  gtk_widget_set_can_focus (self->scene_scroller, has_game);
  gtk_widget_set_visible (self->leave_button, has_game);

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

static int
get_minimum (GtkWidget *widget, GtkOrientation orientation)
{
  int minimum;

  gtk_widget_measure (widget, orientation, -1, &minimum, NULL, NULL, NULL);
  return minimum;
}

static int
get_natural_height (GtkWidget *widget, int width)
{
  int natural;

  gtk_widget_measure (widget, GTK_ORIENTATION_VERTICAL,
                      MAX (width, get_minimum (widget, GTK_ORIENTATION_HORIZONTAL)), NULL, &natural,
                      NULL, NULL);
  return natural;
}

static int
get_min_stage_height (BcGamePage *self)
{
  return bc_geometry_get_min_height (bc_theme_get_text_scale (GTK_WIDGET (self)));
}

static void
bc_game_page_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                      int *natural, int *minimum_baseline, int *natural_baseline)
{
  BcGamePage *self = BC_GAME_PAGE (widget);
  int header = get_minimum (self->header, orientation);
  int panel = get_minimum (self->panel_scroller, orientation);
  int scene = get_minimum (self->scene_scroller, orientation);

  if (orientation == GTK_ORIENTATION_VERTICAL)
    *minimum = *natural = header + MAX (scene, get_min_stage_height (self)) + panel;
  else
    *minimum = *natural = MAX (MAX (header, scene), panel);
}

static void
set_style (BcGamePage *self, const char *style, gboolean on)
{
  (on ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (GTK_WIDGET (self), style);
}

static gboolean
apply_size (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  BcGamePage *self = BC_GAME_PAGE (widget);

  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++)
    set_style (self, sizes[i].style, i == self->size);

  return G_SOURCE_REMOVE;
}

/* Returns the scale of the controls. Text that is large already takes up the window's room. Styles
 * must not change in the middle of a layout, so they do before the next. */
static double
size_controls (BcGamePage *self, int width, int height)
{
  double text_scale = bc_theme_get_text_scale (GTK_WIDGET (self));
  double room = MIN (width / USUAL_WIDTH, height / USUAL_HEIGHT) / text_scale;

  for (self->size = 0; room < sizes[self->size].scale && self->size < USUAL_SIZE;)
    self->size++;
  if (height < CRAMPED_HEIGHT * text_scale)
    self->size = CRAMPED_SIZE;

  if (!gtk_widget_has_css_class (GTK_WIDGET (self), sizes[self->size].style))
    gtk_widget_add_tick_callback (GTK_WIDGET (self), apply_size, NULL, NULL);

  return sizes[self->size].scale * text_scale;
}

/* Takes the panel's place out of @stage, and returns it. A panel gets what its text needs at that
 * width, which a scrolled window cannot tell. */
static BcBox
place_panel (BcGamePage *self, BcBox *stage, double scale)
{
  GtkWidget *panels = GTK_WIDGET (self->panels);
  double side = MAX (SIDE_PANEL_WIDTH, get_minimum (panels, GTK_ORIENTATION_HORIZONTAL));
  double needed;
  double given;

  if (stage->y + stage->height < LOW_HEIGHT * scale && stage->width >= 1.8 * side)
    {
      side = MAX (side, floor (MIN (SIDE_PANEL_WIDTH * scale, stage->width / 2)));
      while (side < WIDEST_SIDE_PANEL * stage->width
             && get_natural_height (panels, (int) side) > stage->height)
        side += 16;

      needed = MIN (stage->height, get_natural_height (panels, (int) side));
      stage->width -= side;
      return (BcBox){ stage->width, stage->y + floor ((stage->height - needed) / 2), side, needed };
    }

  needed = get_natural_height (panels, (int) stage->width);
  given =
      MAX (needed, floor (MIN (ROOMY_PANEL_HEIGHT * scale, stage->height - ROOMY_STAGE_HEIGHT)));
  given = MIN (given, stage->height - get_min_stage_height (self));
  stage->height -= given;
  return (BcBox){ 0, stage->y + stage->height, stage->width, given };
}

/* The stage gives way at its top, so that a toast covers no pane. */
static void
avoid_toast (BcGamePage *self, BcBox *stage)
{
  double toast_bottom = stage->y + bc_view_get_covered (BC_VIEW (self));

  while (stage->height > get_min_stage_height (self)
         && bc_scene_widget_get_deck_top (BC_SCENE_WIDGET (self->scene), *stage) < toast_bottom)
    {
      stage->y++;
      stage->height--;
    }
}

static void
bc_game_page_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  BcGamePage *self = BC_GAME_PAGE (widget);
  int header = get_natural_height (self->header, width);
  BcBox stage = { 0, header, width, height - header };
  BcBox panel = place_panel (self, &stage, size_controls (self, width, height));

  avoid_toast (self, &stage);
  self->stage = stage;
  if (!bc_playback_is_behind (self->playback))
    bc_scene_widget_set_stage (BC_SCENE_WIDGET (self->scene), stage);

  bc_box_allocate ((BcBox){ 0, 0, width, height }, self->scene_scroller);
  bc_box_allocate ((BcBox){ 0, 0, width, header }, self->header);
  bc_box_allocate (panel, self->panel_scroller);
}

static void
bc_game_page_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  BcGamePage *self = BC_GAME_PAGE (widget);

  gtk_widget_snapshot_child (widget, self->scene_scroller, snapshot);
  gtk_widget_snapshot_child (widget, self->header, snapshot);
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

/* The text lies on the scene, so the style sheet takes its colours from the palette. */
static void
follow_palette (BcGamePage *self)
{
  set_style (self, "day", !bc_palette_get ()->night);
  set_style (self, "night", bc_palette_get ()->night);
  set_style (self, "high-contrast", bc_palette_get ()->high_contrast);
}

/* If the panel does not want the focus, it rests on the deck. */
static GtkWidget *
get_default_focus (BcGamePage *self, GtkWidget *panels_own)
{
  return g_object_ref (
      panels_own != NULL ? panels_own : bc_scene_widget_get_deck (BC_SCENE_WIDGET (self->scene)));
}

/* Like a view, the menu is built when it is first shown. */
static void
fill_menu (GtkMenuButton *button, gpointer self)
{
  if (gtk_menu_button_get_menu_model (button) == NULL)
    gtk_menu_button_set_menu_model (button, BC_GAME_PAGE (self)->menu);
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

  gtk_widget_class_set_template_from_resource (widget_class, "/bridge-crossing/pages/game-page.ui");
  gtk_widget_class_bind_template_child (widget_class, BcGamePage, header);
  gtk_widget_class_bind_template_child (widget_class, BcGamePage, leave_button);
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
  set_style (self, sizes[USUAL_SIZE].style, TRUE);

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

  g_signal_connect_object (playback, "held", G_CALLBACK (follow_playback), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (playback, "changed", G_CALLBACK (follow_playback), self,
                           G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
