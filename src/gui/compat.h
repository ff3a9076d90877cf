/* All that differs between the toolkit versions. No other file has a version check. */

#pragma once

#include <adwaita.h>

typedef struct
{
  const char *heading;
  const char *body;
  const char *cancel; /* the default, and what Escape chooses */
  const char *accept; /* shown as destructive */
} BcQuestion;

typedef void (*BcAnswerFunc) (GtkWidget *parent, gboolean accepted);

/* Asks over @parent's window. @func is not called if @parent goes first. */
void bc_compat_ask (GtkWidget *parent, const BcQuestion *question, BcAnswerFunc func);

void bc_compat_show_about (GtkWindow *window);

/* Whether a libadwaita dialog is open over @window. */
gboolean bc_compat_has_dialog (GtkWindow *window);

/* FALSE if the player turned animations off, or asked for less motion. */
gboolean bc_compat_allows_motion (GtkWidget *widget);

/* Keeps GTK from loading GL or Vulkan. Call it before GTK starts. */
void bc_compat_disable_gpu (void);
