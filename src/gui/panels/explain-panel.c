#include "config.h"

#include "gui/panels/explain-panel.h"

#include "gui/compat/pair.h"

#include <glib/gi18n.h>

struct _BcExplainPanel
{
  BcPanel parent_instance;

  GtkLabel *count;
  GtkWidget *previous_button;
  GtkButton *next_button;
};

G_DEFINE_FINAL_TYPE (BcExplainPanel, bc_explain_panel, BC_TYPE_PANEL)

static BcHinter *
get_hinter (gpointer self)
{
  return bc_session_get_hinter (bc_panel_get_session (self));
}

static gboolean
is_at_end (BcExplainPanel *self)
{
  return bc_hinter_get_page (get_hinter (self)) == bc_hinter_get_n_pages (get_hinter (self));
}

static void
follow_hinter (BcExplainPanel *self)
{
  guint page = bc_hinter_get_page (get_hinter (self));
  g_autofree char *count =
      g_strdup_printf (_ ("Trick %u of %u"), page, bc_hinter_get_n_pages (get_hinter (self)));

  if (page == 1 && gtk_widget_is_focus (self->previous_button))
    gtk_widget_grab_focus (GTK_WIDGET (self->next_button));

  gtk_label_set_text (self->count, count);
  gtk_widget_set_sensitive (self->previous_button, page > 1);
  gtk_button_set_label (self->next_button,
                        is_at_end (self) ? C_ ("explaining", "Done") : C_ ("trick", "Next"));
}

static void
on_turn (GtkWidget *self, const char *name, GVariant *n_tricks)
{
  bc_hinter_turn (get_hinter (self), g_variant_get_int32 (n_tricks));
}

static void
on_previous (BcExplainPanel *self)
{
  bc_hinter_turn (get_hinter (self), -1);
}

static void
on_next (BcExplainPanel *self)
{
  if (is_at_end (self))
    gtk_widget_activate_action (GTK_WIDGET (self), "view.back", NULL);
  else
    bc_hinter_turn (get_hinter (self), 1);
}

static void
bc_explain_panel_constructed (GObject *object)
{
  G_OBJECT_CLASS (bc_explain_panel_parent_class)->constructed (object);

  g_signal_connect_object (get_hinter (object), "notify::text", G_CALLBACK (follow_hinter), object,
                           G_CONNECT_SWAPPED);
  follow_hinter (BC_EXPLAIN_PANEL (object));
}

static void
bc_explain_panel_class_init (BcExplainPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->constructed = bc_explain_panel_constructed;

  gtk_widget_class_install_action (widget_class, "panel.turn", "i", on_turn);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Left, 0, "panel.turn", "i", -1);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Right, 0, "panel.turn", "i", 1);

  g_type_ensure (BC_TYPE_PAIR);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/bridge-crossing/panels/explain-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, BcExplainPanel, count);
  gtk_widget_class_bind_template_child (widget_class, BcExplainPanel, previous_button);
  gtk_widget_class_bind_template_child (widget_class, BcExplainPanel, next_button);
  gtk_widget_class_bind_template_callback (widget_class, on_previous);
  gtk_widget_class_bind_template_callback (widget_class, on_next);
}

static void
bc_explain_panel_init (BcExplainPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
