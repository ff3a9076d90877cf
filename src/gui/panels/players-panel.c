#include "config.h"

#include "gui/panels/players-panel.h"

#include <glib/gi18n.h>

#define FEWEST_PLAYERS 2

struct _BcPlayersPanel
{
  BcPanel parent_instance;

  GtkBox *choices;
};

G_DEFINE_FINAL_TYPE (BcPlayersPanel, bc_players_panel, BC_TYPE_PANEL)

static GtkWidget *
make_choice (guint players)
{
  g_autofree char *digit = g_strdup_printf ("%u", players);
  g_autofree char *name = g_strdup_printf (ngettext ("%u player", "%u players", players), players);
  GtkWidget *button = gtk_button_new ();

  /* As a child, not as the button's own label, which would override the accessible name. */
  gtk_button_set_child (GTK_BUTTON (button), gtk_label_new (digit));
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "u", players);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "start.game");
  gtk_widget_add_css_class (button, "circular");
  gtk_widget_set_size_request (button, 40, 40);
  return button;
}

static void
bc_players_panel_class_init (BcPlayersPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/bridge-crossing/panels/players-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, BcPlayersPanel, choices);

  for (guint players = FEWEST_PLAYERS; players <= BC_MAX_PLAYERS; players++)
    gtk_widget_class_add_binding_action (widget_class, GDK_KEY_0 + players, 0, "start.game", "u",
                                         players);
}

static void
bc_players_panel_init (BcPlayersPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  for (guint players = FEWEST_PLAYERS; players <= BC_MAX_PLAYERS; players++)
    gtk_box_append (self->choices, make_choice (players));
  bc_view_set_default_focus (BC_VIEW (self),
                             gtk_widget_get_first_child (GTK_WIDGET (self->choices)));
}
