#include "gui/compat/speech.h"

static gboolean hears_announcements;

/* GTK 4.24 joins the accessibility registry only after its first frame. Orca 51 asks about any
 * widget that has the focus before then, gets no answer, and ignores that widget for good. So while
 * such an Orca listens, the first focus waits. */
static gboolean is_joining;
static GtkWidget *first_focus; /* weak */

/* The Orcas that hear announcements do, and Orca 43 does not. */
gboolean
bc_speech_says_new_cell_names (void)
{
  return hears_announcements;
}

gboolean
bc_speech_is_joining (void)
{
  return is_joining;
}

/* For the Orcas that hear announcements, that focus waits instead. */
gboolean
bc_speech_may_miss_first_focus (void)
{
  return !hears_announcements;
}

/* Orca does on GTK 4.18 and later, and not on 4.8. Where it is not known, twice beats never. */
gboolean
bc_speech_says_dialog_labels (void)
{
  return gtk_check_version (4, 18, 0) == NULL;
}

#if GTK_CHECK_VERSION(4, 14, 0)

#define REGISTRY "org.a11y.atspi.Registry"

#define PATIENCE_MS 1000

/* Nothing says when GTK has joined. The registry answers in turn, so this many questions outlast
 * that, however busy the machine is. */
#define JOINING_QUESTIONS 4

/* A Flatpak's sandbox allows this call too. */
#define QUESTION                                                                                   \
  REGISTRY, "/org/a11y/atspi/registry", REGISTRY, "GetRegisteredEvents", NULL,                     \
      G_VARIANT_TYPE ("(a(ss))"), G_DBUS_CALL_FLAGS_NO_AUTO_START, PATIENCE_MS, NULL

static GDBusConnection *accessibility_bus; /* it lasts as long as the program */

/* Takes @reply, which may be NULL. */
static void
note_listeners (GVariant *reply)
{
  g_autoptr (GVariantIter) listeners = NULL;
  const char *event;

  if (reply == NULL)
    return;

  hears_announcements = FALSE;
  g_variant_get (reply, "(a(ss))", &listeners);
  while (g_variant_iter_next (listeners, "(&s&s)", NULL, &event))
    hears_announcements |= g_str_has_prefix (event, "Object:Announcement");
  g_variant_unref (reply);
}

static void
on_listeners (GObject *bus, GAsyncResult *result, gpointer data)
{
  note_listeners (g_dbus_connection_call_finish (G_DBUS_CONNECTION (bus), result, NULL));
}

static gboolean wait_for_joining (gpointer n_asked);

static void
on_joining_answer (GObject *bus, GAsyncResult *result, gpointer n_asked)
{
  on_listeners (bus, result, NULL);
  g_idle_add_full (G_PRIORITY_LOW, wait_for_joining, n_asked, NULL);
}

static gboolean
wait_for_joining (gpointer n_asked)
{
  is_joining = GPOINTER_TO_INT (n_asked) < JOINING_QUESTIONS;

  if (is_joining)
    g_dbus_connection_call (accessibility_bus, QUESTION, on_joining_answer,
                            GINT_TO_POINTER (GPOINTER_TO_INT (n_asked) + 1));
  else if (first_focus != NULL)
    gtk_widget_grab_focus (first_focus);

  return G_SOURCE_REMOVE;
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

void
bc_speech_init (void)
{
  g_autofree char *address = find_bus ();

  if (address != NULL)
    accessibility_bus = g_dbus_connection_new_for_address_sync (
        address,
        G_DBUS_CONNECTION_FLAGS_AUTHENTICATION_CLIENT
            | G_DBUS_CONNECTION_FLAGS_MESSAGE_BUS_CONNECTION,
        NULL, NULL, NULL);
  if (accessibility_bus != NULL)
    note_listeners (g_dbus_connection_call_sync (accessibility_bus, QUESTION, NULL));

  is_joining = hears_announcements;
  if (is_joining)
    g_idle_add_full (G_PRIORITY_LOW, wait_for_joining, NULL, NULL);
}

/* A screen reader can start at any time, and a sandbox is not told, so each use asks again. Until
 * the answer comes a description is used, and every Orca says the first of those. */
static gboolean
can_announce (void)
{
  if (accessibility_bus != NULL)
    g_dbus_connection_call (accessibility_bus, QUESTION, on_listeners, NULL);
  return hears_announcements;
}

static void
announce (GtkWidget *widget, const char *text)
{
  gtk_accessible_announce (GTK_ACCESSIBLE (widget), text,
                           GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
}

#else

void
bc_speech_init (void)
{
}

#define can_announce() FALSE
#define announce(widget, text) g_assert_not_reached ()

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

  pad = !pad;
  make_known (widget);
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  description, -1);
  g_signal_handlers_disconnect_by_func (widget, on_state_changed, NULL);
  g_signal_connect (widget, "state-flags-changed", G_CALLBACK (on_state_changed), NULL);
}

/* Orca may have given up on the window, as above, but not on its focus. An entry or a spin button
 * speaks for its text. */
static GtkWidget *
get_speaker (GtkWindow *window, GtkWidget *focus)
{
  GtkWidget *widget = focus != NULL ? focus : gtk_window_get_focus (window);

  if (GTK_IS_TEXT (widget))
    return gtk_widget_get_parent (widget);

  return widget != NULL ? widget : GTK_WIDGET (window);
}

void
bc_speech_focus_and_say (GtkWindow *window, GtkWidget *focus, const char *text)
{
  GtkWidget *speaker = get_speaker (window, focus);
  gboolean has_text = *text != '\0';
  gboolean announces = has_text && can_announce ();

  if (has_text && !announces)
    describe (speaker, text);
  if (focus != NULL)
    gtk_widget_grab_focus (focus);
  if (announces)
    announce (speaker, text);

  if (is_joining && gtk_window_get_focus (window) != NULL)
    {
      g_set_weak_pointer (&first_focus, gtk_window_get_focus (window));
      gtk_window_set_focus (window, NULL);
    }
}
