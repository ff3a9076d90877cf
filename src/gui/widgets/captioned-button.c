#include "gui/widgets/captioned-button.h"

struct _BcCaptionedButton
{
  GtkButton parent_instance;

  GtkLabel *title;
  GtkLabel *caption;
};

enum
{
  PROP_TITLE = 1,
  PROP_CAPTION,
};

G_DEFINE_FINAL_TYPE (BcCaptionedButton, bc_captioned_button, GTK_TYPE_BUTTON)

static void
bc_captioned_button_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  BcCaptionedButton *self = BC_CAPTIONED_BUTTON (object);
  GtkLabel *label = id == PROP_TITLE ? self->title : self->caption;

  /* The description may be carrying news to a screen reader, which the same caption must not undo.
   */
  if (g_strcmp0 (gtk_label_get_label (label), g_value_get_string (value)) == 0)
    return;

  gtk_label_set_label (label, g_value_get_string (value));
  gtk_accessible_update_property (GTK_ACCESSIBLE (self),
                                  id == PROP_TITLE ? GTK_ACCESSIBLE_PROPERTY_LABEL
                                                   : GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  gtk_label_get_text (label), -1);
}

static void
bc_captioned_button_class_init (BcCaptionedButtonClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;

  object_class->set_property = bc_captioned_button_set_property;
  g_object_class_install_property (object_class, PROP_TITLE,
                                   g_param_spec_string ("title", NULL, NULL, NULL, flags));
  g_object_class_install_property (object_class, PROP_CAPTION,
                                   g_param_spec_string ("caption", NULL, NULL, NULL, flags));
}

static GtkLabel *
add_label (GtkBox *lines)
{
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "accessible-role", GTK_ACCESSIBLE_ROLE_NONE, NULL);

  gtk_box_append (lines, label);
  return GTK_LABEL (label);
}

static void
bc_captioned_button_init (BcCaptionedButton *self)
{
  GtkBox *lines = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                                GTK_ALIGN_CENTER, NULL);

  self->title = add_label (lines);
  self->caption = add_label (lines);
  gtk_label_set_use_underline (self->title, TRUE);
  gtk_widget_add_css_class (GTK_WIDGET (self->caption), "caption");

  gtk_button_set_child (GTK_BUTTON (self), GTK_WIDGET (lines));
  gtk_widget_add_css_class (GTK_WIDGET (self), "captioned");
}
