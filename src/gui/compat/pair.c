#include "gui/compat/pair.h"

struct _BcPair
{
  GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE (BcPair, bc_pair, GTK_TYPE_WIDGET)

static GtkRequestedSize
measure (GtkWidget *child, GtkOrientation orientation, int for_size)
{
  GtkRequestedSize size = { child };

  gtk_widget_measure (child, orientation, for_size, &size.minimum_size, &size.natural_size, NULL,
                      NULL);
  return size;
}

static int
count_shown (GtkWidget *widget)
{
  if (!gtk_widget_get_visible (widget) || !BC_IS_PAIR (widget))
    return gtk_widget_get_visible (widget);

  return count_shown (gtk_widget_get_first_child (widget))
         + count_shown (gtk_widget_get_last_child (widget));
}

/* Places both in @width, and returns the height that they take. Side by side they get even shares,
 * unless one needs more. */
static int
arrange (GtkWidget *widget, int width, GtkAllocation *first, GtkAllocation *second)
{
  GtkWidget *one = gtk_widget_get_first_child (widget);
  GtkWidget *other = gtk_widget_get_last_child (widget);
  int least = measure (one, GTK_ORIENTATION_HORIZONTAL, -1).natural_size;
  int most = width - measure (other, GTK_ORIENTATION_HORIZONTAL, -1).natural_size;
  gboolean fit = least <= most;
  int share = width * count_shown (one) / MAX (1, count_shown (widget));
  int split = fit ? CLAMP (share, least, most) : 0;

  *first = (GtkAllocation){ .width = fit ? split : width };
  *second = (GtkAllocation){ .x = split, .width = width - split };
  first->height = measure (one, GTK_ORIENTATION_VERTICAL, first->width).natural_size;
  second->height = measure (other, GTK_ORIENTATION_VERTICAL, second->width).natural_size;

  if (fit)
    first->height = second->height = MAX (first->height, second->height);
  else
    second->y = first->height;

  if (fit && gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL)
    {
      first->x = second->width;
      second->x = 0;
    }

  return second->y + second->height;
}

static GtkSizeRequestMode
bc_pair_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
bc_pair_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                 int *natural, int *minimum_baseline, int *natural_baseline)
{
  GtkRequestedSize one =
      measure (gtk_widget_get_first_child (widget), GTK_ORIENTATION_HORIZONTAL, -1);
  GtkRequestedSize other =
      measure (gtk_widget_get_last_child (widget), GTK_ORIENTATION_HORIZONTAL, -1);
  GtkAllocation places[2];

  *minimum = MAX (one.minimum_size, other.minimum_size);
  *natural = one.natural_size + other.natural_size;

  if (orientation == GTK_ORIENTATION_VERTICAL)
    *minimum = *natural =
        arrange (widget, for_size < 0 ? *natural : MAX (for_size, *minimum), places, places + 1);
}

static void
bc_pair_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GtkAllocation places[2];

  arrange (widget, width, places, places + 1);

  /* Side by side they take any spare height, to be level with those of a neighbouring pair. */
  if (places[1].y == 0)
    places[0].height = places[1].height = MAX (height, places[1].height);

  gtk_widget_size_allocate (gtk_widget_get_first_child (widget), &places[0], -1);
  gtk_widget_size_allocate (gtk_widget_get_last_child (widget), &places[1], -1);
}

static void
bc_pair_dispose (GObject *object)
{
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child (GTK_WIDGET (object))) != NULL)
    gtk_widget_unparent (child);

  G_OBJECT_CLASS (bc_pair_parent_class)->dispose (object);
}

static void
bc_pair_class_init (BcPairClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = bc_pair_dispose;
  widget_class->get_request_mode = bc_pair_get_request_mode;
  widget_class->measure = bc_pair_measure;
  widget_class->size_allocate = bc_pair_size_allocate;

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
bc_pair_init (BcPair *self)
{
}
