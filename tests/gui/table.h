/* A real window with a game in it, for the tests from inside. */

#pragma once

#include "gui/window.h"
#include "support.h"

/* Generous, because only a failing test ever waits this long. */
#define PATIENCE_US ((gint64) 40 * G_USEC_PER_SEC)

#define WAIT_UNTIL(condition)                                                                      \
  G_STMT_START                                                                                     \
  {                                                                                                \
    for (gint64 deadline = g_get_monotonic_time () + PATIENCE_US;                                  \
         !(condition) && g_get_monotonic_time () < deadline;)                                      \
      if (!g_main_context_iteration (NULL, FALSE))                                                 \
        g_usleep (1000);                                                                           \
    g_assert_true (condition);                                                                     \
  }                                                                                                \
  G_STMT_END

typedef struct
{
  BcHistoryStore *history;
  BcSession *session;
  GtkWidget *window;
} Table;

/* Starts GTK with the devices under @root, and returns the application that windows belong to. */
GApplication *start_application (const char *root);

/* Starts GTest, and that with no devices. */
GApplication *init_window_tests (int *argc, char ***argv);

/* The second also waits for the first frame. */
Table present_window (const char *path);
Table open_window (const char *path);

/* No widget of ours may outlive the window, and nor may its model. */
void close_window (Table *table);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Table, close_window)

void wait_for_frame (const Table *table);

/* @actions are separated by spaces, and each is followed by a frame. */
void activate (const Table *table, const char *actions);

GPtrArray *find_all (gpointer widget, GType type);
gpointer find_last (gpointer widget, GType type);

/* Returns the pixels in @area of what @snapshot holds, and frees @snapshot. */
guint32 *take_pixels (GtkSnapshot *snapshot, GdkRectangle area);
