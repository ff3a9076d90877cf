/* The window's model, with no display. */

#include "config.h"

#include "core/game/daily.h"
#include "gui/model/session.h"
#include "store-support.h"

typedef struct
{
  GSettings *settings;
  BcHistoryStore *history;
  BcSession *session;
  GString *events; /* a command's letter, g for "notify::game", or ! and the code of an error */
} Model;

static void
on_command_applied (GString *events, BcCommand command)
{
  g_string_append_c (events, (char) command);
}

static void
on_game (GString *events)
{
  g_string_append_c (events, 'g');
}

static void
on_failed (GString *events, const GError *error)
{
  g_assert_true (g_str_has_prefix (error->message, "[ERROR] "));
  g_string_append_printf (events, "!%d", error->code);
}

static void
settle (Model *model)
{
  while (bc_history_store_is_busy (model->history))
    g_main_context_iteration (NULL, TRUE);
}

static Model
launch_without_reading (void)
{
  Model model = {
    .settings = g_settings_new (APP_ID),
    .history = bc_history_store_new (store_path (NULL)),
    .events = g_string_new (NULL),
  };

  g_settings_reset (model.settings, "aid");
  model.session = bc_session_new (store_path (NULL), model.settings, model.history);
  g_signal_connect_swapped (model.session, "command-applied", G_CALLBACK (on_command_applied),
                            model.events);
  g_signal_connect_swapped (model.session, "notify::game", G_CALLBACK (on_game), model.events);
  g_signal_connect_swapped (model.session, "failed", G_CALLBACK (on_failed), model.events);
  bc_session_resume (model.session);
  return model;
}

static Model
launch (void)
{
  Model model = launch_without_reading ();

  bc_history_store_update (model.history);
  settle (&model);
  return model;
}

static void
quit (Model *model)
{
  bc_session_suspend (model->session);
  settle (model);

  g_assert_finalize_object (model->session);
  g_object_unref (model->history);
  g_object_unref (model->settings);
  g_string_free (model->events, TRUE);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Model, quit)

static void
apply (Model *model, const char *commands)
{
  for (const char *command = commands; *command != '\0'; command++)
    bc_session_apply (model->session, (BcCommand) *command);
}

static void
play (Model *model, BcSetup setup, const char *commands)
{
  bc_session_begin (model->session, &setup);
  apply (model, commands);
}

static guint
count_errors (Model *model, BcError code)
{
  g_autofree char *mark = g_strdup_printf ("!%d", code);
  g_autoptr (GString) events = g_string_new (model->events->str);

  return g_string_replace (events, mark, "", 0);
}

static guint
count_played (Model *model)
{
  return bc_history_store_get_records (model->history)->played;
}

static gboolean
is_new_record (Model *model)
{
  return bc_progress_is_new_record (bc_session_get_progress (model->session));
}

static void
test_commands_are_told_after_the_game_changes (void)
{
  g_auto (Model) model = launch ();

  g_assert_false (bc_session_can_apply (model.session, BC_COMMAND_UP));
  play (&model, test_setup ("UDD"), "RUUDR");
  g_assert_cmpstr (model.events->str, ==, "gggUgUgR");
  g_assert_true (bc_session_can_apply (model.session, BC_COMMAND_UP));
  g_assert_false (bc_session_can_apply (model.session, BC_COMMAND_QUIT));
}

static void
test_review_sets_the_game_aside (void)
{
  g_autoptr (BcGame) old = test_play ("DDD", "DDD");
  Model model = launch ();

  play (&model, test_setup ("UDD"), "U");
  bc_session_review (model.session, old);
  apply (&model, "D");
  test_assert_same_game (bc_session_get_game (model.session), old);

  bc_session_end_review (model.session);
  apply (&model, "D");
  bc_session_review (model.session, old);
  quit (&model);

  model = launch ();
  g_assert_cmpstr (bc_session_get_game (model.session)->log->str, ==, "UD");
  g_assert_cmpuint (count_played (&model), ==, 0);
  quit (&model);
}

static void
test_crossed_daily_is_shown_once_the_history_has_loaded (void)
{
  BcSetup daily = bc_setup_for_day (bc_day_from_string ("2026-12-25"));
  Model model = launch ();

  play (&model, daily, "UUDDUUDUUDUU");
  quit (&model);

  model = launch_without_reading ();
  g_assert_false (bc_session_review_daily (model.session, &daily));
  bc_session_begin (model.session, &daily);
  bc_history_store_update (model.history);
  settle (&model);

  g_assert_cmpint (bc_session_get_game (model.session)->phase, ==, BC_PHASE_WON);
  g_assert_false (bc_session_has_game_aside (model.session));
  g_assert_cmpuint (count_played (&model), ==, 1);
  quit (&model);
}

