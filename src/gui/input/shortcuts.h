/* Every key of the game, in one table. It binds those that name an action, and Keyboard Shortcuts
 * shows it all. The others depend on the game, and keyboard.c or the focused widget takes them. */

#pragma once

#include <gtk/gtk.h>

/* A row with no keys is the heading of those that follow it. */
typedef struct
{
  const char *title;  /* in the context "shortcut" */
  const char *keys;   /* as gtk_accelerator_parse() reads them, with spaces between */
  const char *action; /* or NULL */
} BcShortcut;

/* Ends with a row that has no title. */
const BcShortcut *bc_shortcuts_get_all (void);

/* Its keys, for the direction in which the player's language is written. */
GStrv bc_shortcut_get_keys (const BcShortcut *shortcut);

void bc_shortcuts_install (GtkApplication *application);

/* Has the mouse's Back button do what the back arrow does. */
void bc_shortcuts_add_back_button (GtkWindow *window);
