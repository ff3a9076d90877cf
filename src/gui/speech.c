/* Screen readers say the focused widget's description whenever it changes, so that carries the
 * words. gtk_accessible_announce() is missing from GTK 4.8, and Debian 12's Orca ignores it even
 * when a Flatpak brings a newer GTK.
 */

#include "gui/speech.h"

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

void
bc_speech_say (GtkWidget *focus, const char *text)
{
  static gboolean pad; /* a space after every other one makes the same words a change too */
  g_autofree char *description = g_strconcat (text, pad ? " " : "", NULL);

  if (GTK_IS_TEXT (focus))
    focus = gtk_widget_get_parent (focus); /* an entry or spin button speaks for its text */
  if (focus == NULL)
    return;

  pad = !pad;
  gtk_accessible_update_property (GTK_ACCESSIBLE (focus), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  description, -1);
  g_signal_handlers_disconnect_by_func (focus, on_state_changed, NULL);
  g_signal_connect (focus, "state-flags-changed", G_CALLBACK (on_state_changed), NULL);
}
