#include "gui/pages/game-page-private.h"

#include "gui/deck/scene-widget.h"
#include "gui/desktop/theme.h"
#include "gui/widgets/bubble.h"

#include <math.h>

/* In a window with room, every panel gets this much, so the bridge keeps still between them. */
#define ROOMY_PANEL_HEIGHT 276
#define ROOMY_STAGE_HEIGHT 250

/* In a window that is lower than this and twice as wide, the panel lies beside the bridge. */
#define LOW_HEIGHT 440
#define SIDE_PANEL_WIDTH 344

/* A panel that is too tall there widens, up to this part of the window. */
#define WIDEST_SIDE_PANEL 0.63

/* A puzzle's bar has this much room, if the puzzle then keeps enough. So a hint moves nothing. */
#define BAR_ROOM 130
#define NARROW_BAR_ROOM 220
#define NARROW_WIDTH 700
#define ROOMY_PUZZLE_HEIGHT 330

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

void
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

static gboolean
apply_size (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  BcGamePage *self = BC_GAME_PAGE (widget);

  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++)
    bc_theme_set_class (self, sizes[i].style, i == self->size);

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

/* The bar lies along the bottom, so that nothing scrolls under it, and grows upward. Only in
 * a window that is both low and narrow may it reach over the puzzle. */
static BcBox
place_bar (BcGamePage *self, BcBox *stage, double scale)
{
  double bottom = stage->y + stage->height;
  double least = get_min_stage_height (self) * (stage->width < NARROW_WIDTH ? 0.5 : 1);
  double needed = MIN (get_natural_height (GTK_WIDGET (self->panels), (int) stage->width),
                       stage->height - least);
  double room = (stage->width < NARROW_WIDTH * scale ? NARROW_BAR_ROOM : BAR_ROOM) * scale;

  stage->height -= MAX (needed, floor (MIN (room, stage->height - ROOMY_PUZZLE_HEIGHT)));
  return (BcBox){ 0, bottom - needed, stage->width, needed };
}

/* A board's lesson goes over the puzzle, and a link's between it and the bar at @floor. Returns its
 * clue, or NULL if none is on show. */
static const BcClue *
make_room_for_lesson (BcGamePage *self, BcBox *stage, double floor)
{
  const BcClue *clue = bc_tutor_get_clue (bc_session_get_tutor (self->session));
  double height;
  double rest;

  if (clue == NULL || !gtk_widget_get_visible (self->bubble))
    return NULL;

  height = bc_bubble_get_height (BC_BUBBLE (self->bubble), (int) stage->width) + 4;
  rest = CLAMP (floor - stage->y - height, get_min_stage_height (self), stage->height);
  stage->y += bc_clue_is_board (clue) ? MIN (height, floor - stage->y - rest) : 0;
  stage->height = rest;
  return clue;
}

static gboolean
show_whole_button (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  gtk_widget_set_visible (BC_GAME_PAGE (widget)->whole_button, BC_GAME_PAGE (widget)->overflows);
  return G_SOURCE_REMOVE;
}

/* The stage gives way at its top, so that a toast covers no pane. */
static void
avoid_toast (BcGamePage *self, BcBox *stage)
{
  double toast_bottom = stage->y + bc_view_get_covered (BC_VIEW (self));

  while (stage->height > get_min_stage_height (self)
         && bc_scene_widget_fit (BC_SCENE_WIDGET (self->scene), *stage).head < toast_bottom)
    {
      stage->y++;
      stage->height--;
    }
}

void
bc_game_page_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  BcGamePage *self = BC_GAME_PAGE (widget);
  int header = get_natural_height (self->header, width);
  BcBox stage = { 0, header, width, height - header };
  GtkWidget *shown = gtk_stack_get_visible_child (self->panels);
  gboolean has_bar = shown != NULL && gtk_widget_has_css_class (shown, "bar");
  BcBox panel =
      (has_bar ? place_bar : place_panel) (self, &stage, size_controls (self, width, height));
  const BcClue *taught = make_room_for_lesson (self, &stage, panel.y);

  avoid_toast (self, &stage);

  /* The bridge keeps still during a leap, unless that was typed before it ever had a place. */
  if (!bc_playback_is_behind (self->playback) || self->stage.width == 0)
    bc_scene_widget_set_stage (BC_SCENE_WIDGET (self->scene), stage);
  self->stage = stage;

  bc_box_allocate ((BcBox){ 0, 0, width, height }, self->scene_scroller);
  bc_box_allocate ((BcBox){ 0, 0, width, header }, self->header);
  bc_box_allocate (panel, self->panel_scroller);

  if (taught != NULL)
    {
      BcPoint tip = { 0 };
      gboolean is_clear = bc_scene_widget_locate (BC_SCENE_WIDGET (self->scene), taught, &tip);

      bc_bubble_allocate (BC_BUBBLE (self->bubble), (BcBox){ 0, header, width, height - header },
                          tip, bc_clue_is_board (taught), is_clear);
    }

  self->overflows =
      has_bar && bc_scene_widget_fit (BC_SCENE_WIDGET (self->scene), stage).width > width;
  if (self->overflows != gtk_widget_get_visible (self->whole_button))
    gtk_widget_add_tick_callback (widget, show_whole_button, NULL, NULL);
}