static void
test_crossed_daily_is_shown_beside_a_resumed_game (void)
{
  BcSetup daily = bc_setup_for_day (bc_day_from_string ("2026-12-25"));
  Model model = launch ();

  play (&model, daily, "UUDDUUDUUDUU");
  play (&model, test_setup ("UDD"), "U");
  quit (&model);

  model = launch_without_reading ();
  g_assert_false (bc_session_review_daily (model.session, &daily));
  bc_history_store_update (model.history);
  settle (&model);

  g_assert_cmpint (bc_session_get_game (model.session)->phase, ==, BC_PHASE_WON);
  g_assert_true (bc_session_has_game_aside (model.session));
  quit (&model);
}

static void
test_resuming_applies_no_command (void)
{
  Model model = launch ();

  play (&model, test_setup ("UDD"), "UU");
  quit (&model);

  model = launch ();
  g_assert_cmpstr (model.events->str, ==, "g");
  g_assert_cmpstr (bc_session_get_game (model.session)->log->str, ==, "UU");
  quit (&model);
}

static void
test_aid_follows_the_settings_and_marks_the_game (void)
{
  g_auto (Model) model = launch ();

  play (&model, test_setup ("UDD"), "U");
  g_object_set (model.session, "aid", TRUE, NULL);
  g_assert_true (g_settings_get_boolean (model.settings, "aid"));
  g_settings_set_boolean (model.settings, "aid", FALSE);
  g_assert_false (bc_session_get_aid (model.session));
  g_assert_true (bc_session_get_game (model.session)->aided);
}

static void
test_record_is_known_at_the_last_step (void)
{
  g_auto (Model) model = launch ();

  play (&model, test_setup ("UDD"), "DRDRUDD");
  g_assert_false (is_new_record (&model));
  play (&model, test_setup ("UDD"), "UDD");
  g_assert_true (is_new_record (&model));

  /* No task has reported yet, and each that does must leave the count as it is. */
  while (bc_history_store_is_busy (model.history))
    {
      g_main_context_iteration (NULL, TRUE);
      g_assert_cmpuint (count_played (&model), ==, 2);
      g_assert_true (is_new_record (&model));
    }

  bc_session_begin (model.session, NULL);
  g_assert_false (is_new_record (&model));
}

static void
test_history_has_three_states (void)
{
  g_auto (Model) model = launch_without_reading ();

  g_assert_cmpint (bc_history_store_get_state (model.history), ==, BC_HISTORY_LOADING);

  store_put ("history.txt", "bridge-crossing history 4\n");
  play (&model, test_setup ("UDD"), "DRDRUDD");
  play (&model, test_setup ("UDD"), "UDD");
  settle (&model);
  g_assert_cmpint (bc_history_store_get_state (model.history), ==, BC_HISTORY_FAILED);
  g_assert_error (bc_history_store_get_error (model.history), BC_ERROR, BC_ERROR_NEWER);
  g_assert_cmpuint (count_errors (&model, BC_ERROR_NEWER), ==, 1);
  g_assert_false (is_new_record (&model));

  store_put ("history.txt", "");
  bc_history_store_update (model.history);
  settle (&model);
  g_assert_cmpint (bc_history_store_get_state (model.history), ==, BC_HISTORY_READY);
  store_assert_history (2, 0);
}

static void
test_each_storage_error_is_told (void)
{
  Model model;

  store_put ("game-1.txt", "junk");
  store_put ("game-2.txt", "bridge-crossing game 4\n");
  model = launch ();
  g_assert_cmpuint (count_errors (&model, BC_ERROR_DAMAGED), ==, 1);
  g_assert_cmpuint (count_errors (&model, BC_ERROR_NEWER), ==, 1);
  quit (&model);
}

static void
play_on_a_full_disk (Model *model, BcSetup setup, const char *commands)
{
  store_limit_files (0);
  play (model, setup, commands);
  settle (model);
  store_limit_files (NO_LIMIT);
}

static void
test_unsaved_win_counts_and_is_stored_at_closing (void)
{
  Model model = launch ();

  play_on_a_full_disk (&model, test_setup ("UDD"), "UDD");
  g_assert_cmpuint (count_errors (&model, BC_ERROR_WRITE), ==, 1);
  g_assert_cmpuint (count_played (&model), ==, 1);
  g_assert_cmpuint (store_count_files (), ==, 0);

  quit (&model);
  store_assert_history (1, 0);
  g_assert_cmpuint (store_count_files (), ==, 1);
}

