#include "gui/stage.h"

#include "gui/art/sky.h"
#include "gui/board/layout.h"

/* In a window with room, every panel gets this much, so the board keeps still between views. */
#define ROOMY_PANEL_HEIGHT 260
#define ROOMY_BOARD_HEIGHT 280

struct _BcStage
{
  GtkWidget parent_instance;

  GtkWidget *header;
  GtkWidget *board_scroller;
  GtkWidget *panel_scroller;
  BcBoard *board;
  BcDeck *panels;

  BcBox scene;
  int height;
  GskRenderNode *sky_node; /* kept between frames, so GTK sees that it need not be repainted */
  const BcPalette *sky_palette;
};

G_DEFINE_FINAL_TYPE (BcStage, bc_stage, GTK_TYPE_WIDGET)

static int
get_natural_height (GtkWidget *widget, int width)
{
  int minimum_width;
  int natural;

  gtk_widget_measure (widget, GTK_ORIENTATION_HORIZONTAL, -1, &minimum_width, NULL, NULL, NULL);
  gtk_widget_measure (widget, GTK_ORIENTATION_VERTICAL, MAX (width, minimum_width), NULL, &natural,
                      NULL, NULL);
  return natural;
}

static void
bc_stage_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                  int *natural, int *minimum_baseline, int *natural_baseline)
{
  *minimum = 0;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      int size;

      gtk_widget_measure (child, orientation, -1, &size, NULL, NULL, NULL);
      *minimum = orientation == GTK_ORIENTATION_VERTICAL ? *minimum + size : MAX (*minimum, size);
    }

  *natural = *minimum;
}

/* The panel gets what its text needs at this width, which a scrolled window cannot tell. */
static void
bc_stage_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  BcStage *self = BC_STAGE (widget);
  int header = get_natural_height (self->header, width);
  int room = height - header;
  int wanted = MAX (get_natural_height (GTK_WIDGET (self->panels), width),
                    MIN (ROOMY_PANEL_HEIGHT, room - ROOMY_BOARD_HEIGHT));
  int panel = MIN (wanted, room - BC_LAYOUT_MIN_HEIGHT);
  BcBox scene = { 0, header, width, room - panel };

  if (scene.y != self->scene.y || scene.width != self->scene.width
      || scene.height != self->scene.height || height != self->height)
    g_clear_pointer (&self->sky_node, gsk_render_node_unref);
  self->scene = scene;
  self->height = height;

  gtk_widget_size_allocate (self->header, &(GtkAllocation){ 0, 0, width, header }, -1);
  gtk_widget_size_allocate (self->board_scroller,
                            &(GtkAllocation){ 0, header, width, room - panel }, -1);
  gtk_widget_size_allocate (self->panel_scroller,
                            &(GtkAllocation){ 0, height - panel, width, panel }, -1);
}

static void
bc_stage_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  BcStage *self = BC_STAGE (widget);

  if (self->sky_palette != bc_palette_get ())
    g_clear_pointer (&self->sky_node, gsk_render_node_unref);

  if (self->sky_node == NULL)
    {
      GtkSnapshot *sky = gtk_snapshot_new ();
      BcBox all = { 0, 0, gtk_widget_get_width (widget), gtk_widget_get_height (widget) };

      bc_brush_block (sky, all, bc_palette_get ()->mist);
      bc_sky_draw (sky, self->scene);
      self->sky_node = gtk_snapshot_free_to_node (sky);
      self->sky_palette = bc_palette_get ();
    }

  gtk_snapshot_append_node (snapshot, self->sky_node);
  GTK_WIDGET_CLASS (bc_stage_parent_class)->snapshot (widget, snapshot);
}

static void
bc_stage_dispose (GObject *object)
{
  g_clear_pointer (&BC_STAGE (object)->sky_node, gsk_render_node_unref);
  gtk_widget_dispose_template (GTK_WIDGET (object), BC_TYPE_STAGE);

  G_OBJECT_CLASS (bc_stage_parent_class)->dispose (object);
}

static void
bc_stage_class_init (BcStageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = bc_stage_dispose;
  widget_class->measure = bc_stage_measure;
  widget_class->size_allocate = bc_stage_size_allocate;
  widget_class->snapshot = bc_stage_snapshot;

  g_type_ensure (BC_TYPE_BOARD);
  gtk_widget_class_set_template_from_resource (widget_class, "/bridge-crossing/stage.ui");
  gtk_widget_class_bind_template_child (widget_class, BcStage, header);
  gtk_widget_class_bind_template_child (widget_class, BcStage, board_scroller);
  gtk_widget_class_bind_template_child (widget_class, BcStage, panel_scroller);
  gtk_widget_class_bind_template_child (widget_class, BcStage, board);
  gtk_widget_class_bind_template_child (widget_class, BcStage, panels);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
bc_stage_init (BcStage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  bc_palette_follow (GTK_WIDGET (self));

  /* Otherwise the scroll bar would run against the bridge in right-to-left locales. */
  gtk_widget_set_direction (self->board_scroller, GTK_TEXT_DIR_LTR);
}

BcBoard *
bc_stage_get_board (BcStage *self)
{
  return self->board;
}

BcDeck *
bc_stage_get_panels (BcStage *self)
{
  return self->panels;
}
