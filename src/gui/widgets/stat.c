#include "gui/widgets/stat.h"

struct _BcStat
{
  GtkBox parent_instance;

  GtkLabel *caption;
  GtkLabel *figure;
};

enum
{
  PROP_LINE = 1,
};

G_DEFINE_FINAL_TYPE (BcStat, bc_stat, GTK_TYPE_BOX)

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
  gtk_box_append (GTK_BOX (self), label);
  return GTK_LABEL (label);
}

static void
bc_stat_init (BcStat *self)
{
  /* Captions of one line and of two then have their figures level. */
  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "valign", GTK_ALIGN_END, NULL);

  self->caption = add_label (self, "caption");
  self->figure = add_label (self, "figure");
  g_object_set (self->caption, "wrap", TRUE, "max-width-chars", 1, NULL);
}