static void
test_unsaved_games_are_stored_with_no_move_at_all (void)
{
  g_auto (Model) model = launch ();

  play_on_a_full_disk (&model, test_setup ("UDD"), "UDD");
  play_on_a_full_disk (&model, test_setup ("UDD"), "U");
  while (store_count_files () < 2 || bc_history_store_is_busy (model.history))
    g_main_context_iteration (NULL, TRUE);
  store_assert_history (1, 0);

  /* The disk has recovered, so its next failure is news. */
  apply (&model, "D");
  play_on_a_full_disk (&model, test_setup ("UDD"), "U");
  g_assert_cmpuint (count_errors (&model, BC_ERROR_WRITE), ==, 2);
}

static void
test_replaced_history_gets_this_windows_games_back (void)
{
  g_autofree char *older = test_read_data (FIXTURE_HISTORY);
  Model model = launch ();

  play (&model, test_setup ("UDD"), "UDD");
  settle (&model);
  store_put ("history.txt", older);
  quit (&model);
  store_assert_history (7, 0);
}

static void
test_another_process_can_clear_the_history (void)
{
  g_autoptr (BcHistory) other = bc_history_new (store_path (NULL));
  Model model = launch ();

  play (&model, test_setup ("UDD"), "UDD");
  settle (&model);
  g_assert_true (bc_history_clear (other, NULL));
  quit (&model);
  store_assert_history (0, 0);
}

static void
test_clearing_takes_waiting_games_too (void)
{
  Model model = launch ();

  play_on_a_full_disk (&model, test_setup ("UDD"), "UDD");
  bc_session_clear_history (model.session);
  play (&model, test_setup ("UDD"), "DQ");
  quit (&model);
  store_assert_history (1, 0);
}

/* Leaves a slow best of 12 steps for a daily to beat, and gives today's path. */
static char *
prepare_for_daily (Model *model)
{
  play (model, test_setup ("UUUUUUUUUUUU"), "DRDRDRDRUUUUUUUUUUUU");
  settle (model);
  return bc_bridge_to_string (bc_setup_for_day (bc_day_today ()).bridge);
}

static void
test_todays_code_is_the_daily_bridge (void)
{
  g_auto (Model) model = launch ();
  g_autofree char *path = prepare_for_daily (&model);
  BcSetup today = bc_setup_for_day (bc_day_today ());
  BcDailyState daily;
  guint streak;

  play (&model, bc_setup_for_bridge (today.bridge, BC_ORIGIN_CODE),
        path[0] == 'U' ? "DRDR" : "URUR");
  apply (&model, path);
  g_object_get (bc_session_get_progress (model.session), "daily", &daily, "streak", &streak, NULL);
  g_assert_cmpint (daily, ==, BC_DAILY_WAITING); /* the puzzle has its own bridge */
  g_assert_cmpuint (streak, ==, 1);
  g_assert_true (is_new_record (&model));

  play (&model, today, path);
  settle (&model);
  g_assert_false (is_new_record (&model));
}

static void
test_unsaved_daily_cannot_be_replayed_for_a_record (void)
{
  g_auto (Model) model = launch ();
  g_autofree char *path = prepare_for_daily (&model);
  BcSetup today = bc_setup_for_day (bc_day_today ());

  play_on_a_full_disk (&model, today, path[0] == 'U' ? "DQ" : "UQ");
  play (&model, today, path);
  g_assert_false (is_new_record (&model));
  settle (&model);
  g_assert_false (is_new_record (&model));
  store_assert_history (3, 0);
}

static BcSetup
in_way (BcSetup setup, BcWay way)
{
  setup.way = way;
  return setup;
}

static void
test_a_hint_counts_once_and_apart_from_the_aid (void)
{
  Model model = launch ();
  const guint counts[] = { 1, 1, 1, 2, 2, 2, 2, 2 }; /* at last, nothing is left to count */

  play (&model, bc_setup_for_level (1), "");
  for (gsize i = 0; i < G_N_ELEMENTS (counts); i++)
    {
      bc_session_help (model.session);
      g_assert_cmpuint (bc_session_get_game (model.session)->hints, ==, counts[i]);
    }
  quit (&model);

  model = launch ();
  g_assert_cmpuint (bc_session_get_game (model.session)->hints, ==, 2);
  g_assert_false (bc_session_get_game (model.session)->aided);
  quit (&model);
}

