#include "config.h"

#include "gui/pages/help-page.h"

#include "core/game/way.h"
#include "core/logic/clue.h"
#include "gui/pages/page-frame.h"
#include "gui/widgets/column.h"
#include "gui/widgets/example.h"
#include "gui/widgets/illustration.h"
#include "gui/widgets/info-row.h"
#include "gui/widgets/swatch.h"

#include <glib/gi18n.h>

/* ▲▼▼▼▲, which the lessons speak of. */
#define SAMPLE_UPPERS 0x11

struct _BcHelpPage
{
  BcView parent_instance;

  AdwPreferencesGroup *ways;
  AdwPreferencesGroup *clues;
};

G_DEFINE_FINAL_TYPE (BcHelpPage, bc_help_page, BC_TYPE_VIEW)

static void
bc_help_page_class_init (BcHelpPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);

  g_type_ensure (BC_TYPE_COLUMN);
  g_type_ensure (BC_TYPE_EXAMPLE);
  g_type_ensure (BC_TYPE_ILLUSTRATION);
  g_type_ensure (BC_TYPE_INFO_ROW);
  g_type_ensure (BC_TYPE_PAGE_FRAME);
  gtk_widget_class_set_template_from_resource (widget_class, "/bridge-crossing/pages/help-page.ui");
  gtk_widget_class_bind_template_child (widget_class, BcHelpPage, ways);
  gtk_widget_class_bind_template_child (widget_class, BcHelpPage, clues);
}

static GtkWidget *
make_clue_row (BcClueKind kind)
{
  const BcClueKindInfo *info = bc_clue_kind_get_info (kind);
  GtkWidget *row = bc_info_row_new (_ (info->title), _ (info->lesson), NULL);
  BcSwatch *swatch = g_object_new (BC_TYPE_SWATCH, NULL);

  bc_swatch_set_clue (swatch, bc_clue_make (kind, 0, 4, SAMPLE_UPPERS));
  adw_action_row_add_prefix (ADW_ACTION_ROW (row), GTK_WIDGET (swatch));
  return row;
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

  for (BcClueKind kind = 0; kind < BC_N_CLUE_KINDS; kind++)
    adw_preferences_group_add (self->clues, make_clue_row (kind));
}
