#include "config.h"

#include "gui/widgets/journey-map.h"

#include "gui/desktop/theme.h"
#include "gui/scene/figure.h"
#include "gui/scene/layer.h"
#include "gui/scene/road.h"

#include <glib/gi18n.h>
#include <math.h>

#define MIN_WIDTH 320
#define STOP_RADIUS 22
#define PRICE_DROP 29

struct _BcJourneyMap
{
  GtkWidget parent_instance;

  GtkWidget *names[BC_N_CHAPTERS];
  GtkWidget *stops[BC_N_LEVELS + 1];
  BcLevelState states[BC_N_LEVELS + 1];
  GtkWidget *prices[BC_N_LEVELS + 1]; /* of those that stars open */
  gboolean is_begun[BC_N_LEVELS + 1];
  guint next; /* one past the last level, once all are done */

  BcRoad road;
  BcLayer picture;
};

G_DEFINE_FINAL_TYPE (BcJourneyMap, bc_journey_map, GTK_TYPE_WIDGET)

static char *
describe_level (guint level, BcLevelState state, gboolean is_begun)
{
  if (is_begun)
    return g_strdup_printf (_ ("Level %u: begun"), level);

  switch (state)
    {
    case BC_LEVEL_LOCKED:
      return g_strdup_printf (_ ("Level %u: locked"), level);
    case BC_LEVEL_OPEN:
      return g_strdup_printf (_ ("Level %u: open"), level);
    case BC_LEVEL_DONE:
      return g_strdup_printf (_ ("Level %u: done"), level);
    default:
      return g_strdup_printf (_ ("Level %u: clean"), level);
    }
}

static void
show_price (BcJourneyMap *self, guint level, const BcRecords *records)
{
  guint price = bc_level_get_price (level);
  gboolean is_locked = !gtk_widget_get_sensitive (self->stops[level]);
  g_autofree char *text = g_strdup_printf (
      ngettext ("Opens with %u star. You have %u.", "Opens with %u stars. You have %u.", price),
      price, bc_count_bits (records->levels_clean));

  gtk_widget_set_visible (self->prices[level], is_locked);
  gtk_widget_set_tooltip_text (self->stops[level], is_locked ? text : NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->stops[level]),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, is_locked ? text : "", -1);
}

GtkWidget *
bc_journey_map_show (BcJourneyMap *self, const BcRecords *records, guint64 begun)
{
  static const char *const styles[] = { "locked", "open", "done", "clean" };

  g_return_val_if_fail (BC_IS_JOURNEY_MAP (self), NULL);

  for (guint level = 1; level <= BC_N_LEVELS; level++)
    {
      BcLevelState state = bc_records_get_level (records, level);
      gboolean is_begun = (begun >> level & 1) != 0;
      g_autofree char *name = describe_level (level, state, is_begun);
      GtkWidget *stop = self->stops[level];

      /* One that was opened by its number, out of turn, can be taken up again here. */
      if (is_begun && state == BC_LEVEL_LOCKED)
        state = BC_LEVEL_OPEN;

      gtk_widget_remove_css_class (stop, styles[self->states[level]]);
      gtk_widget_add_css_class (stop, styles[state]);
      gtk_widget_set_sensitive (stop, state != BC_LEVEL_LOCKED);
      gtk_accessible_update_property (GTK_ACCESSIBLE (stop), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                      -1);
      self->states[level] = state;
      self->is_begun[level] = is_begun;
      if (self->prices[level] != NULL)
        show_price (self, level, records);
    }

  /* The figure waits short of a level that it lacks the stars for. */
  self->next = bc_records_get_first_undone (records);
  if (self->next <= BC_N_LEVELS && self->states[self->next] == BC_LEVEL_LOCKED)
    self->next--;

  bc_layer_clear (&self->picture);
  gtk_widget_queue_draw (GTK_WIDGET (self));
  return self->stops[MIN (self->next, BC_N_LEVELS)];
}

static GtkSizeRequestMode
bc_journey_map_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

