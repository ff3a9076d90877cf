#include "config.h"

#include "gui/pages/shortcuts-page.h"

#include "core/phrases.h"
#include "gui/input/shortcuts.h"
#include "gui/pages/page-frame.h"
#include "gui/widgets/column.h"
#include "gui/widgets/info-row.h"

#include <glib/gi18n.h>

struct _BcShortcutsPage
{
  BcView parent_instance;

  GtkBox *groups;
};

G_DEFINE_FINAL_TYPE (BcShortcutsPage, bc_shortcuts_page, BC_TYPE_VIEW)

/* Adds what is printed on the key to @caps, and its name to what a screen reader says. */
static void
add_key (GtkBox *caps, GString *name, const char *accelerator)
{
  static const char *const arrows[] = { "←", "↑", "→", "↓" };
  g_autofree char *spoken = NULL;
  g_autofree char *printed = NULL;
  GdkModifierType modifiers;
  GtkWidget *cap;
  guint key;

  gtk_accelerator_parse (accelerator, &key, &modifiers);
  spoken = gtk_accelerator_get_label (key, modifiers);
  printed = key >= GDK_KEY_Left && key <= GDK_KEY_Down && modifiers == 0
                ? g_strdup (arrows[key - GDK_KEY_Left])
                : g_strdup (spoken);
  bc_phrases_add (name, BC_BETWEEN_ITEMS, spoken);

  cap = g_object_new (GTK_TYPE_LABEL, "label", printed, "halign", GTK_ALIGN_END, "accessible-role",
                      GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  gtk_widget_add_css_class (cap, "key");
  gtk_widget_set_direction (cap, GTK_TEXT_DIR_LTR);
  gtk_box_append (caps, cap);

  /* Only single characters have room to lie side by side. */
  if (g_utf8_strlen (printed, -1) > 1)
    gtk_orientable_set_orientation (GTK_ORIENTABLE (caps), GTK_ORIENTATION_VERTICAL);
}

static GtkWidget *
make_row (const char *title, const BcShortcut *shortcut)
{
  g_auto (GStrv) keys = bc_shortcut_get_keys (shortcut);
  g_autoptr (GString) name = g_string_new (title);
  GtkWidget *row = bc_info_row_new (title, NULL, NULL);
  GtkWidget *caps = g_object_new (GTK_TYPE_BOX, "spacing", 4, "valign", GTK_ALIGN_CENTER,
                                  "margin-top", 8, "margin-bottom", 8, NULL);

  gtk_widget_set_direction (caps, GTK_TEXT_DIR_LTR); /* or ← would lie to the right of → */
  for (GStrv key = keys; *key != NULL; key++)
    add_key (GTK_BOX (caps), name, *key);

  adw_action_row_add_suffix (ADW_ACTION_ROW (row), caps);
  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_LABEL, name->str,
                                  -1);
  return row;
}

static void
bc_shortcuts_page_class_init (BcShortcutsPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);

  g_type_ensure (BC_TYPE_COLUMN);
  g_type_ensure (BC_TYPE_PAGE_FRAME);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/bridge-crossing/pages/shortcuts-page.ui");
  gtk_widget_class_bind_template_child (widget_class, BcShortcutsPage, groups);
}

static void
bc_shortcuts_page_init (BcShortcutsPage *self)
{
  AdwPreferencesGroup *group = NULL;

  gtk_widget_init_template (GTK_WIDGET (self));

  for (const BcShortcut *shortcut = bc_shortcuts_get_all (); shortcut->title != NULL; shortcut++)
    {
      const char *title = g_dpgettext2 (NULL, "shortcut", shortcut->title);
      GtkWidget *row = shortcut->keys != NULL ? make_row (title, shortcut) : NULL;

      if (row == NULL)
        {
          group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", title, NULL);
          gtk_box_append (self->groups, GTK_WIDGET (group));
          continue;
        }

      adw_preferences_group_add (group, row);
      if (bc_view_get_default_focus (BC_VIEW (self)) == NULL)
        bc_view_set_default_focus (BC_VIEW (self), row);
    }
}
