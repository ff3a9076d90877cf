#include "gui/widgets/stat.h"

struct _BcStat
{
  GtkGrid parent_instance; /* which lays out a wrapping label far sooner than a box */

  GtkLabel *caption;
  GtkLabel *figure;
};

G_DEFINE_FINAL_TYPE (BcStat, bc_stat, GTK_TYPE_GRID)

void
bc_stat_show (BcStat *self, const BcStatText *text)
{
  g_return_if_fail (BC_IS_STAT (self));

  gtk_widget_set_visible (GTK_WIDGET (self), text != NULL);
  if (text == NULL)
    return;

  gtk_label_set_text (self->caption, text->caption);
  gtk_label_set_text (self->figure, text->figure);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, text->line,
                                  -1);
}

static void
bc_stat_class_init (BcStatClass *klass)
{
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_LABEL);
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "stat");
}

static GtkLabel *
add_label (BcStat *self, const char *style)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "accessible-role", GTK_ACCESSIBLE_ROLE_NONE,
                                   "justify", GTK_JUSTIFY_CENTER, NULL);

  gtk_widget_add_css_class (label, style);
  gtk_grid_attach_next_to (GTK_GRID (self), label, NULL, GTK_POS_BOTTOM, 1, 1);
  return GTK_LABEL (label);
}

static void
bc_stat_init (BcStat *self)
{
  g_object_set (self, "column-homogeneous", TRUE, "vexpand", FALSE, NULL);

  self->caption = add_label (self, "caption");
  self->figure = add_label (self, "figure");

  /* The caption takes the spare height, so figures are level under one line or two. */
  g_object_set (self->caption, "wrap", TRUE, "max-width-chars", 1, "vexpand", TRUE, "yalign", 1.0,
                NULL);
}
