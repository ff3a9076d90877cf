#include "gui/widgets/info-row.h"

#include "core/phrases.h"
#include "gui/compat/word-wrap.h"

struct _BcInfoRow
{
  AdwActionRow parent_instance;

  GtkLabel *value;
};

enum
{
  PROP_VALUE = 1,
};

G_DEFINE_FINAL_TYPE (BcInfoRow, bc_info_row, ADW_TYPE_ACTION_ROW)

static void
update_name (BcInfoRow *self)
{
  g_autoptr (GString) name =
      g_string_new (adw_preferences_row_get_title (ADW_PREFERENCES_ROW (self)));
  const char *details[] = { adw_action_row_get_subtitle (ADW_ACTION_ROW (self)),
                            gtk_label_get_text (self->value) };

  for (gsize i = 0; i < G_N_ELEMENTS (details); i++)
    bc_phrases_add (name, BC_BETWEEN_ITEMS, details[i]);

  if (details[0] != NULL && *details[0] != '\0')
    gtk_widget_add_css_class (GTK_WIDGET (self), "explained");

  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, name->str,
                                  -1);
}

static void
bc_info_row_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_string (value, gtk_label_get_text (BC_INFO_ROW (object)->value));
}

static void
bc_info_row_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  GtkLabel *label = BC_INFO_ROW (object)->value;

  g_object_set (label, "label", g_value_get_string (value), "visible",
                g_value_get_string (value) != NULL, NULL);
}

static void
bc_info_row_class_init (BcInfoRowClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = bc_info_row_get_property;
  object_class->set_property = bc_info_row_set_property;

  g_object_class_install_property (
      object_class, PROP_VALUE,
      g_param_spec_string ("value", NULL, NULL, NULL, G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));
}

static void
bc_info_row_init (BcInfoRow *self)
{
  self->value = g_object_new (GTK_TYPE_LABEL, "visible", FALSE, "justify", GTK_JUSTIFY_RIGHT, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self->value), "heading");
  adw_action_row_add_suffix (ADW_ACTION_ROW (self), GTK_WIDGET (self->value));
  adw_preferences_row_set_use_markup (ADW_PREFERENCES_ROW (self), FALSE);
  bc_word_wrap_apply (GTK_WIDGET (self));

  /* These would win over the name, and say the subtitle a second time. */
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_RELATION_DESCRIBED_BY);

  g_signal_connect (self, "notify::title", G_CALLBACK (update_name), NULL);
  g_signal_connect (self, "notify::subtitle", G_CALLBACK (update_name), NULL);
  g_signal_connect (self, "notify::value", G_CALLBACK (update_name), NULL);
}

GtkWidget *
bc_info_row_new (const char *title, const char *subtitle, const char *value)
{
  return g_object_new (BC_TYPE_INFO_ROW, "title", title, "subtitle", subtitle, "value", value,
                       NULL);
}
