#include "config.h"

#include "gui/input/shortcuts.h"

#include <glib/gi18n.h>

#define BACK_BUTTON 8

static const BcShortcut shortcuts[] = {
  { NC_ ("shortcut", "Crossing") },
  { NC_ ("shortcut", "Step on the upper pane"), "u Up" },
  { NC_ ("shortcut", "Step on the lower pane"), "d Down" },
  { NC_ ("shortcut", "Run along the marked panes"), "<Control>r", "win.run" },
  { NC_ ("shortcut", "Hint, or Look Again"), "<Control>h", "win.hint" },
  { NC_ ("shortcut", "Go to the panes, joints and clues"), "Tab" },
  { NC_ ("shortcut", "Retry after a fall"), "r Return Escape" },
  { NC_ ("shortcut", "Quit after a fall"), "q" },

  { NC_ ("shortcut", "The Pencil, in Logic") },
  { NC_ ("shortcut", "Move among the panes"), "Left Up Down Right" },
  { NC_ ("shortcut", "Pencil this step, and move on"), "u d" },
  { NC_ ("shortcut", "Pencil this pane or joint"), "space" },
  { NC_ ("shortcut", "Pencil the joint after this step"), "equal" },
  { NC_ ("shortcut", "Leave the panes, so that U and D step"), "Escape" },
  { NC_ ("shortcut", "Undo"), "<Control>z", "win.undo" },
  { NC_ ("shortcut", "Redo"), "<Control><Shift>z <Control>y", "win.redo" },
  { NC_ ("shortcut", "Try marks, or drop them"), "<Control>t", "win.trial" },
  { NC_ ("shortcut", "Keep the trial marks"), "<Control>k", "win.keep" },
  { NC_ ("shortcut", "Take the opposite of a failed trial"), "<Control>o", "win.opposite" },

  { NC_ ("shortcut", "After a Puzzle") },
  { NC_ ("shortcut", "Explain"), "<Control>e", "win.explain" },
  { NC_ ("shortcut", "Go back or forward in the explanation"), "Left Right" },

  { NC_ ("shortcut", "General") },
  { NC_ ("shortcut", "New game"), "<Control>n", "win.new-game" },
  { NC_ ("shortcut", "Paste a friend’s result, on Start"), "<Control>v" },
  { NC_ ("shortcut", "Go back"), "<Alt>Left", "win.back" },
  { NC_ ("shortcut", "Main menu"), "F10" },
  { NC_ ("shortcut", "Full screen"), "F11", "app.fullscreen" },
  { NC_ ("shortcut", "How to Play"), "F1", "win.help" },
  { NC_ ("shortcut", "Keyboard Shortcuts"), "<Control>question", "win.shortcuts" },
  { NC_ ("shortcut", "Close the window"), "<Control>w", "window.close" },
  { NC_ ("shortcut", "Quit, keeping your game"), "<Control>q", "app.quit" },
  { NULL },
};

const BcShortcut *
bc_shortcuts_get_all (void)
{
  return shortcuts;
}

/* The back arrow turns round with the language. The bridge never does. */
GStrv
bc_shortcut_get_keys (const BcShortcut *shortcut)
{
  gboolean turns = g_strcmp0 (shortcut->action, "win.back") == 0
                   && gtk_widget_get_default_direction () == GTK_TEXT_DIR_RTL;

  return g_strsplit (turns ? "<Alt>Right" : shortcut->keys, " ", -1);
}

void
bc_shortcuts_install (GtkApplication *application)
{
  for (const BcShortcut *shortcut = shortcuts; shortcut->title != NULL; shortcut++)
    if (shortcut->action != NULL)
      {
        g_auto (GStrv) keys = bc_shortcut_get_keys (shortcut);

        gtk_application_set_accels_for_action (application, shortcut->action,
                                               (const char *const *) keys);
      }
}

static void
go_back (GtkWidget *window)
{
  gtk_widget_activate_action (window, "win.back", NULL);
}

void
bc_shortcuts_add_back_button (GtkWindow *window)
{
  GtkGesture *click = gtk_gesture_click_new ();

  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (click), BACK_BUTTON);
  gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (click), GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (click, "pressed", G_CALLBACK (go_back), window);
  gtk_widget_add_controller (GTK_WIDGET (window), GTK_EVENT_CONTROLLER (click));
}
