#include "config.h"

#include "gui/deck/clue-widget.h"

#include "gui/words/descriptions.h"

#include <glib/gi18n.h>

struct _BcClueWidget
{
  GtkWidget parent_instance;

  BcClueLook look;
  gboolean is_veiled;
  BcCluePlace place; /* from its own corner */
};

G_DEFINE_FINAL_TYPE (BcClueWidget, bc_clue_widget, GTK_TYPE_WIDGET)

static void
describe (BcClueWidget *self)
{
  g_autofree char *name =
      self->is_veiled ? g_strdup (_ ("Veiled clue")) : bc_clue_to_string (&self->look.clue);

  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  bc_describe_verdict (self->look.verdict), -1);
}

void
bc_clue_widget_set_look (BcClueWidget *self, const BcClueLook *look)
{
  g_return_if_fail (BC_IS_CLUE_WIDGET (self));

  if (memcmp (look, &self->look, sizeof *look) == 0)
    return;

  self->look = *look;
  describe (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
bc_clue_widget_set_veiled (BcClueWidget *self, gboolean is_veiled)
{
  g_return_if_fail (BC_IS_CLUE_WIDGET (self));

  if (is_veiled == self->is_veiled)
    return;

  self->is_veiled = is_veiled;
  describe (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
bc_clue_widget_allocate (BcClueWidget *self, const BcCluePlace *place)
{
  BcBox label = place->label;

  g_return_if_fail (BC_IS_CLUE_WIDGET (self));

  label.x -= place->box.x;
  label.y -= place->box.y;
  if (!bc_box_equal (label, self->place.label))
    gtk_widget_queue_draw (GTK_WIDGET (self));

  self->place = (BcCluePlace){ { 0, 0, place->box.width, place->box.height }, label };
  bc_box_allocate (place->box, GTK_WIDGET (self));
}

/* A rope's box reaches over the rope above it, which is not its to answer for. */
static gboolean
bc_clue_widget_contains (GtkWidget *widget, double x, double y)
{
  const BcCluePlace *place = &BC_CLUE_WIDGET (widget)->place;

  return x >= 0 && x < place->box.width && y >= place->label.y && y < place->box.height;
}

static void
bc_clue_widget_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  BcClueWidget *self = BC_CLUE_WIDGET (widget);

  if (!self->is_veiled)
    bc_clue_draw (snapshot, widget, &self->place, &self->look);
}

static void
bc_clue_widget_class_init (BcClueWidgetClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->contains = bc_clue_widget_contains;
  widget_class->snapshot = bc_clue_widget_snapshot;

  gtk_widget_class_set_css_name (widget_class, "clue");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_LABEL);
}

static void
bc_clue_widget_init (BcClueWidget *self)
{
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  gtk_widget_set_focus_on_click (GTK_WIDGET (self), FALSE);
  bc_palette_follow (GTK_WIDGET (self));
}
