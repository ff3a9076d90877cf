#include "core/code.h"
#include "gui/toaster.h"
#include "gui/views/views.h"

struct _BcCodeView
{
  BcView parent_instance;

  GtkEditable *entry;
};

G_DEFINE_FINAL_TYPE (BcCodeView, bc_code_view, BC_TYPE_VIEW)

static void
on_start (BcCodeView *self)
{
  g_autoptr (GError) error = NULL;
  BcSetup setup;

  if (!bc_code_parse (gtk_editable_get_text (self->entry), &setup, &error))
    {
      gtk_entry_grab_focus_without_selecting (GTK_ENTRY (self->entry));
      bc_toaster_post (GTK_WIDGET (self), error->message);
      return;
    }

  bc_session_begin (bc_view_get_session (self), &setup);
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

static GtkWidget *
bc_code_view_get_home (BcView *view)
{
  return GTK_WIDGET (BC_CODE_VIEW (view)->entry);
}

static void
bc_code_view_class_init (BcCodeViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  BC_VIEW_CLASS (klass)->get_home = bc_code_view_get_home;

  gtk_widget_class_set_template_from_resource (widget_class, "/bridge-crossing/views/code-view.ui");
  gtk_widget_class_bind_template_child (widget_class, BcCodeView, entry);
  gtk_widget_class_bind_template_callback (widget_class, on_start);
}

static void
bc_code_view_init (BcCodeView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  g_signal_connect (gtk_editable_get_delegate (self->entry), "insert-text",
                    G_CALLBACK (on_insert_text), NULL);
}