static void
test_a_mark_or_a_hint_begins_a_game (void)
{
  const BcSetup puzzle = in_way (test_setup ("UDD"), BC_WAY_LOGIC);
  g_auto (Model) model = launch ();

  play (&model, puzzle, "");
  play (&model, puzzle, "");
  g_assert_cmpuint (count_played (&model), ==, 0);

  bc_session_pencil (model.session, 1, BC_PANE_UPPER, FALSE);
  bc_session_pencil (model.session, 1, BC_PANE_UPPER, FALSE);
  play (&model, puzzle, "");
  bc_session_help (model.session);
  bc_session_begin (model.session, NULL);
  settle (&model);
  store_assert_history (2, 0);
}

static void
test_asking_for_the_game_in_progress_carries_it_on (void)
{
  const BcSetup classic = test_setup ("UDD");
  const BcSetup logic = in_way (classic, BC_WAY_LOGIC);
  BcSetup other = test_setup ("UDU");
  BcSetup challenge = logic;
  Model model = launch ();

  challenge.is_challenge = TRUE;
  challenge.rival = (BcScore){ TRUE, 2, 41000, 3, .had_help = TRUE };

  play (&model, classic, "");
  g_assert_false (bc_session_carry_on (model.session, &logic));
  apply (&model, "U");
  g_assert_true (bc_session_carry_on (model.session, &logic));
  g_assert_false (bc_session_carry_on (model.session, &challenge));
  g_assert_false (bc_session_carry_on (model.session, &other));

  play (&model, logic, "");
  g_assert_true (bc_session_carry_on (model.session, &logic));
  g_assert_true (bc_session_carry_on (model.session, &classic));
  apply (&model, "U");
  g_assert_true (bc_session_carry_on (model.session, &challenge));
  quit (&model);

  model = launch ();
  g_assert_cmpstr (bc_session_get_game (model.session)->log->str, ==, "U");
  g_assert_true (bc_session_get_game (model.session)->setup.is_challenge);
  test_assert_same_score (bc_session_get_game (model.session)->setup.rival, challenge.rival);
  quit (&model);
}

/* Today's bridge was opened yesterday, as a day's or by its code. */
static void
test_a_game_has_the_day_on_which_it_began (void)
{
  g_autofree char *path = bc_bridge_to_string (bc_setup_for_day (bc_day_today ()).bridge);

  for (int begun_yesterday = 0; begun_yesterday <= 1; begun_yesterday++)
    for (BcOrigin origin = BC_ORIGIN_CODE; origin <= BC_ORIGIN_DAILY; origin++)
      {
        g_autoptr (GString) text = g_string_new (NULL);
        BcSetup setup = in_way (test_setup (path), BC_WAY_LOGIC);
        Model model;

        setup.origin = origin;
        setup.daily = origin == BC_ORIGIN_DAILY ? bc_day_today () : BC_NO_DAY;
        setup.begun = bc_day_today () - 1;
        bc_save_append_start (text, &setup);
        store_put ("game-1.txt", g_string_append (text, begun_yesterday ? "5 H\n" : "5\n")->str);
        store_put ("history.txt", "");

        model = launch ();
        bc_session_pencil (model.session, 0, BC_PANE_UPPER, FALSE);
        quit (&model);

        model = launch ();
        apply (&model, path);
        g_assert_cmpuint (
            bc_records_get_streak (bc_history_store_get_records (model.history), bc_day_today ()),
            ==, !begun_yesterday);
        quit (&model);
      }
}

static void
test_an_older_game_goes_on_in_this_version (void)
{
  g_autofree char *old = test_read_data ("format-2/game-00c0ffee00000002.txt");
  g_autofree char *now = NULL;
  Model model;

  store_put ("game-1.txt", old);
  model = launch ();
  bc_session_help (model.session);
  quit (&model);

  now = store_get ("game-1.txt");
  g_assert_true (g_str_has_prefix (now, "bridge-crossing game 3\n"));
  model = launch ();
  g_assert_cmpstr (bc_session_get_game (model.session)->log->str, ==, "UUR");
  g_assert_cmphex (bc_session_get_game (model.session)->pencil.marks.firm.steps, ==, 0x12);
  quit (&model);
}

