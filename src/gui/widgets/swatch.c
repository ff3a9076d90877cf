#include "gui/widgets/swatch.h"

#include "gui/scene/clue.h"

#include <math.h>

struct _BcSwatch
{
  GtkWidget parent_instance;

  BcClue clue;
};

G_DEFINE_FINAL_TYPE (BcSwatch, bc_swatch, GTK_TYPE_WIDGET)

void
bc_swatch_set_clue (BcSwatch *self, BcClue clue)
{
  g_return_if_fail (BC_IS_SWATCH (self));

  self->clue = clue;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
bc_swatch_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  const BcClue *clue = &BC_SWATCH (widget)->clue;
  double width = gtk_widget_get_width (widget);
  double height = gtk_widget_get_height (widget);
  double size = round (0.84 * height);
  BcCluePlace place = { { 0, 0, width, size }, { 0, 0, width, size } };

  if (!bc_clue_is_board (clue))
    place = (BcCluePlace){ { 0, 0, width, height },
                           { round ((width - size) / 2), height - size, size, size } };

  bc_clue_draw (snapshot, widget, &place, &(BcClueLook){ *clue });
}

static void
bc_swatch_class_init (BcSwatchClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->snapshot = bc_swatch_snapshot;

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_NONE);
  gtk_widget_class_set_css_name (widget_class, "swatch");
}

static void
bc_swatch_init (BcSwatch *self)
{
  gtk_widget_set_valign (GTK_WIDGET (self), GTK_ALIGN_CENTER);
  bc_palette_follow (GTK_WIDGET (self));
}
