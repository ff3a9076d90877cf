#include "gui/compat/layout.h"

/* As X11 and Wayland both number the keys. */
static const struct
{
  guint first_keycode;
  const char *letters;
} qwerty[] = { { 24, "qwertyuiop" }, { 38, "asdfghjkl" }, { 52, "zxcvbnm" } };

/* A letter that needs Shift or AltGr does not count as being on the layout. */
static gboolean
layout_has (GdkEvent *event, guint letter)
{
  g_autofree GdkKeymapKey *keys = NULL;
  int n_keys = 0;

  gdk_display_map_keyval (gdk_event_get_display (event), letter, &keys, &n_keys);
  for (int i = 0; i < n_keys; i++)
    if (keys[i].group == (int) gdk_key_event_get_layout (event) && keys[i].level == 0)
      return TRUE;

  return FALSE;
}

guint
bc_layout_get_missing_letter (GdkEvent *event)
{
  for (gsize row = 0; row < G_N_ELEMENTS (qwerty); row++)
    {
      guint place = gdk_key_event_get_keycode (event) - qwerty[row].first_keycode;

      if (place < strlen (qwerty[row].letters))
        {
          guint letter = gdk_unicode_to_keyval ((gunichar) qwerty[row].letters[place]);

          return layout_has (event, letter) ? 0 : letter;
        }
    }

  return 0;
}

static gboolean
includes (GtkShortcutTrigger *trigger, GtkShortcutTrigger *key)
{
  for (; GTK_IS_ALTERNATIVE_TRIGGER (trigger);
       trigger = gtk_alternative_trigger_get_first (GTK_ALTERNATIVE_TRIGGER (trigger)))
    if (gtk_shortcut_trigger_equal (
            gtk_alternative_trigger_get_second (GTK_ALTERNATIVE_TRIGGER (trigger)), key))
      return TRUE;

  return gtk_shortcut_trigger_equal (trigger, key);
}

static gboolean
activate_among (GListModel *shortcuts, GtkWidget *widget, GtkShortcutTrigger *key)
{
  for (guint i = 0; i < g_list_model_get_n_items (shortcuts); i++)
    {
      g_autoptr (GtkShortcut) shortcut = g_list_model_get_item (shortcuts, i);

      if (includes (gtk_shortcut_get_trigger (shortcut), key)
          && gtk_shortcut_action_activate (gtk_shortcut_get_action (shortcut),
                                           GTK_SHORTCUT_ACTION_EXCLUSIVE, widget,
                                           gtk_shortcut_get_arguments (shortcut)))
        return TRUE;
    }

  return FALSE;
}

static gboolean
activate_on (GtkWidget *widget, GtkShortcutTrigger *key)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (widget);

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_SHORTCUT_CONTROLLER (controller)
          && activate_among (G_LIST_MODEL (controller), widget, key))
        return TRUE;
    }

  return FALSE;
}

static gboolean
on_key_pressed (GtkEventController *controller, guint keyval, guint keycode, GdkModifierType state,
                GtkWidget *window)
{
  GdkEvent *event = gtk_event_controller_get_current_event (controller);
  guint letter = (state & GDK_CONTROL_MASK) != 0 ? bc_layout_get_missing_letter (event) : 0;
  GtkWidget *focus = gtk_root_get_focus (GTK_ROOT (window));
  g_autoptr (GtkShortcutTrigger) key = NULL;

  if (letter == 0)
    return GDK_EVENT_PROPAGATE;

  key = gtk_keyval_trigger_new (letter, state & gtk_accelerator_get_default_mod_mask ());
  for (GtkWidget *widget = focus != NULL ? focus : window; widget != NULL;
       widget = gtk_widget_get_parent (widget))
    if (activate_on (widget, key))
      return GDK_EVENT_STOP;

  return GDK_EVENT_PROPAGATE;
}

void
bc_layout_mend_shortcuts (GtkWindow *window)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect (keys, "key-pressed", G_CALLBACK (on_key_pressed), window);
  gtk_widget_add_controller (GTK_WIDGET (window), keys);
}