/* It is measured for the narrow road, which is the longer, until it has a width. */
static void
bc_journey_map_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                        int *natural, int *minimum_baseline, int *natural_baseline)
{
  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *minimum = *natural = MIN_WIDTH;
  else
    *natural =
        (int) bc_road_fit (MAX (for_size, MIN_WIDTH), bc_theme_get_text_scale (widget)).height;
}

static void
centre (GtkWidget *child, BcPoint at, double least_size)
{
  GtkRequisition size;
  BcBox box;

  gtk_widget_get_preferred_size (child, NULL, &size);
  box.width = MAX (size.width, least_size);
  box.height = MAX (size.height, least_size);
  box.x = at.x - box.width / 2;
  box.y = at.y - box.height / 2;
  bc_box_allocate (box, child);
}

static void
bc_journey_map_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  BcJourneyMap *self = BC_JOURNEY_MAP (widget);

  self->road = bc_road_fit (width, bc_theme_get_text_scale (widget));
  self->road.height = MAX (self->road.height, height);
  bc_layer_clear (&self->picture);

  for (guint chapter = 0; chapter < BC_N_CHAPTERS; chapter++)
    centre (self->names[chapter], bc_road_locate_name (&self->road, chapter), 0);
  for (guint level = 1; level <= BC_N_LEVELS; level++)
    {
      BcPoint at = bc_road_locate (&self->road, level);

      centre (self->stops[level], at, 2 * round (STOP_RADIUS * self->road.scale));
      at.y += PRICE_DROP * self->road.scale;
      if (self->prices[level] != NULL && gtk_widget_get_visible (self->prices[level]))
        centre (self->prices[level], at, 0);
    }
}

static void
draw_road (GtkSnapshot *snapshot, gpointer data)
{
  BcJourneyMap *self = data;

  bc_road_draw (snapshot, &self->road, self->next);
}

/* Three dots if there is more to come, a star if it is clean, and otherwise a tick. */
static void
draw_badge (GtkSnapshot *snapshot, BcPoint at, double size, gboolean is_begun, gboolean is_clean)
{
  const BcPalette *palette = bc_palette_get ();
  g_autoptr (cairo_t) cr =
      bc_brush_begin (snapshot, (BcBox){ at.x - size, at.y - size, 2 * size, 2 * size });

  bc_brush_oval (cr, at.x, at.y, size, size);
  bc_brush_fill (cr, palette->steel, 1);

  if (is_begun)
    {
      for (int i = -1; i <= 1; i++)
        {
          bc_brush_oval (cr, at.x + 0.5 * i * size, at.y, 0.17 * size, 0.17 * size);
          bc_brush_fill (cr, palette->steel_ink, 1);
        }
      return;
    }

  if (is_clean)
    {
      bc_brush_star (cr, at, 0.8 * size);
      bc_brush_fill (cr, palette->gold, 1);
      return;
    }

  bc_brush_line (cr, at.x - 0.45 * size, at.y, at.x - 0.1 * size, at.y + 0.35 * size);
  cairo_line_to (cr, at.x + 0.45 * size, at.y - 0.35 * size);
  bc_brush_stroke (cr, palette->steel_ink, 1, 0.24 * size);
}

static void
bc_journey_map_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  BcJourneyMap *self = BC_JOURNEY_MAP (widget);
  gboolean has_arrived = self->next > BC_N_LEVELS;
  const BcPose pose = { 1, .mood = has_arrived ? BC_MOOD_HAPPY : BC_MOOD_CALM,
                        .crowned = has_arrived };
  double radius = STOP_RADIUS * self->road.scale;
  BcPoint feet = bc_road_locate (&self->road, self->next);

  bc_layer_append (&self->picture, snapshot, draw_road, self);
  GTK_WIDGET_CLASS (bc_journey_map_parent_class)->snapshot (widget, snapshot);

  for (guint level = 1; level <= BC_N_LEVELS; level++)
    if (self->states[level] >= BC_LEVEL_DONE || self->is_begun[level])
      {
        BcPoint at = bc_road_locate (&self->road, level);

        draw_badge (snapshot, (BcPoint){ at.x + 0.75 * radius, at.y + 0.75 * radius },
                    0.45 * radius, self->is_begun[level], self->states[level] == BC_LEVEL_CLEAN);
      }

  if (has_arrived)
    feet.x -= 1.2 * radius;
  else
    feet.y -= 0.8 * radius;
  bc_figure_draw_at (snapshot, widget, &pose, feet, 1.6 * radius, FALSE);
}

