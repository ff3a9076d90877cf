#include "gui/toaster.h"

#include "gui/label.h"
#include "gui/speech.h"

#define PASSING_SECONDS 5
#define LASTING_SECONDS 12

struct _BcToaster
{
  AdwBin parent_instance;

  GtkLabel *label;

  BcToastKind kind;
  guint timeout;
};

G_DEFINE_FINAL_TYPE (BcToaster, bc_toaster, ADW_TYPE_BIN)

static void
hide (gpointer data)
{
  BcToaster *self = data;

  g_clear_handle_id (&self->timeout, g_source_remove);
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}

void
bc_toaster_show (BcToaster *self, const char *text, BcToastKind kind)
{
  guint seconds = kind == BC_TOAST_LASTING ? LASTING_SECONDS : PASSING_SECONDS;

  self->kind = kind;
  bc_label_take (self->label, g_strdup (text));
  gtk_accessible_update_property (GTK_ACCESSIBLE (adw_bin_get_child (ADW_BIN (self))),
                                  GTK_ACCESSIBLE_PROPERTY_LABEL, text, -1);
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);

  g_clear_handle_id (&self->timeout, g_source_remove);
  self->timeout = g_timeout_add_once (seconds * 1000, hide, self);

  bc_toaster_repeat (self);
}

void
bc_toaster_repeat (BcToaster *self)
{
  if (gtk_widget_get_visible (GTK_WIDGET (self)))
    bc_speech_say (gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self))),
                   gtk_label_get_text (self->label));
}

void
bc_toaster_hide_passing (BcToaster *self)
{
  if (self->kind == BC_TOAST_PASSING)
    hide (self);
}

void
bc_toaster_post (GtkWidget *widget, const char *text)
{
  gtk_widget_activate_action (widget, "toast.post", "s", text);
}

/* The toaster covers the window, so that the text wraps to its width. Only the toast takes clicks.
 */
static gboolean
bc_toaster_contains (GtkWidget *widget, double x, double y)
{
  return FALSE;
}

static void
bc_toaster_dispose (GObject *object)
{
  g_clear_handle_id (&BC_TOASTER (object)->timeout, g_source_remove);

  G_OBJECT_CLASS (bc_toaster_parent_class)->dispose (object);
}

static void
bc_toaster_class_init (BcToasterClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = bc_toaster_dispose;
  widget_class->contains = bc_toaster_contains;

  gtk_widget_class_set_css_name (widget_class, "toaster");
  gtk_widget_class_set_template_from_resource (widget_class, "/bridge-crossing/toaster.ui");
  gtk_widget_class_bind_template_child (widget_class, BcToaster, label);
  gtk_widget_class_bind_template_callback (widget_class, hide);
}

static void
bc_toaster_init (BcToaster *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
