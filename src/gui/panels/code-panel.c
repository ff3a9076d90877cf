#include "gui/panels/code-panel.h"

#include "core/code.h"

struct _BcCodePanel
{
  BcPanel parent_instance;

  GtkEditable *entry;
};

G_DEFINE_FINAL_TYPE (BcCodePanel, bc_code_panel, BC_TYPE_PANEL)

static void
on_start (BcCodePanel *self)
{
  gtk_entry_grab_focus_without_selecting (GTK_ENTRY (self->entry));
  gtk_widget_activate_action (GTK_WIDGET (self), "start.code", "s",
                              gtk_editable_get_text (self->entry));

  /* A typo stays, to be mended. */
  if (bc_session_is_playing (bc_panel_get_session (BC_PANEL (self))))
    gtk_editable_set_text (self->entry, "");
}

/* A pasted share text would be a jumble in one line, so only its code goes in. */
static void
on_insert_text (GtkEditable *editable, const char *text, int size, int *position)
{
  g_autofree char *inserted = g_strndup (text, size < 0 ? strlen (text) : (gsize) size);
  g_autofree char *code = NULL;
  BcSetup setup;

  if (strchr (inserted, '\n') == NULL || !bc_code_parse (inserted, &setup, NULL))
    return;

  code = bc_code_from_bridge (setup.bridge);
  g_signal_stop_emission_by_name (editable, "insert-text");
  gtk_editable_insert_text (editable, code, -1, position);
}

static void
bc_code_panel_class_init (BcCodePanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/bridge-crossing/panels/code-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, BcCodePanel, entry);
  gtk_widget_class_bind_template_callback (widget_class, on_start);
}

static void
bc_code_panel_init (BcCodePanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  g_signal_connect (gtk_editable_get_delegate (self->entry), "insert-text",
                    G_CALLBACK (on_insert_text), NULL);
}
