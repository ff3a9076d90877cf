#include "gui/pages/game-page.h"

#include "gui/compat/stack.h"
#include "gui/scene/sky.h"
#include "gui/widgets/board.h"

/* In a window with room, every panel gets this much, so the board keeps still between them. */
#define ROOMY_PANEL_HEIGHT 260
#define ROOMY_BOARD_HEIGHT 280

struct _BcGamePage
{
  BcView parent_instance;

  GtkWidget *header;
  GtkMenuButton *menu_button;
  GtkWidget *board_scroller;
  GtkWidget *panel_scroller;
  GtkStack *panels;
  GtkWidget *board;

  BcSession *session;

  BcBox scene;
  int height;
  GskRenderNode *sky_node; /* kept between frames, so GTK sees that it need not be repainted */
};

G_DEFINE_FINAL_TYPE (BcGamePage, bc_game_page, BC_TYPE_VIEW)

void
bc_game_page_show_panel (BcGamePage *self, GType type)
{
  GtkWidget *panel;

  g_return_if_fail (BC_IS_GAME_PAGE (self));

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

static void
bc_game_page_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                      int *natural, int *minimum_baseline, int *natural_baseline)
{
  *minimum = 0;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      int size = get_minimum (child, orientation);

      *minimum = orientation == GTK_ORIENTATION_VERTICAL ? *minimum + size : MAX (*minimum, size);
    }

  *natural = *minimum;
}

/* How far the board must give way at its top, so that a toast covers no pane. */
static int
get_board_inset (BcGamePage *self, int width, int height)
{
  int most = height - get_minimum (self->board_scroller, GTK_ORIENTATION_VERTICAL);
  int inset = 0;

  while (inset < most
         && inset + bc_board_get_headroom (BC_BOARD (self->board), width, height - inset)
                < bc_view_get_covered (BC_VIEW (self)))
    inset++;

  return inset;
}

/* The panel gets what its text needs at this width, which a scrolled window cannot tell. */
static void
bc_game_page_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  BcGamePage *self = BC_GAME_PAGE (widget);
  int header = get_natural_height (self->header, width);
  int room = height - header;
  int wanted = MAX (get_natural_height (GTK_WIDGET (self->panels), width),
                    MIN (ROOMY_PANEL_HEIGHT, room - ROOMY_BOARD_HEIGHT));
  int panel = MIN (wanted, room - get_minimum (self->board_scroller, GTK_ORIENTATION_VERTICAL));
  int top = header + get_board_inset (self, width, room - panel);
  BcBox scene = { 0, top, width, height - panel - top };

  if (scene.y != self->scene.y || scene.width != self->scene.width
      || scene.height != self->scene.height || height != self->height)
    g_clear_pointer (&self->sky_node, gsk_render_node_unref);
  self->scene = scene;
  self->height = height;

  gtk_widget_size_allocate (self->header, &(GtkAllocation){ 0, 0, width, header }, -1);
  gtk_widget_size_allocate (self->board_scroller,
                            &(GtkAllocation){ 0, top, width, height - panel - top }, -1);
  gtk_widget_size_allocate (self->panel_scroller,
                            &(GtkAllocation){ 0, height - panel, width, panel }, -1);
}

static void
bc_game_page_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  BcGamePage *self = BC_GAME_PAGE (widget);

  if (self->sky_node == NULL)
    {
      GtkSnapshot *sky = gtk_snapshot_new ();
      BcBox all = { 0, 0, gtk_widget_get_width (widget), gtk_widget_get_height (widget) };

      bc_brush_block (sky, all, bc_palette_get ()->mist);
      bc_sky_draw (sky, self->scene);
      self->sky_node = gtk_snapshot_free_to_node (sky);
    }

  gtk_snapshot_append_node (snapshot, self->sky_node);
  GTK_WIDGET_CLASS (bc_game_page_parent_class)->snapshot (widget, snapshot);
}

/* The text lies on the scene, so the style sheet takes its colours from the palette. */
static void
follow_palette (BcGamePage *self)
{
  const char *classes[] = { bc_palette_get ()->night ? "night" : "day", NULL };

  gtk_widget_set_css_classes (GTK_WIDGET (self), classes);
  g_clear_pointer (&self->sky_node, gsk_render_node_unref);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
bc_game_page_dispose (GObject *object)
{
  BcGamePage *self = BC_GAME_PAGE (object);

  g_clear_pointer (&self->sky_node, gsk_render_node_unref);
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
  gtk_widget_class_bind_template_child (widget_class, BcGamePage, menu_button);
  gtk_widget_class_bind_template_child (widget_class, BcGamePage, board_scroller);
  gtk_widget_class_bind_template_child (widget_class, BcGamePage, panel_scroller);
  gtk_widget_class_bind_template_child (widget_class, BcGamePage, panels);
  gtk_widget_class_set_css_name (widget_class, "game-page");
}

static void
bc_game_page_init (BcGamePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  g_signal_connect_object (adw_style_manager_get_default (), "notify", G_CALLBACK (follow_palette),
                           self, G_CONNECT_SWAPPED);
  follow_palette (self);

  /* Otherwise the scroll bar would run against the bridge in right-to-left locales. */
  gtk_widget_set_direction (self->board_scroller, GTK_TEXT_DIR_LTR);
}

GtkWidget *
bc_game_page_new (BcSession *session)
{
  BcGamePage *self;

  g_return_val_if_fail (BC_IS_SESSION (session), NULL);

  self = g_object_new (BC_TYPE_GAME_PAGE, NULL);
  self->session = g_object_ref (session);
  self->board = bc_board_new (session);
  gtk_scrolled_window_set_child (GTK_SCROLLED_WINDOW (self->board_scroller), self->board);
  return GTK_WIDGET (self);
}
