#include "config.h"

#include "gui/pages/help-page.h"

#include "core/game/way.h"
#include "gui/compat/pair.h"
#include "gui/compat/word-wrap.h"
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

  BcColumn *column;
  GtkWidget *rules;
  GtkWidget *first_rule;
  AdwPreferencesGroup *ways;
  AdwPreferencesGroup *clues;
  GtkWidget *pencil;
  AdwPreferencesGroup *tricks;
  GtkWidget *first_trick;
};

G_DEFINE_FINAL_TYPE (BcHelpPage, bc_help_page, BC_TYPE_VIEW)

static void
bc_help_page_class_init (BcHelpPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);

  g_type_ensure (BC_TYPE_COLUMN);
  g_type_ensure (BC_TYPE_ILLUSTRATION);
  g_type_ensure (BC_TYPE_INFO_ROW);
  g_type_ensure (BC_TYPE_PAGE_FRAME);
  gtk_widget_class_set_template_from_resource (widget_class, "/bridge-crossing/pages/help-page.ui");
  gtk_widget_class_bind_template_child (widget_class, BcHelpPage, column);
  gtk_widget_class_bind_template_child (widget_class, BcHelpPage, rules);
  gtk_widget_class_bind_template_child (widget_class, BcHelpPage, first_rule);
  gtk_widget_class_bind_template_child (widget_class, BcHelpPage, ways);
  gtk_widget_class_bind_template_child (widget_class, BcHelpPage, clues);
  gtk_widget_class_bind_template_child (widget_class, BcHelpPage, pencil);
  gtk_widget_class_bind_template_child (widget_class, BcHelpPage, tricks);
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

static GtkWidget *
make_label (const char *text, const char *style)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "xalign", 0.0,
                                   "max-width-chars", 26, NULL);

  gtk_widget_add_css_class (label, style);
  return label;
}

/* The words lie beside the picture, or under it in a narrow window. */
static GtkWidget *
make_trick_row (BcTrick trick)
{
  const char *lesson = _ (bc_trick_get_info (trick)->lesson);
  GtkWidget *pair = g_object_new (BC_TYPE_PAIR, NULL);
  GtkBox *words = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 3,
                                "valign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *row =
      g_object_new (ADW_TYPE_PREFERENCES_ROW, "activatable", FALSE, "child", pair, NULL);

  gtk_box_append (words, make_label (bc_trick_get_name (trick), "heading"));
  gtk_box_append (words, make_label (lesson, "subtitle"));
  gtk_widget_set_parent (bc_example_new (trick), pair);
  gtk_widget_set_parent (GTK_WIDGET (words), pair);
  gtk_widget_add_css_class (row, "trick");
  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  bc_trick_get_name (trick), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  lesson, -1);
  bc_word_wrap_apply (row);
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

  for (BcTrick trick = 0; trick < BC_N_TRICKS; trick++)
    {
      GtkWidget *row = make_trick_row (trick);

      adw_preferences_group_add (self->tricks, row);
      self->first_trick = self->first_trick != NULL ? self->first_trick : row;
    }
}

void
bc_help_page_lead_with_logic (BcHelpPage *self, gboolean with_logic)
{
  g_return_if_fail (BC_IS_HELP_PAGE (self));

  bc_column_lead_with (self->column,
                       (GtkWidget *[]){ GTK_WIDGET (self->clues), self->pencil, NULL });
  if (with_logic)
    bc_column_lead_with (self->column, (GtkWidget *[]){ GTK_WIDGET (self->tricks), NULL });
  else
    bc_column_lead_with (self->column,
                         (GtkWidget *[]){ self->rules, GTK_WIDGET (self->ways), NULL });

  bc_view_set_default_focus (BC_VIEW (self), with_logic ? self->first_trick : self->first_rule);
}
