#include "config.h"

#include "gui/widgets/star-row.h"

#include "gui/desktop/theme.h"
#include "gui/widgets/glyph.h"

#include <glib/gi18n.h>

struct _BcStarRow
{
  GtkBox parent_instance;
};

G_DEFINE_FINAL_TYPE (BcStarRow, bc_star_row, GTK_TYPE_BOX)

void
bc_star_row_show (BcStarRow *self, const BcRecords *records, guint chapter)
{
  g_autofree char *name = NULL;
  GtkWidget *star;
  guint n_stars = 0;

  g_return_if_fail (BC_IS_STAR_ROW (self));

  while ((star = gtk_widget_get_first_child (GTK_WIDGET (self))) != NULL)
    gtk_box_remove (GTK_BOX (self), star);

  for (guint i = 1; i <= BC_CHAPTER_LEVELS; i++)
    {
      BcLevelState state = bc_records_get_level (records, chapter * BC_CHAPTER_LEVELS + i);
      const char *shape = state == BC_LEVEL_CLEAN ? "star" : "empty-star";

      star = g_object_new (BC_TYPE_GLYPH, "shape", shape, NULL);
      gtk_widget_add_css_class (star, shape);
      bc_theme_set_class (star, "undone", state != BC_LEVEL_CLEAN && state != BC_LEVEL_DONE);
      gtk_box_append (GTK_BOX (self), star);
      n_stars += state == BC_LEVEL_CLEAN ? 1 : 0;
    }

  name = g_strdup_printf (
      ngettext ("%u star of %u in this chapter", "%u stars of %u in this chapter", n_stars),
      n_stars, BC_CHAPTER_LEVELS);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

static void
bc_star_row_class_init (BcStarRowClass *klass)
{
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "star-row");
}

static void
bc_star_row_init (BcStarRow *self)
{
  gtk_widget_set_halign (GTK_WIDGET (self), GTK_ALIGN_CENTER);
}
