#include "gui/widgets/column.h"

#include "gui/desktop/theme.h"

/* libadwaita's own measures, at the usual text size. */
#define WIDTH 600
#define SPACING 24
#define SIDE_MARGIN 12

struct _BcColumn
{
  AdwBin parent_instance;

  AdwClamp *clamp;
  GtkBox *box;
};

static void
bc_column_add_child (GtkBuildable *buildable, GtkBuilder *builder, GObject *child, const char *type)
{
  gtk_box_append (BC_COLUMN (buildable)->box, GTK_WIDGET (child));
}

static void
bc_column_buildable_init (GtkBuildableIface *iface)
{
  iface->add_child = bc_column_add_child;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (BcColumn, bc_column, ADW_TYPE_BIN,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_BUILDABLE, bc_column_buildable_init))

static void
bc_column_css_changed (GtkWidget *widget, GtkCssStyleChange *change)
{
  GTK_WIDGET_CLASS (bc_column_parent_class)->css_changed (widget, change);
  adw_clamp_set_maximum_size (BC_COLUMN (widget)->clamp,
                              (int) (WIDTH * bc_theme_get_text_scale (widget)));
}

static void
bc_column_class_init (BcColumnClass *klass)
{
  GTK_WIDGET_CLASS (klass)->css_changed = bc_column_css_changed;
}

static void
bc_column_init (BcColumn *self)
{
  self->box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                            SPACING, "margin-top", SPACING, "margin-bottom", SPACING,
                            "margin-start", SIDE_MARGIN, "margin-end", SIDE_MARGIN, NULL);
  self->clamp = g_object_new (ADW_TYPE_CLAMP, "child", self->box, NULL);
  adw_bin_set_child (ADW_BIN (self), g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy",
                                                   GTK_POLICY_NEVER, "child", self->clamp, NULL));
}

void
bc_column_lead_with (BcColumn *self, GtkWidget **children)
{
  GtkWidget *scroller;

  g_return_if_fail (BC_IS_COLUMN (self));

  for (gsize i = 0; children[i] != NULL; i++)
    gtk_box_reorder_child_after (self->box, children[i], i > 0 ? children[i - 1] : NULL);

  scroller = adw_bin_get_child (ADW_BIN (self));
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (scroller)),
                            0);
}
