#include "gui/pages/page-frame.h"

struct _BcPageFrame
{
  GtkBox parent_instance;

  AdwWindowTitle *title;
};

enum
{
  PROP_TITLE = 1,
};

G_DEFINE_FINAL_TYPE (BcPageFrame, bc_page_frame, GTK_TYPE_BOX)

static void
bc_page_frame_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_string (value, adw_window_title_get_title (BC_PAGE_FRAME (object)->title));
}

static void
bc_page_frame_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  const char *title = g_value_get_string (value);

  adw_window_title_set_title (BC_PAGE_FRAME (object)->title, title);
  gtk_accessible_update_property (GTK_ACCESSIBLE (object), GTK_ACCESSIBLE_PROPERTY_LABEL, title,
                                  -1);
}

static void
bc_page_frame_class_init (BcPageFrameClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = bc_page_frame_get_property;
  object_class->set_property = bc_page_frame_set_property;

  g_object_class_install_property (
      object_class, PROP_TITLE,
      g_param_spec_string ("title", NULL, NULL, "", G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/bridge-crossing/pages/page-frame.ui");
  gtk_widget_class_bind_template_child (widget_class, BcPageFrame, title);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
bc_page_frame_init (BcPageFrame *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
