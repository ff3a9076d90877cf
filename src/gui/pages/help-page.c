#include "config.h"

#include "gui/pages/help-page.h"

#include "core/way.h"
#include "gui/pages/page-frame.h"
#include "gui/widgets/illustration.h"
#include "gui/widgets/info-row.h"

#include <glib/gi18n.h>

struct _BcHelpPage
{
  BcView parent_instance;

  AdwPreferencesGroup *ways;
};

G_DEFINE_FINAL_TYPE (BcHelpPage, bc_help_page, BC_TYPE_VIEW)

static void
bc_help_page_class_init (BcHelpPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);

  g_type_ensure (BC_TYPE_ILLUSTRATION);
  g_type_ensure (BC_TYPE_INFO_ROW);
  g_type_ensure (BC_TYPE_PAGE_FRAME);
  gtk_widget_class_set_template_from_resource (widget_class, "/bridge-crossing/pages/help-page.ui");
  gtk_widget_class_bind_template_child (widget_class, BcHelpPage, ways);
}

static void
bc_help_page_init (BcHelpPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  for (BcWay way = 0; way < BC_N_WAYS; way++)
    {
      const char *summary = bc_way_get_info (way)->summary;

      if (summary != NULL)
        adw_preferences_group_add (self->ways,
                                   bc_info_row_new (bc_way_get_name (way), _ (summary), NULL));
    }
}
