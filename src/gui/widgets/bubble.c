#include "gui/widgets/bubble.h"

#include "gui/widgets/swatch.h"

#include <math.h>

#define TAIL 8
#define MARGIN 6
#define RADIUS 10

struct _BcBubble
{
  BcView parent_instance;

  BcSwatch *swatch;
  GtkLabel *label;
  gboolean has_tail;
  BcPoint tip; /* of the tail, which lies outside the widget */
};

G_DEFINE_FINAL_TYPE (BcBubble, bc_bubble, BC_TYPE_VIEW)

static BcBox
get_size (BcBubble *self, int room)
{
  int minimum;
  int width;
  int height;

  gtk_widget_measure (GTK_WIDGET (self), GTK_ORIENTATION_HORIZONTAL, -1, &minimum, &width, NULL,
                      NULL);
  width = MAX (minimum, MIN (width, room - 2 * MARGIN));
  gtk_widget_measure (GTK_WIDGET (self), GTK_ORIENTATION_VERTICAL, width, NULL, &height, NULL,
                      NULL);
  return (BcBox){ 0, 0, width, height };
}

int
bc_bubble_get_height (BcBubble *self, int width)
{
  g_return_val_if_fail (BC_IS_BUBBLE (self), 0);

  return (int) get_size (self, width).height + TAIL;
}

void
bc_bubble_allocate (BcBubble *self, BcBox room, BcPoint tip, gboolean is_above, gboolean has_tail)
{
  int width = (int) room.width;
  BcBox box;

  g_return_if_fail (BC_IS_BUBBLE (self));

  box = get_size (self, width);
  box.x = round (MAX (MARGIN, MIN (tip.x - box.width / 2, width - MARGIN - box.width)));
  box.y = MAX (room.y, is_above ? tip.y - TAIL - box.height : tip.y + TAIL);
  self->has_tail = has_tail && (tip.y < box.y || tip.y > box.y + box.height);
  self->tip =
      (BcPoint){ CLAMP (tip.x - box.x, RADIUS + TAIL, box.width - RADIUS - TAIL), tip.y - box.y };

  bc_box_allocate (box, GTK_WIDGET (self));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
draw_body (cairo_t *cr, gconstpointer data)
{
  GtkWidget *widget = GTK_WIDGET (data);
  BcPoint tip = BC_BUBBLE (widget)->tip;
  double base = tip.y < 0 ? 2 : gtk_widget_get_height (widget) - 2;
  const BcPoint tail[] = { { tip.x - TAIL - 2, base }, tip, { tip.x + TAIL + 2, base } };

  bc_brush_rounded (
      cr, (BcBox){ 0, 0, gtk_widget_get_width (widget), gtk_widget_get_height (widget) }, RADIUS);
  bc_brush_fill (cr, bc_palette_get ()->pointer, 1);
  bc_brush_polygon (cr, tail, BC_BUBBLE (widget)->has_tail ? G_N_ELEMENTS (tail) : 0);
  bc_brush_fill (cr, bc_palette_get ()->pointer, 1);
}

static void
bc_bubble_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  bc_brush_draw_tight (snapshot, draw_body, widget);
  GTK_WIDGET_CLASS (bc_bubble_parent_class)->snapshot (widget, snapshot);
}

static void
bc_bubble_class_init (BcBubbleClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->snapshot = bc_bubble_snapshot;

  g_type_ensure (BC_TYPE_SWATCH);
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);
  gtk_widget_class_set_template_from_resource (widget_class, "/bridge-crossing/widgets/bubble.ui");
  gtk_widget_class_bind_template_child (widget_class, BcBubble, swatch);
  gtk_widget_class_bind_template_child (widget_class, BcBubble, label);
  gtk_widget_class_set_css_name (widget_class, "bubble");
}

static void
bc_bubble_init (BcBubble *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  bc_palette_follow (GTK_WIDGET (self));
}

static void
follow_lesson (BcBubble *self, GParamSpec *pspec, BcTutor *tutor)
{
  const BcClue *clue = bc_tutor_get_clue (tutor);

  gtk_label_set_text (self->label, bc_tutor_get_lesson (tutor));
  if (clue != NULL)
    bc_swatch_set_clue (self->swatch, *clue);
}

GtkWidget *
bc_bubble_new (BcTutor *tutor)
{
  BcBubble *self = g_object_new (BC_TYPE_BUBBLE, NULL);

  g_signal_connect_object (tutor, "notify::lesson", G_CALLBACK (follow_lesson), self,
                           G_CONNECT_SWAPPED);
  follow_lesson (self, NULL, tutor);
  return GTK_WIDGET (self);
}
