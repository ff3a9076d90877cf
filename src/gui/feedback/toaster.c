#include "gui/feedback/toaster.h"

#include "gui/compat/toast.h"
#include "gui/compat/word-wrap.h"

#define ANSWER_SECONDS 5
#define WARNING_SECONDS 12

struct _BcToaster
{
  AdwBin parent_instance;

  AdwToastOverlay *overlay;
  AdwToast *toast; /* NULL unless one is showing */
  guint timeout;
  gboolean held;
  int height;

  char *answer;
  GQueue warnings;
};

enum
{
  PROP_HELD = 1,
  PROP_HEIGHT,
  N_PROPS,
};

static GParamSpec *props[N_PROPS];
static guint posted_signal;

G_DEFINE_FINAL_TYPE (BcToaster, bc_toaster, ADW_TYPE_BIN)

static void update (BcToaster *self);

static void
show_next (BcToaster *self)
{
  if (self->answer != NULL)
    g_clear_pointer (&self->answer, g_free);
  else
    g_free (g_queue_pop_head (&self->warnings));

  update (self);
}

static void
on_timeout (gpointer data)
{
  BcToaster *self = data;

  self->timeout = 0;
  show_next (self);
}

static void
forget_toast (BcToaster *self)
{
  if (self->toast != NULL)
    g_signal_handlers_disconnect_by_data (self->toast, self);
  g_clear_object (&self->toast);
}

static void
on_dismissed (BcToaster *self)
{
  forget_toast (self);
  show_next (self);
}

static GtkLabel *
get_title (BcToaster *self)
{
  return GTK_LABEL (adw_toast_get_custom_title (self->toast));
}

static void
open_toast (BcToaster *self)
{
  GtkWidget *title = g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "xalign", 0.0, NULL);

  bc_word_wrap_apply (title);
  self->toast = g_object_new (ADW_TYPE_TOAST, "custom-title", title, "timeout", 0, NULL);
  g_signal_connect_swapped (self->toast, "dismissed", G_CALLBACK (on_dismissed), self);
  bc_toast_show (self->overlay, self->toast);
}

static void
close_toast (BcToaster *self)
{
  g_autoptr (AdwToast) toast = g_object_ref (self->toast);

  forget_toast (self);
  adw_toast_dismiss (toast);
}

/* The surface has a new size before the widgets do. It is 0 until the window opens. */
static int
get_window_width (BcToaster *self)
{
  GtkNative *window = gtk_widget_get_native (GTK_WIDGET (self));
  GdkSurface *surface = gtk_native_get_surface (window);
  double shadow;
  double unused;

  if (surface == NULL)
    return 0;

  gtk_native_get_surface_transform (window, &shadow, &unused);
  return gdk_surface_get_width (surface) - (int) (2 * shadow);
}

static void
fit (BcToaster *self)
{
  int height = 0;

  if (self->toast != NULL)
    {
      GtkRequisition size;

      bc_toast_fit_title (get_title (self), get_window_width (self));
      gtk_widget_get_preferred_size (GTK_WIDGET (self->overlay), NULL, &size);
      height = size.height;
    }

  if (height != self->height)
    {
      self->height = height;
      g_object_notify_by_pspec (G_OBJECT (self), props[PROP_HEIGHT]);
    }
}

/* Makes the toast show what is due, for its full time. */
static void
update (BcToaster *self)
{
  const char *text = self->answer != NULL ? self->answer : g_queue_peek_head (&self->warnings);
  guint seconds = self->answer != NULL ? ANSWER_SECONDS : WARNING_SECONDS;

  if (text != NULL && self->toast == NULL)
    open_toast (self);
  else if (text == NULL && self->toast != NULL)
    close_toast (self);

  if (text != NULL)
    gtk_label_set_text (get_title (self), text);
  fit (self);

  g_clear_handle_id (&self->timeout, g_source_remove);
  if (text != NULL && !self->held)
    self->timeout = g_timeout_add_once (seconds * 1000, on_timeout, self);
}

void
bc_toaster_answer (BcToaster *self, const char *text)
{
  g_return_if_fail (BC_IS_TOASTER (self));

  g_free (self->answer);
  self->answer = g_strdup (text);
  update (self);
  g_signal_emit (self, posted_signal, 0, text);
}

void
bc_toaster_warn (BcToaster *self, const char *text)
{
  g_return_if_fail (BC_IS_TOASTER (self));

  g_queue_push_tail (&self->warnings, g_strdup (text));
  update (self);
  g_signal_emit (self, posted_signal, 0, text);
}

void
bc_toaster_drop_answer (BcToaster *self)
{
  g_return_if_fail (BC_IS_TOASTER (self));

  if (self->answer != NULL)
    show_next (self);
}

static void
bc_toaster_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  BcToaster *self = BC_TOASTER (object);

  switch (id)
    {
    case PROP_HELD:
      g_value_set_boolean (value, self->held);
      break;
    case PROP_HEIGHT:
      g_value_set_int (value, self->height);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
bc_toaster_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  BcToaster *self = BC_TOASTER (object);

  switch (id)
    {
    case PROP_HELD:
      self->held = g_value_get_boolean (value);
      update (self);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

/* A title that fitted the old size of the window may not fit the new one. */
static void
bc_toaster_realize (GtkWidget *widget)
{
  GdkSurface *surface = gtk_native_get_surface (gtk_widget_get_native (widget));

  GTK_WIDGET_CLASS (bc_toaster_parent_class)->realize (widget);
  g_signal_connect_object (surface, "notify::width", G_CALLBACK (fit), widget, G_CONNECT_SWAPPED);
  fit (BC_TOASTER (widget));
}

static void
bc_toaster_dispose (GObject *object)
{
  BcToaster *self = BC_TOASTER (object);

  forget_toast (self);
  g_clear_handle_id (&self->timeout, g_source_remove);
  g_clear_pointer (&self->answer, g_free);
  g_queue_clear_full (&self->warnings, g_free);

  G_OBJECT_CLASS (bc_toaster_parent_class)->dispose (object);
}

static void
bc_toaster_class_init (BcToasterClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = bc_toaster_get_property;
  object_class->set_property = bc_toaster_set_property;
  object_class->dispose = bc_toaster_dispose;
  widget_class->realize = bc_toaster_realize;

  props[PROP_HELD] =
      g_param_spec_boolean ("held", NULL, NULL, FALSE, G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS);
  props[PROP_HEIGHT] = g_param_spec_int ("height", NULL, NULL, 0, G_MAXINT, 0,
                                         G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, props);

  posted_signal = g_signal_new ("posted", BC_TYPE_TOASTER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_STRING);

  gtk_widget_class_set_css_name (widget_class, "toaster");
}

static void
bc_toaster_init (BcToaster *self)
{
  self->overlay = ADW_TOAST_OVERLAY (adw_toast_overlay_new ());
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->overlay));
}
