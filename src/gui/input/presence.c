#include "gui/input/presence.h"

#include "gui/compat/visibility.h"

/* Long enough to answer a message without the clues vanishing. */
#define GRACE_MS 5000

struct _BcPresence
{
  GtkWindow *window;
  BcSession *session; /* NULL once the window has closed */
  gboolean has_page;
  gboolean is_away;
  guint grace;
};

static void
update (BcPresence *self)
{
  gboolean veiled = self->has_page || self->is_away || bc_visibility_is_hidden (self->window);

  if (self->session != NULL)
    g_object_set (self->session, "veiled", veiled, NULL);
}

static void
go_away (gpointer data)
{
  BcPresence *self = data;

  self->grace = 0;
  self->is_away = TRUE;
  update (self);
}

static void
come_back (BcPresence *self, gboolean stays)
{
  g_clear_handle_id (&self->grace, g_source_remove);
  if (!stays && self->session != NULL)
    self->grace = g_timeout_add_once (GRACE_MS, go_away, self);

  self->is_away = FALSE;
  update (self);
}

/* With no window manager, a window may never become active. So only ceasing to be counts. */
static void
on_active_changed (BcPresence *self)
{
  come_back (self, gtk_window_is_active (self->window));
}

static gboolean
on_input (BcPresence *self, GdkEvent *event)
{
  GdkEventType type = gdk_event_get_event_type (event);

  if (type == GDK_KEY_PRESS || type == GDK_BUTTON_PRESS || type == GDK_TOUCH_BEGIN)
    come_back (self, TRUE);
  return GDK_EVENT_PROPAGATE;
}

/* Another program can play while the window is not active, but not off the clock. */
static void
on_played (BcPresence *self)
{
  if (self->is_away || self->grace != 0)
    come_back (self, FALSE);
}

static void
on_realize (BcPresence *self)
{
  g_signal_connect_swapped (gtk_native_get_surface (GTK_NATIVE (self->window)), "notify::state",
                            G_CALLBACK (update), self);
}

static void
on_unrealize (BcPresence *self)
{
  g_signal_handlers_disconnect_by_data (gtk_native_get_surface (GTK_NATIVE (self->window)), self);
  g_signal_handlers_disconnect_by_data (self->session, self);
  g_clear_handle_id (&self->grace, g_source_remove);
  self->session = NULL;
}

BcPresence *
bc_presence_attach (GtkWindow *window, BcSession *session)
{
  GtkEventController *controller = gtk_event_controller_legacy_new ();
  BcPresence *self = g_new (BcPresence, 1);

  *self = (BcPresence){ window, session };
  g_object_set_data_full (G_OBJECT (window), "presence", self, g_free);
  g_signal_connect_swapped (window, "notify::is-active", G_CALLBACK (on_active_changed), self);
  g_signal_connect_swapped (window, "realize", G_CALLBACK (on_realize), self);
  g_signal_connect_swapped (window, "unrealize", G_CALLBACK (on_unrealize), self);
  g_signal_connect_swapped (session, "opened", G_CALLBACK (on_played), self);
  g_signal_connect_swapped (session, "applied", G_CALLBACK (on_played), self);

  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (controller, "event", G_CALLBACK (on_input), self);
  gtk_widget_add_controller (GTK_WIDGET (window), controller);
  return self;
}

void
bc_presence_set_has_page (BcPresence *self, gboolean has_page)
{
  self->has_page = has_page;
  update (self);
}
