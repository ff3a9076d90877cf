#include "config.h"

#include "gui/views/views.h"

#include <glib/gi18n.h>

struct _BcPartyView
{
  BcView parent_instance;

  GtkBox *choices;
};

G_DEFINE_FINAL_TYPE (BcPartyView, bc_party_view, BC_TYPE_VIEW)

static void
on_start (GtkWidget *widget, const char *name, GVariant *players)
{
  bc_session_begin_new (bc_view_get_session (widget), BC_WAY_PASS_AND_PLAY,
                        g_variant_get_uint32 (players));
}

static GtkWidget *
make_choice (guint players)
{
  g_autofree char *digit = g_strdup_printf ("%u", players);
  g_autofree char *name = g_strdup_printf (ngettext ("%u player", "%u players", players), players);
  GtkWidget *button = gtk_button_new ();

  /* As a child, not as the button's own label, which would override the accessible name. */
  gtk_button_set_child (GTK_BUTTON (button), gtk_label_new (digit));
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "party.start");
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "u", players);
  gtk_widget_add_css_class (button, "circular");
  gtk_widget_set_size_request (button, 40, 40);
  return button;
}

static GtkWidget *
bc_party_view_get_home (BcView *view)
{
  return gtk_widget_get_first_child (GTK_WIDGET (BC_PARTY_VIEW (view)->choices));
}

static void
bc_party_view_class_init (BcPartyViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  BC_VIEW_CLASS (klass)->get_home = bc_party_view_get_home;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/bridge-crossing/views/party-view.ui");
  gtk_widget_class_bind_template_child (widget_class, BcPartyView, choices);
  gtk_widget_class_install_action (widget_class, "party.start", "u", on_start);

  for (guint players = 2; players <= BC_MAX_PLAYERS; players++)
    gtk_widget_class_add_binding_action (widget_class, GDK_KEY_0 + players, 0, "party.start", "u",
                                         players);
}

static void
bc_party_view_init (BcPartyView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  for (guint players = 2; players <= BC_MAX_PLAYERS; players++)
    gtk_box_append (self->choices, make_choice (players));
}
