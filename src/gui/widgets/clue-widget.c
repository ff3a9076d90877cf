#include "config.h"

#include "gui/widgets/clue-widget.h"

#include <glib/gi18n.h>

struct _BcClueWidget
{
  GtkWidget parent_instance;

  BcClueLook look;
};

G_DEFINE_FINAL_TYPE (BcClueWidget, bc_clue_widget, GTK_TYPE_WIDGET)

static void
describe (BcClueWidget *self)
{
  const char *verdicts[] = { "", C_ ("of a clue", "Satisfied"), C_ ("of a clue", "Broken") };
  g_autofree char *name = bc_clue_to_string (&self->look.clue);

  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, verdicts[self->look.verdict],
                                  -1);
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

static void
bc_clue_widget_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  bc_clue_draw (snapshot, widget,
                (BcBox){ 0, 0, gtk_widget_get_width (widget), gtk_widget_get_height (widget) },
                &BC_CLUE_WIDGET (widget)->look);
}

static void
bc_clue_widget_class_init (BcClueWidgetClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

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