/* Tab follows the road, and not the rows from the left. */
static gboolean
bc_journey_map_focus (GtkWidget *widget, GtkDirectionType direction)
{
  gboolean forward = direction == GTK_DIR_TAB_FORWARD;
  GtkWidget *child = gtk_widget_get_focus_child (widget);

  if (!forward && direction != GTK_DIR_TAB_BACKWARD)
    return GTK_WIDGET_CLASS (bc_journey_map_parent_class)->focus (widget, direction);

  do
    if (forward)
      child =
          child != NULL ? gtk_widget_get_next_sibling (child) : gtk_widget_get_first_child (widget);
    else
      child =
          child != NULL ? gtk_widget_get_prev_sibling (child) : gtk_widget_get_last_child (widget);
  while (child != NULL && !(GTK_IS_BUTTON (child) && gtk_widget_grab_focus (child)));

  return child != NULL;
}

static void
bc_journey_map_dispose (GObject *object)
{
  GtkWidget *child;

  bc_layer_clear (&BC_JOURNEY_MAP (object)->picture);
  while ((child = gtk_widget_get_first_child (GTK_WIDGET (object))) != NULL)
    gtk_widget_unparent (child);

  G_OBJECT_CLASS (bc_journey_map_parent_class)->dispose (object);
}

static void
bc_journey_map_class_init (BcJourneyMapClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = bc_journey_map_dispose;
  widget_class->get_request_mode = bc_journey_map_get_request_mode;
  widget_class->measure = bc_journey_map_measure;
  widget_class->size_allocate = bc_journey_map_size_allocate;
  widget_class->snapshot = bc_journey_map_snapshot;
  widget_class->focus = bc_journey_map_focus;

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_css_name (widget_class, "journey-map");
}

static void
open_level (GtkWidget *stop, gpointer level)
{
  gtk_widget_activate_action (stop, "journey.level", "u", GPOINTER_TO_UINT (level));
}

static GtkWidget *
make_stop (guint level)
{
  g_autofree char *number = g_strdup_printf ("%u", level);
  GtkWidget *stop = gtk_button_new ();

  /* As a child, not as the button's own label, which would override the accessible name. */
  gtk_button_set_child (GTK_BUTTON (stop), gtk_label_new (number));
  g_signal_connect (stop, "clicked", G_CALLBACK (open_level), GUINT_TO_POINTER (level));
  return stop;
}

/* Its stop says the same in words. */
static GtkWidget *
make_price (guint level)
{
  g_autofree char *text = g_strdup_printf ("★ %u", bc_level_get_price (level));
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "accessible-role",
                                   GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  gtk_widget_add_css_class (label, "price");
  return label;
}

static void
bc_journey_map_init (BcJourneyMap *self)
{
  for (guint level = 1; level <= BC_N_LEVELS; level++)
    {
      guint chapter = bc_level_get_chapter (level);

      if (self->names[chapter] == NULL)
        {
          self->names[chapter] = gtk_label_new (bc_chapter_get_name (chapter));
          gtk_widget_set_parent (self->names[chapter], GTK_WIDGET (self));
        }

      self->stops[level] = make_stop (level);
      gtk_widget_set_parent (self->stops[level], GTK_WIDGET (self));
      if (bc_level_get_price (level) > 0)
        {
          self->prices[level] = make_price (level);
          gtk_widget_set_parent (self->prices[level], GTK_WIDGET (self));
        }
    }

  self->next = 1;
  bc_palette_follow (GTK_WIDGET (self));
}