static void
test_a_level_waits_on_the_shelf_until_it_is_opened (void)
{
  g_autofree char *shelved = test_read_data ("format-3/game-00c0ffee00000005.txt");
  Model model;

  store_put ("game-5.txt", shelved);
  model = launch ();
  g_assert_null (bc_session_get_game (model.session));

  play (&model, bc_setup_for_level (1), "U");
  play (&model, bc_setup_for_level (9), "U");
  g_assert_cmpstr (bc_session_get_game (model.session)->log->str, ==, "UU");
  g_assert_cmpint (bc_session_get_game (model.session)->time_ms, >=, 2000);
  assert_takes_string (test_describe_marks (bc_session_get_game (model.session)), "--D---");
  quit (&model);

  model = launch ();
  g_assert_cmpuint (bc_session_get_game (model.session)->setup.level, ==, 9);
  play (&model, test_setup ("UUU"), "UUU");
  play (&model, bc_setup_for_level (1), "UDD");
  g_assert_cmpint (bc_session_get_game (model.session)->phase, ==, BC_PHASE_WON);
  g_assert_cmpuint (count_played (&model), ==, 2);
  quit (&model);
}

static void
test_the_shelf_outlasts_a_folder_that_cannot_be_written (void)
{
  g_autofree char *folder = g_strdup (store_path (NULL));
  Model model = launch ();

  g_assert_true (g_file_set_contents (folder, "in the way", -1, NULL));
  play (&model, bc_setup_for_level (1), "U");
  play (&model, bc_setup_for_level (2), "D");
  play (&model, bc_setup_for_level (1), "U");
  g_assert_cmpstr (bc_session_get_game (model.session)->log->str, ==, "UU");

  settle (&model);
  g_assert_no_errno (remove (folder));
  quit (&model);

  model = launch ();
  play (&model, bc_setup_for_level (2), "");
  g_assert_cmpstr (bc_session_get_game (model.session)->log->str, ==, "D");
  quit (&model);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  test_add ("/session/commands-are-told-after-the-game-changes",
            test_commands_are_told_after_the_game_changes);
  test_add ("/session/review-sets-the-game-aside", test_review_sets_the_game_aside);
  test_add ("/session/crossed-daily-is-shown-once-the-history-has-loaded",
            test_crossed_daily_is_shown_once_the_history_has_loaded);
  test_add ("/session/crossed-daily-is-shown-beside-a-resumed-game",
            test_crossed_daily_is_shown_beside_a_resumed_game);
  test_add ("/session/resuming-applies-no-command", test_resuming_applies_no_command);
  test_add ("/session/aid-follows-the-settings-and-marks-the-game",
            test_aid_follows_the_settings_and_marks_the_game);
  test_add ("/session/record-is-known-at-the-last-step", test_record_is_known_at_the_last_step);
  test_add ("/session/history-has-three-states", test_history_has_three_states);
  test_add ("/session/each-storage-error-is-told", test_each_storage_error_is_told);
  test_add ("/session/unsaved-win-counts-and-is-stored-at-closing",
            test_unsaved_win_counts_and_is_stored_at_closing);
  test_add ("/session/unsaved-games-are-stored-with-no-move-at-all",
            test_unsaved_games_are_stored_with_no_move_at_all);
  test_add ("/session/replaced-history-gets-this-windows-games-back",
            test_replaced_history_gets_this_windows_games_back);
  test_add ("/session/another-process-can-clear-the-history",
            test_another_process_can_clear_the_history);
  test_add ("/session/clearing-takes-waiting-games-too", test_clearing_takes_waiting_games_too);
  test_add ("/session/todays-code-is-the-daily-bridge", test_todays_code_is_the_daily_bridge);
  test_add ("/session/unsaved-daily-cannot-be-replayed-for-a-record",
            test_unsaved_daily_cannot_be_replayed_for_a_record);
  test_add ("/session/a-hint-counts-once-and-apart-from-the-aid",
            test_a_hint_counts_once_and_apart_from_the_aid);
  test_add ("/session/a-mark-or-a-hint-begins-a-game", test_a_mark_or_a_hint_begins_a_game);
  test_add ("/session/asking-for-the-game-in-progress-carries-it-on",
            test_asking_for_the_game_in_progress_carries_it_on);
  test_add ("/session/a-game-has-the-day-on-which-it-began",
            test_a_game_has_the_day_on_which_it_began);
  test_add ("/session/an-older-game-goes-on-in-this-version",
            test_an_older_game_goes_on_in_this_version);
  test_add ("/session/a-level-waits-on-the-shelf-until-it-is-opened",
            test_a_level_waits_on_the_shelf_until_it_is_opened);
  test_add ("/session/the-shelf-outlasts-a-folder-that-cannot-be-written",
            test_the_shelf_outlasts_a_folder_that_cannot_be_written);

  return test_run ();
}
