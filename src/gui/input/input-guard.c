#include "gui/input/input-guard.h"

#include <math.h>

#define GUARD_MS 400
#define SAME_SPOT_PIXELS 12

/* Times are the events' own, so a slow frame cannot stretch or shrink the guard. */
typedef struct
{
  guint32 time;
  guint key; /* a hardware keycode, or 0 for a click or a tap */
  double x, y;
} Input;

struct _BcInputGuard
{
  gulong hook;
  guint event_signal;
  gpointer surface_class;

  Input last;
  GdkEvent *last_press;
  guint held_key; /* only the latest key pressed ever repeats */
  gboolean repeat;

  gboolean armed;
  gboolean any_click;
  Input cause;
};

static void
note_key_press (BcInputGuard *self, GdkEvent *event)
{
  Input input = { .time = gdk_event_get_time (event), .key = gdk_key_event_get_keycode (event) };

  /* An input method can hand back a press that it does not want. Its time does not tell it from a
   * repeat, because on Wayland every repeat has the time of the first press. */
  if (event == self->last_press)
    return;

  g_clear_pointer (&self->last_press, gdk_event_unref);
  self->last_press = gdk_event_ref (event);
  self->repeat = input.key == self->held_key;
  self->held_key = input.key;
  self->last = input;
}

/* Key controllers miss a release when the focus moves or a menu opens. Surfaces see them all. */
static gboolean
on_surface_event (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  GdkEvent *event = g_value_peek_pointer (&values[1]);
  BcInputGuard *self = data;

  switch ((int) gdk_event_get_event_type (event))
    {
    case GDK_KEY_PRESS:
      note_key_press (self, event);
      break;
    case GDK_KEY_RELEASE:
      if (gdk_key_event_get_keycode (event) == self->held_key)
        self->held_key = 0;
      break;
    case GDK_FOCUS_CHANGE: /* the release may go to another program */
      self->held_key = 0;
      break;
    case GDK_BUTTON_PRESS:
    case GDK_BUTTON_RELEASE:
    case GDK_TOUCH_BEGIN:
    case GDK_TOUCH_END:
      self->last = (Input){ .time = gdk_event_get_time (event) };
      gdk_event_get_position (event, &self->last.x, &self->last.y);
      break;
    default:
      break;
    }

  return TRUE; /* stay hooked */
}

static gboolean
is_double (BcInputGuard *self)
{
  return self->armed && self->last.key == self->cause.key
         && self->last.time - self->cause.time < GUARD_MS;
}

static gboolean
on_window_event (GtkEventControllerLegacy *controller, GdkEvent *event, BcInputGuard *self)
{
  GdkEventType type = gdk_event_get_event_type (event);

  if ((type != GDK_BUTTON_PRESS && type != GDK_TOUCH_BEGIN) || !is_double (self))
    return GDK_EVENT_PROPAGATE;

  return self->any_click
         || hypot (self->last.x - self->cause.x, self->last.y - self->cause.y) < SAME_SPOT_PIXELS;
}

BcInputGuard *
bc_input_guard_new (GtkWindow *window)
{
  GtkEventController *controller = gtk_event_controller_legacy_new ();
  BcInputGuard *self = g_new0 (BcInputGuard, 1);

  self->surface_class = g_type_class_ref (GDK_TYPE_SURFACE); /* which registers the signal */
  self->event_signal = g_signal_lookup ("event", GDK_TYPE_SURFACE);
  self->hook = g_signal_add_emission_hook (self->event_signal, 0, on_surface_event, self, NULL);

  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
  g_signal_connect (controller, "event", G_CALLBACK (on_window_event), self);
  gtk_widget_add_controller (GTK_WIDGET (window), controller);
  return self;
}

void
bc_input_guard_free (BcInputGuard *self)
{
  g_signal_remove_emission_hook (self->event_signal, self->hook);
  g_clear_pointer (&self->last_press, gdk_event_unref);
  g_type_class_unref (self->surface_class);
  g_free (self);
}

void
bc_input_guard_arm (BcInputGuard *self, gboolean any_click)
{
  self->armed = TRUE;
  self->any_click = any_click;
  self->cause = self->last;
}

gboolean
bc_input_guard_key_is_repeat (BcInputGuard *self)
{
  return self->repeat;
}

gboolean
bc_input_guard_key_is_double (BcInputGuard *self)
{
  return is_double (self);
}
