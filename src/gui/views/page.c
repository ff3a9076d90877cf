#include "gui/views/page.h"

struct _BcPage
{
  GtkBox parent_instance;

  AdwWindowTitle *title;
  AdwClamp *clamp;
};

G_DEFINE_FINAL_TYPE (BcPage, bc_page, GTK_TYPE_BOX)

static void
bc_page_class_init (BcPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, "/bridge-crossing/views/page.ui");
  gtk_widget_class_bind_template_child (widget_class, BcPage, title);
  gtk_widget_class_bind_template_child (widget_class, BcPage, clamp);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Left, GDK_ALT_MASK, "view.back", NULL);
}

static void
bc_page_init (BcPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
bc_page_wrap (AdwBin *view, const char *title, GtkWidget *body)
{
  BcPage *self = g_object_new (BC_TYPE_PAGE, NULL);

  adw_window_title_set_title (self->title, title);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, title, -1);

  /* A template has already made @body the view's own child. */
  g_object_ref_sink (body);
  adw_bin_set_child (view, GTK_WIDGET (self));
  adw_clamp_set_child (self->clamp, body);
  g_object_unref (body);
}
