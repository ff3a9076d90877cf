#include "gui/compat/speech.h"

static gboolean hears_announcements;

/* The Orcas that hear announcements do, and Orca 43 does not. */
gboolean
bc_speech_says_new_cell_names (void)
{
  return hears_announcements;
}

/* Orca does on GTK 4.18 and later, and not on 4.8. Where it is not known, twice beats never. */
gboolean
bc_speech_says_dialog_labels (void)
{
  return gtk_check_version (4, 18, 0) == NULL;
}

#if GTK_CHECK_VERSION(4, 14, 0)

#define REGISTRY "org.a11y.atspi.Registry"

static GDBusConnection *accessibility_bus; /* it lasts as long as the program */

static void
on_listeners (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GVariant) reply =
      g_dbus_connection_call_finish (G_DBUS_CONNECTION (source), result, NULL);
  g_autoptr (GVariantIter) listeners = NULL;
  const char *event;

  if (reply == NULL)
    return;

  hears_announcements = FALSE;
  g_variant_get (reply, "(a(ss))", &listeners);
  while (g_variant_iter_next (listeners, "(&s&s)", NULL, &event))
    hears_announcements |= g_str_has_prefix (event, "Object:Announcement");
}

/* A Flatpak's sandbox allows this call too. */
static void
ask_registry (void)
{
  if (accessibility_bus != NULL)
    g_dbus_connection_call (accessibility_bus, REGISTRY, "/org/a11y/atspi/registry", REGISTRY,
                            "GetRegisteredEvents", NULL, G_VARIANT_TYPE ("(a(ss))"),
                            G_DBUS_CALL_FLAGS_NO_AUTO_START, -1, NULL, on_listeners, NULL);
}

/* Flatpak gives the address in the environment. */
static char *
find_bus (void)
{
  const char *given = g_getenv ("AT_SPI_BUS_ADDRESS");
  g_autoptr (GDBusConnection) session = NULL;
  g_autoptr (GVariant) reply = NULL;
  char *address = NULL;

  if (given != NULL && *given != '\0')
    return g_strdup (given);

  session = g_bus_get_sync (G_BUS_TYPE_SESSION, NULL, NULL);
  if (session != NULL)
    reply = g_dbus_connection_call_sync (session, "org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus",
                                         "GetAddress", NULL, G_VARIANT_TYPE ("(s)"),
                                         G_DBUS_CALL_FLAGS_NO_AUTO_START, -1, NULL, NULL);
  if (reply != NULL)
    g_variant_get (reply, "(s)", &address);

  return address;
}

static void
connect_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  g_autofree char *address = find_bus ();
  GDBusConnection *bus = NULL;

  if (address != NULL)
    bus = g_dbus_connection_new_for_address_sync (
        address,
        G_DBUS_CONNECTION_FLAGS_AUTHENTICATION_CLIENT
            | G_DBUS_CONNECTION_FLAGS_MESSAGE_BUS_CONNECTION,
        NULL, NULL, NULL);

  g_task_return_pointer (task, bus, bus != NULL ? g_object_unref : NULL);
}

static void
on_connected (GObject *source, GAsyncResult *result, gpointer data)
{
  g_clear_object (&accessibility_bus);
  accessibility_bus = g_task_propagate_pointer (G_TASK (result), NULL);
  ask_registry ();
}

void
bc_speech_init (void)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, on_connected, NULL);

  g_task_run_in_thread (task, connect_in_thread);
}

/* A screen reader can start at any time, and a sandbox is not told, so each use asks again. Until
 * the answer comes a description is used, and every Orca says the first of those. */
static gboolean
can_announce (void)
{
  ask_registry ();
  return hears_announcements;
}

static void
announce (GtkWindow *window, const char *text)
{
  gtk_accessible_announce (GTK_ACCESSIBLE (window), text,
                           GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
}

#else

void
bc_speech_init (void)
{
}

#define can_announce() FALSE
#define announce(window, text) g_assert_not_reached ()

#endif

/* Old news must not be read out again when the focus comes back. */
static void
on_state_changed (GtkWidget *widget, GtkStateFlags before)
{
  GtkStateFlags lost = before & ~gtk_widget_get_state_flags (widget);

  if ((lost & GTK_STATE_FLAG_FOCUS_WITHIN) == 0)
    return;

  g_signal_handlers_disconnect_by_func (widget, on_state_changed, NULL);
  gtk_accessible_reset_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION);
}

/* GTK holds back the changes to a widget that no screen reader knows yet, and sends them after its
 * first focus. Orca would say the description with the focus, and then again. A change of
 * focusability makes the widget known. */
static void
make_known (GtkWidget *widget)
{
  gboolean focusable = gtk_widget_get_focusable (widget);

  if ((gtk_widget_get_state_flags (widget) & GTK_STATE_FLAG_FOCUS_WITHIN) != 0)
    return;

  gtk_widget_set_focusable (widget, !focusable);
  gtk_widget_set_focusable (widget, focusable);
}

static void
describe (GtkWidget *widget, const char *text)
{
  static gboolean pad; /* a space after every other one makes the same words a change too */
  g_autofree char *description = g_strconcat (text, pad ? " " : "", NULL);

  if (GTK_IS_TEXT (widget))
    widget = gtk_widget_get_parent (widget); /* an entry or spin button speaks for its text */
  if (widget == NULL)
    return;

  pad = !pad;
  make_known (widget);
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  description, -1);
  g_signal_handlers_disconnect_by_func (widget, on_state_changed, NULL);
  g_signal_connect (widget, "state-flags-changed", G_CALLBACK (on_state_changed), NULL);
}

void
bc_speech_focus_and_say (GtkWindow *window, GtkWidget *focus, const char *text)
{
  gboolean has_text = *text != '\0';
  gboolean announces = has_text && can_announce ();

  if (has_text && !announces)
    describe (focus != NULL ? focus : gtk_window_get_focus (window), text);
  if (focus != NULL)
    gtk_widget_grab_focus (focus);
  if (announces)
    announce (window, text);
}
