#include "gui/widgets/stat.h"

struct _BcStat
{
  GtkGrid parent_instance; /* which lays out a wrapping label far sooner than a box */

  GtkLabel *caption;
  GtkLabel *figure;
};

enum
{
  PROP_LINE = 1,
};

G_DEFINE_FINAL_TYPE (BcStat, bc_stat, GTK_TYPE_GRID)

/* A translation with no colon is all caption. */
static void
bc_stat_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  BcStat *self = BC_STAT (object);
  const char *line = g_value_get_string (value) != NULL ? g_value_get_string (value) : "";
  const char *colon = strstr (line, ": ");
  g_autofree char *caption = colon != NULL ? g_strndup (line, (gsize) (colon + 1 - line)) : NULL;

  gtk_label_set_text (self->caption, colon != NULL ? caption : line);
  gtk_label_set_text (self->figure, colon != NULL ? colon + 2 : "");
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, line, -1);
}

static void
bc_stat_class_init (BcStatClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->set_property = bc_stat_set_property;
  g_object_class_install_property (
      object_class, PROP_LINE,
      g_param_spec_string ("line", NULL, NULL, NULL, G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));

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
