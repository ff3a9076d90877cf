/* The real window, from inside: what cannot be seen from outside. */

#include "core/game/journey.h"
#include "gui/compat/word-wrap.h"
#include "gui/deck/pane-widget.h"
#include "gui/feedback/toaster.h"
#include "gui/table.h"
#include "gui/widgets/view.h"

static char *
list_enabled (const Table *table)
{
  const char *names[] = { "up", "down", "retry", "quit", "new-game" };
  GString *enabled = g_string_new (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    if (g_action_group_get_action_enabled (G_ACTION_GROUP (table->window), names[i]))
      g_string_append_c (enabled, names[i][0]);

  return g_string_free (enabled, FALSE);
}

static void
test_actions_are_enabled_when_legal (void)
{
  g_auto (Table) table = open_window ("UDD");

  assert_takes_string (list_enabled (&table), "udn");
  activate (&table, "win.retry win.quit win.down");
  assert_takes_string (list_enabled (&table), "rqn");
  activate (&table, "win.up win.retry win.up win.up win.quit win.retry");
  assert_takes_string (list_enabled (&table), "n");
  g_assert_cmpstr (test_commands (bc_session_get_game (table.session)), ==, "DRUUQ");
}

static void
test_no_action_gives_up_unasked (void)
{
  g_auto (Table) table = open_window ("UDD");
  const BcGame *game = bc_session_get_game (table.session);

  activate (&table, "win.up view.back");
  gtk_widget_activate_action (table.window, "start.game", "u", 1);
  gtk_widget_activate_action (table.window, "start.game", "u", 2);

  g_assert_true (bc_session_get_game (table.session) == game);
  g_assert_cmpstr (test_commands (game), ==, "U");
}

static void
test_give_up_dialog_ends_with_its_game (void)
{
  g_auto (Table) table = open_window ("UDD");

  activate (&table, "win.up win.down win.new-game");
  assert_takes_string (list_enabled (&table), "ud");
  activate (&table, "win.down");
  assert_takes_string (list_enabled (&table), "n");
}

/* The Legal page leaves an idle callback behind, which uses the dialog. */
static void
test_about_can_close_as_its_legal_page_opens (void)
{
#if ADW_CHECK_VERSION(1, 5, 0)
  g_auto (Table) table = open_window ("UDD");
  GtkWidget *about;
  GtkWidget *pages;

  activate (&table, "win.about");
  about = find_last (table.window, ADW_TYPE_ABOUT_DIALOG);
  g_object_add_weak_pointer (G_OBJECT (about), (gpointer *) &about);
  WAIT_UNTIL ((pages = find_last (about, ADW_TYPE_NAVIGATION_VIEW)) != NULL
              && gtk_widget_get_mapped (pages));

  adw_navigation_view_push_by_tag (ADW_NAVIGATION_VIEW (pages), "legal");
  adw_dialog_force_close (ADW_DIALOG (about));
  WAIT_UNTIL (about == NULL);
  wait_for_frame (&table);
  while (g_main_context_iteration (NULL, FALSE))
    ;
  assert_takes_string (list_enabled (&table), "udn");
#else
  g_test_skip ("About is a window before libadwaita 1.5");
#endif
}

/* A new size that changes a dialog's layout ends its closing at once, in the middle of that layout.
 * The size is given directly, because the window's own could come after the animation. */
static void
test_window_can_resize_as_a_dialog_closes (void)
{
#if ADW_CHECK_VERSION(1, 5, 0)
  const char *actions[] = { "win.new-game", "win.about" };
  g_auto (Table) table = open_window ("UDD");

  activate (&table, "win.up");
  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    {
      GtkWidget *dialog;
      int width;

      activate (&table, actions[i]);
      dialog = find_last (table.window, ADW_TYPE_DIALOG);
      g_object_add_weak_pointer (G_OBJECT (dialog), (gpointer *) &dialog);
      WAIT_UNTIL (gtk_widget_get_mapped (adw_dialog_get_child (ADW_DIALOG (dialog))));
      wait_for_frame (&table);
      wait_for_frame (&table);

      width = gtk_widget_get_width (dialog) < 450 ? 900 : 360;
      adw_dialog_close (ADW_DIALOG (dialog));
      g_assert_nonnull (dialog);
      gtk_widget_measure (dialog, GTK_ORIENTATION_VERTICAL, width, NULL, NULL, NULL, NULL);
      gtk_widget_allocate (dialog, width, 640, -1, NULL);
      g_assert_nonnull (dialog);

      WAIT_UNTIL (dialog == NULL);
      assert_takes_string (list_enabled (&table), "udn");
    }
#else
  g_test_skip ("Dialogs are windows before libadwaita 1.5");
#endif
}

static void
test_every_view_is_freed (void)
{
  g_auto (Table) table = open_window ("UDD");
  g_autoptr (GPtrArray) views = NULL;

  activate (&table, "win.up win.down win.down win.records win.days win.help win.new-game");
  g_object_set (bc_session_get_plan (table.session), "way", "party", NULL);
  gtk_widget_activate_action (table.window, "start.game", "u", 1);
  g_object_set (bc_session_get_plan (table.session), "way", "classic", NULL);
  gtk_widget_activate_action (table.window, "toast.show", "s", "A toast");
  wait_for_frame (&table);

  /* Four pages and four panels. Closing the table checks that each one goes. */
  views = find_all (table.window, BC_TYPE_VIEW);
  g_assert_cmpuint (views->len, ==, 8);
}

static void
test_games_leave_no_widgets_behind (void)
{
  g_auto (Table) table = open_window ("UDD");
  guint first_count = 0;

  for (int i = 0; i < 5; i++)
    {
      g_autoptr (GPtrArray) widgets = NULL;
      BcSetup setup = test_setup ("UDD");

      activate (&table, "win.down win.quit win.new-game");
      bc_session_request (table.session, TEST_INSIST (setup));

      widgets = find_all (table.window, GTK_TYPE_WIDGET);
      first_count = i == 0 ? widgets->len : first_count;
      g_assert_cmpuint (widgets->len, ==, first_count);
    }
}

static void
test_bridge_runs_left_to_right_in_any_locale (void)
{
  g_auto (Table) table = (gtk_widget_set_default_direction (GTK_TEXT_DIR_RTL), open_window ("UDD"));
  g_autoptr (GPtrArray) panes = find_all (table.window, BC_TYPE_PANE_WIDGET);
  graphene_rect_t first;
  graphene_rect_t last;

  g_assert_cmpuint (bc_pane_widget_get_state (panes->pdata[5])->step, ==, 2);
  g_assert_true (gtk_widget_compute_bounds (panes->pdata[0], table.window, &first));
  g_assert_true (gtk_widget_compute_bounds (panes->pdata[5], table.window, &last));
  g_assert_cmpfloat (first.origin.x, <, last.origin.x);
  gtk_widget_set_default_direction (GTK_TEXT_DIR_LTR);
}

static gboolean
shows_only (BcToaster *toaster, const char *text)
{
  g_autoptr (GPtrArray) labels = find_all (toaster, GTK_TYPE_LABEL);
  g_autoptr (GString) shown = g_string_new (NULL);

  for (guint i = 0; i < labels->len; i++)
    g_string_append (shown, gtk_label_get_text (labels->pdata[i]));

  return g_str_equal (shown->str, text);
}

static void
test_every_warning_gets_its_turn (void)
{
  g_auto (Table) table = open_window ("UDD");
  BcToaster *toaster = find_last (table.window, BC_TYPE_TOASTER);

  bc_toaster_warn (toaster, "first");
  bc_toaster_warn (toaster, "<second>");
  g_assert_true (shows_only (toaster, "first"));

  gtk_widget_activate_action (table.window, "toast.show", "s", "passing");
  g_assert_true (shows_only (toaster, "passing"));
  activate (&table, "win.up");
  g_assert_true (shows_only (toaster, "first"));

  g_signal_emit_by_name (find_last (toaster, GTK_TYPE_BUTTON), "clicked");
  WAIT_UNTIL (shows_only (toaster, "<second>"));
}

/* Dismissing toasts in quick succession has crashed libadwaita 1.2. */
static void
test_toasts_can_come_and_go_at_any_speed (void)
{
  g_auto (Table) table = open_window ("UDD");
  BcToaster *toaster = find_last (table.window, BC_TYPE_TOASTER);

  for (int i = 0; i < 200; i++)
    {
      if (g_test_rand_bit ())
        bc_toaster_answer (toaster, "passing");
      else
        bc_toaster_drop_answer (toaster);

      if (g_test_rand_int_range (0, 4) == 0)
        wait_for_frame (&table);
    }

  bc_toaster_drop_answer (toaster);
  WAIT_UNTIL (shows_only (toaster, ""));
  bc_toaster_answer (toaster, "passing");
  wait_for_frame (&table);
  bc_toaster_drop_answer (toaster); /* and the window closes while it fades */
}

/* Tabs to each control in turn, and presses the arrows there. */
static void
walk_with_no_frame (const Table *table, const char *action)
{
  GtkRoot *root = GTK_ROOT (table->window);

  gtk_widget_activate_action (table->window, action, NULL);

  for (int i = 0; i < 12; i++)
    {
      g_autoptr (GtkWidget) focus = NULL;

      g_signal_emit_by_name (root, "move-focus", GTK_DIR_TAB_FORWARD);
      g_assert_true (g_set_object (&focus, gtk_root_get_focus (root)));

      for (GtkDirectionType arrow = GTK_DIR_UP; arrow <= GTK_DIR_RIGHT; arrow++)
        {
          g_signal_emit_by_name (root, "move-focus", arrow);
          gtk_root_set_focus (root, focus);
        }
    }
}

/* On a busy machine, keys reach a view that has no size yet. A GtkFlowBox then loops for ever. */
static void
test_arrows_work_before_a_view_is_laid_out (void)
{
  g_auto (Table) table = open_window ("UDD");

  activate (&table, "win.up win.down");
  walk_with_no_frame (&table, "win.down");
  walk_with_no_frame (&table, "win.new-game");
  walk_with_no_frame (&table, "win.help");

  bc_history_store_update (table.history);
  WAIT_UNTIL (!bc_history_store_is_busy (table.history));
  walk_with_no_frame (&table, "win.records");
  walk_with_no_frame (&table, "win.days");
  g_assert_nonnull (find_last (table.window, GTK_TYPE_FLOW_BOX_CHILD));
}

static void
assert_fits_360 (const Table *table, const char *actions)
{
  int width;

  activate (table, actions);
  gtk_widget_measure (adw_application_window_get_content (ADW_APPLICATION_WINDOW (table->window)),
                      GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
  g_assert_cmpint (width, <=, 360);
}

static void
test_results_and_records_fit_with_a_large_font (void)
{
  g_auto (Table) table = open_window ("UDD");
  BcSetup level = bc_setup_for_level (8);

  g_object_set (gtk_settings_get_default (), "gtk-font-name", "Sans 20", NULL);
  assert_fits_360 (&table, "win.up win.down win.down");
  bc_session_request (table.session, TEST_INSIST (level));
  for (guint step = 0; step < level.bridge.length; step++)
    bc_session_apply (table.session,
                      (BcEvent){ bc_bridge_get_safe_pane (level.bridge, step) == BC_PANE_UPPER
                                     ? BC_EVENT_UP
                                     : BC_EVENT_DOWN });
  assert_fits_360 (&table, "");

  WAIT_UNTIL (!bc_history_store_is_busy (table.history));
  assert_fits_360 (&table, "win.records");
  assert_fits_360 (&table, "win.days");
  gtk_settings_reset_property (gtk_settings_get_default (), "gtk-font-name");
}

static gint64
get_narrowest (const char *text, gboolean apply)
{
  g_autoptr (GtkWidget) label =
      g_object_ref_sink (g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, NULL));
  int width;

  if (apply)
    bc_word_wrap_apply (label);
  gtk_label_set_text (GTK_LABEL (label), text);
  gtk_widget_measure (label, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
  return width;
}

static void
test_only_korean_is_kept_in_words (void)
{
  const char *japanese = "橋渡りゲームを始めます。";
  const char *korean = "게임을 시작합니다.";

  g_assert_cmpint (get_narrowest (japanese, TRUE), ==, get_narrowest (japanese, FALSE));
  g_assert_cmpint (get_narrowest (korean, TRUE), >, 2 * get_narrowest (korean, FALSE));
}

static void
test_a_last_number_is_never_alone_on_its_line (void)
{
  g_assert_cmpint (get_narrowest ("at step 3", TRUE), >, get_narrowest ("at step 3", FALSE));
  g_assert_cmpint (get_narrowest ("step 3 of", TRUE), ==, get_narrowest ("step 3 of", FALSE));
}

static void
test_a_list_breaks_between_its_items (void)
{
  const char *first = "Player 1: 10 falls ·";
  const char *last = "Player 2: 0 falls";
  g_autofree char *list = g_strjoin (" ", first, last, NULL);
  g_autofree char *uneven = g_strjoin (" ", "A ·", last, NULL);
  g_autoptr (GtkWidget) line = g_object_ref_sink (gtk_label_new (last));
  int width;

  gtk_widget_measure (line, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
  g_assert_cmpint (get_narrowest (uneven, TRUE), >=, width);
  g_assert_cmpint (get_narrowest (list, TRUE), >, width);
  g_assert_cmpint (get_narrowest (list, TRUE), <, 2 * (gint64) width);
  g_assert_cmpint (get_narrowest (last, TRUE), <, width);
}

static void
test_a_step_can_come_before_the_first_frame (void)
{
  g_auto (Table) table = present_window ("UDD");

  bc_session_apply (table.session, (BcEvent){ BC_EVENT_UP });
  wait_for_frame (&table);
  g_assert_cmpint (gtk_widget_get_width (find_last (table.window, BC_TYPE_PANE_WIDGET)), >, 60);
}

int
main (int argc, char **argv)
{
  G_GNUC_UNUSED g_autoptr (GApplication) owner = init_window_tests (&argc, &argv);

  test_add ("/window/actions-are-enabled-when-legal", test_actions_are_enabled_when_legal);
  test_add ("/window/no-action-gives-up-unasked", test_no_action_gives_up_unasked);
  test_add ("/window/give-up-dialog-ends-with-its-game", test_give_up_dialog_ends_with_its_game);
  test_add ("/window/about-can-close-as-its-legal-page-opens",
            test_about_can_close_as_its_legal_page_opens);
  test_add ("/window/window-can-resize-as-a-dialog-closes",
            test_window_can_resize_as_a_dialog_closes);
  test_add ("/window/every-view-is-freed", test_every_view_is_freed);
  test_add ("/window/games-leave-no-widgets-behind", test_games_leave_no_widgets_behind);
  test_add ("/window/bridge-runs-left-to-right-in-any-locale",
            test_bridge_runs_left_to_right_in_any_locale);
  test_add ("/window/every-warning-gets-its-turn", test_every_warning_gets_its_turn);
  test_add ("/window/toasts-can-come-and-go-at-any-speed",
            test_toasts_can_come_and_go_at_any_speed);
  test_add ("/window/arrows-work-before-a-view-is-laid-out",
            test_arrows_work_before_a_view_is_laid_out);
  test_add ("/window/results-and-records-fit-with-a-large-font",
            test_results_and_records_fit_with_a_large_font);
  test_add ("/window/only-korean-is-kept-in-words", test_only_korean_is_kept_in_words);
  test_add ("/window/a-last-number-is-never-alone-on-its-line",
            test_a_last_number_is_never_alone_on_its_line);
  test_add ("/window/a-list-breaks-between-its-items", test_a_list_breaks_between_its_items);
  test_add ("/window/a-step-can-come-before-the-first-frame",
            test_a_step_can_come_before_the_first_frame);

  return test_run ();
}
