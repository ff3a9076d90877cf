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
  GString *events; /* an event's letter, g for "opened", or ! and the code of an error */
} Model;

static void
on_applied (GString *events, BcEventKind command)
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
  g_signal_connect_swapped (model.session, "applied", G_CALLBACK (on_applied), model.events);
  g_signal_connect_swapped (model.session, "opened", G_CALLBACK (on_game), model.events);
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
    bc_session_apply (model->session, (BcEvent){ (BcEventKind) *command });
}

static void
play (Model *model, BcSetup setup, const char *commands)
{
  bc_session_request (model->session, TEST_INSIST (setup));
  apply (model, commands);
}

static BcOpening
ask_for (Model *model, BcSetup setup)
{
  return bc_session_request (model->session, &(BcRequest){ setup });
}

static const BcGame *
get_game (Model *model)
{
  return bc_session_get_game (model->session);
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
test_events_are_told_apart_from_games (void)
{
  g_auto (Model) model = launch ();

  g_assert_false (bc_session_can_apply (model.session, BC_EVENT_UP));
  play (&model, test_setup ("UDD"), "RUUDR");
  g_assert_cmpstr (model.events->str, ==, "ggUUR");
  g_assert_true (bc_session_can_apply (model.session, BC_EVENT_UP));
  g_assert_false (bc_session_can_apply (model.session, BC_EVENT_QUIT));
}

static void
test_review_pauses_the_game (void)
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
  g_assert_cmpstr (test_commands (bc_session_get_game (model.session)), ==, "UD");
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
  g_assert_cmpint (ask_for (&model, daily), ==, BC_OPENS_NEW);
  bc_history_store_update (model.history);
  settle (&model);

  g_assert_cmpint (bc_session_get_game (model.session)->phase, ==, BC_PHASE_WON);
  g_assert_false (bc_session_is_paused (model.session));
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
  g_assert_cmpint (ask_for (&model, daily), ==, BC_OPENS_NOTHING);
  bc_history_store_update (model.history);
  settle (&model);

  g_assert_cmpint (bc_session_get_game (model.session)->phase, ==, BC_PHASE_WON);
  g_assert_true (bc_session_is_paused (model.session));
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
  g_assert_cmpstr (test_commands (bc_session_get_game (model.session)), ==, "UU");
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

  bc_session_request (model.session, &(BcRequest){ .is_confirmed = TRUE });
  g_assert_false (is_new_record (&model));
}

static void
test_history_has_three_states (void)
{
  g_auto (Model) model = launch_without_reading ();

  g_assert_cmpint (bc_history_store_get_state (model.history), ==, BC_HISTORY_LOADING);

  store_put ("history.txt", "bridge-crossing history 5\n");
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
  store_put ("game-2.txt", "bridge-crossing game 5\n");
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
  const BcRecords *records;

  play (&model, bc_setup_for_bridge (today.bridge, BC_ORIGIN_CODE),
        path[0] == 'U' ? "DRDR" : "URUR");
  apply (&model, path);
  records = bc_progress_get_records (bc_session_get_progress (model.session));
  g_assert_null (bc_records_get_daily_crossing (records, BC_ORIGIN_PUZZLE, today.daily));
  g_assert_cmpuint (bc_records_get_streak (records, today.daily), ==, 1);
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
      bc_session_hint (model.session);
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

  bc_session_apply (model.session,
                    test_click (bc_session_get_game (model.session), 1, BC_PANE_UPPER));
  bc_session_apply (model.session,
                    test_click (bc_session_get_game (model.session), 1, BC_PANE_UPPER));
  play (&model, puzzle, "");
  bc_session_hint (model.session);
  bc_session_request (model.session, &(BcRequest){ .is_confirmed = TRUE });
  settle (&model);
  store_assert_history (2, 0);
}

static BcSetup
as_challenge (BcSetup setup)
{
  setup.origin = setup.level > 0 ? setup.origin : BC_ORIGIN_CODE;
  setup.is_challenge = TRUE;
  setup.rival = (BcScore){ TRUE, 2, 41000, 3, .had_help = TRUE };
  return setup;
}

static void
test_a_game_that_goes_on_takes_the_challenge (void)
{
  const BcSetup challenge = as_challenge (bc_setup_for_level (1));

  for (int is_set_aside = 0; is_set_aside <= 1; is_set_aside++)
    {
      Model model = launch ();

      play (&model, bc_setup_for_level (1), "U");
      if (is_set_aside)
        ask_for (&model, (BcSetup){ 0 });
      ask_for (&model, challenge);
      quit (&model);

      model = launch ();
      g_assert_cmpstr (test_commands (get_game (&model)), ==, "U");
      g_assert_true (get_game (&model)->setup.is_challenge);
      test_assert_same_score (get_game (&model)->setup.rival, challenge.rival);
      apply (&model, "UDD");
      quit (&model);
    }
}

static void
test_a_challenge_that_is_put_off_waits (void)
{
  const BcSetup challenge = as_challenge (in_way (test_setup ("UDD"), BC_WAY_LOGIC));
  g_auto (Model) model = launch ();

  play (&model, test_setup ("UDD"), "U");
  g_assert_cmpint (ask_for (&model, challenge), ==, BC_OPENS_NOTHING);
  apply (&model, "DD");
  g_assert_cmpint (ask_for (&model, *bc_session_get_deferred (model.session)), ==, BC_OPENS_NEW);
  test_assert_same_score (get_game (&model)->setup.rival, challenge.rival);
  g_assert_null (bc_session_get_deferred (model.session));
}

/* However slow the machine, the clock can then show no more than the time outside the pause. */
static void
test_the_clock_stands_in_a_review_and_under_the_veil (void)
{
  g_autoptr (BcGame) old = test_play ("DDD", "DDD");
  g_auto (Model) model = launch ();
  gint64 began = g_get_monotonic_time ();

  play (&model, test_setup ("UDD"), "");
  bc_session_review (model.session, old);
  g_usleep (50000);
  bc_session_end_review (model.session);
  g_object_set (model.session, "veiled", TRUE, NULL);
  g_usleep (50000);
  g_object_set (model.session, "veiled", FALSE, NULL);
  g_usleep (20000);
  apply (&model, "U");

  g_assert_cmpint (get_game (&model)->time_ms, >=, 19);
  g_assert_cmpint (get_game (&model)->time_ms, <=, (g_get_monotonic_time () - began) / 1000 - 95);

  g_object_set (model.session, "veiled", TRUE, NULL);
  g_assert_true (bc_session_is_veiled (model.session));
  apply (&model, "DD");
  g_assert_false (bc_session_is_veiled (model.session));
}

static void
test_a_hint_is_paid_for_once_across_a_restart (void)
{
  for (int i = 0; i < 2; i++)
    {
      g_auto (Model) model = launch ();

      ask_for (&model, bc_setup_for_level (3));
      bc_session_hint (model.session);
      g_assert_cmpuint (get_game (&model)->hints, ==, 1);
    }
}

/* The game that was opened first ends last. */
static void
test_a_game_that_was_set_aside_counts_when_it_ends (void)
{
  g_autofree char *older = test_read_data ("format-3/game-00c0ffee00000005.txt");
  BcSetup level = bc_setup_for_level (9);
  const BcRecords *records;
  Model model;

  store_put ("game-5.txt", older);
  store_put (
      "history.txt",
      "begun=2026-12-28 mode=logic players=1 origin=level daily=- bridge=UUDDUD level=9 moment=1798450000 id=0000000000000001 aid=no ms=1 commands=UUDDUD\n");
  model = launch ();
  play (&model, test_setup ("UUU"), "UUU");
  play (&model, as_challenge (level), "UDDUD");
  quit (&model);

  model = launch ();
  records = bc_history_store_get_records (model.history);
  g_assert_cmphex (records->recent[2].game->setup.id, ==, 0xC0FFEE00000005);
  g_assert_true (records->recent[2].is_replay);
  quit (&model);
}

static void
test_a_replay_of_a_crossed_daily_resumes (void)
{
  BcSetup today = bc_setup_for_daily_puzzle (bc_day_today ());
  g_autofree char *path = bc_bridge_to_string (today.bridge);
  g_auto (Model) model = launch ();

  play (&model, today, path);
  path[1] = '\0';
  play (&model, today, path);
  ask_for (&model, (BcSetup){ 0 });
  g_assert_cmpint (ask_for (&model, today), ==, BC_OPENS_WAITING);
  g_assert_cmpstr (test_commands (get_game (&model)), ==, path);
}

static void
test_clearing_takes_games_that_are_set_aside (void)
{
  g_auto (Model) model = launch ();

  play (&model, bc_setup_for_level (1), "U");
  play (&model, bc_setup_for_level (2), "D");
  settle (&model);
  bc_session_clear_history (model.session);
  settle (&model);

  g_assert_cmpint (ask_for (&model, bc_setup_for_level (1)), ==, BC_OPENS_NEW);
  g_assert_cmpint (ask_for (&model, bc_setup_for_level (2)), ==, BC_OPENS_WAITING);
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
        setup.opened.day = bc_day_today () - 1;
        bc_save_append_start (text, &setup);
        store_put ("game-1.txt", g_string_append (text, begun_yesterday ? "5 H\n" : "5\n")->str);
        store_put ("history.txt", "");

        model = launch ();
        bc_session_apply (model.session,
                          test_click (bc_session_get_game (model.session), 0, BC_PANE_UPPER));
        quit (&model);

        model = launch ();
        apply (&model, path);
        g_assert_cmpuint (get_game (&model)->begun, ==, bc_day_today () - begun_yesterday);
        g_assert_cmpuint (
            bc_records_get_streak (bc_history_store_get_records (model.history), bc_day_today ()),
            ==, 1);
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
  bc_session_hint (model.session);
  quit (&model);

  now = store_get ("game-1.txt");
  g_assert_true (g_str_has_prefix (now, "bridge-crossing game 4\n"));
  model = launch ();
  g_assert_cmpstr (test_commands (bc_session_get_game (model.session)), ==, "UUR");
  g_assert_cmphex (bc_session_get_game (model.session)->pencil.marks.firm.sides.steps, ==, 0x12);
  quit (&model);
}

static void
test_a_level_is_set_aside_until_it_is_opened (void)
{
  g_autofree char *older = test_read_data ("format-3/game-00c0ffee00000005.txt");
  Model model;

  store_put ("game-5.txt", older);
  model = launch ();
  g_assert_null (bc_session_get_game (model.session));

  play (&model, bc_setup_for_level (1), "U");
  play (&model, bc_setup_for_level (9), "U");
  g_assert_cmpstr (test_commands (bc_session_get_game (model.session)), ==, "UU");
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
test_progress_knows_what_is_begun (void)
{
  const BcDay day = bc_day_from_string ("2026-12-21");
  Model model = launch ();
  BcProgress *progress = bc_session_get_progress (model.session);

  play (&model, bc_setup_for_level (1), "");
  g_assert_false (bc_progress_is_level_begun (progress, 1));
  apply (&model, "U");
  g_assert_true (bc_progress_is_level_begun (progress, 1));
  play (&model, bc_setup_for_level (2), "");
  play (&model, bc_setup_for_daily_puzzle (day), "U");
  ask_for (&model, (BcSetup){ 0 });
  g_assert_true (bc_progress_is_day_begun (progress, day));
  quit (&model);

  model = launch ();
  progress = bc_session_get_progress (model.session);
  g_assert_true (bc_progress_is_level_begun (progress, 1));
  g_assert_false (bc_progress_is_level_begun (progress, 2));
  g_assert_false (bc_progress_is_day_begun (progress, day + 1));

  play (&model, bc_setup_for_level (1), "UDD");
  g_assert_false (bc_progress_is_level_begun (progress, 1));
  g_assert_true (bc_progress_is_day_begun (progress, day));
  bc_session_clear_history (model.session);
  g_assert_false (bc_progress_is_day_begun (progress, day));
  quit (&model);
}

static void
test_what_is_set_aside_outlasts_a_folder_that_cannot_be_written (void)
{
  g_autofree char *folder = g_strdup (store_path (NULL));
  Model model = launch ();

  g_assert_true (g_file_set_contents (folder, "in the way", -1, NULL));
  play (&model, bc_setup_for_level (1), "U");
  play (&model, bc_setup_for_level (2), "D");
  play (&model, bc_setup_for_level (1), "U");
  g_assert_cmpstr (test_commands (bc_session_get_game (model.session)), ==, "UU");

  settle (&model);
  g_assert_no_errno (remove (folder));
  quit (&model);

  model = launch ();
  play (&model, bc_setup_for_level (2), "");
  g_assert_cmpstr (test_commands (bc_session_get_game (model.session)), ==, "D");
  quit (&model);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  test_add ("/session/events-are-told-apart-from-games", test_events_are_told_apart_from_games);
  test_add ("/session/review-pauses-the-game", test_review_pauses_the_game);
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
  test_add ("/session/a-game-that-goes-on-takes-the-challenge",
            test_a_game_that_goes_on_takes_the_challenge);
  test_add ("/session/a-challenge-that-is-put-off-waits", test_a_challenge_that_is_put_off_waits);
  test_add ("/session/the-clock-stands-in-a-review-and-under-the-veil",
            test_the_clock_stands_in_a_review_and_under_the_veil);
  test_add ("/session/a-hint-is-paid-for-once-across-a-restart",
            test_a_hint_is_paid_for_once_across_a_restart);
  test_add ("/session/a-game-that-was-set-aside-counts-when-it-ends",
            test_a_game_that_was_set_aside_counts_when_it_ends);
  test_add ("/session/a-replay-of-a-crossed-daily-resumes",
            test_a_replay_of_a_crossed_daily_resumes);
  test_add ("/session/clearing-takes-games-that-are-set-aside",
            test_clearing_takes_games_that_are_set_aside);
  test_add ("/session/a-game-has-the-day-on-which-it-began",
            test_a_game_has_the_day_on_which_it_began);
  test_add ("/session/an-older-game-goes-on-in-this-version",
            test_an_older_game_goes_on_in_this_version);
  test_add ("/session/a-level-is-set-aside-until-it-is-opened",
            test_a_level_is_set_aside_until_it_is_opened);
  test_add ("/session/progress-knows-what-is-begun", test_progress_knows_what_is_begun);
  test_add ("/session/what-is-set-aside-outlasts-a-folder-that-cannot-be-written",
            test_what_is_set_aside_outlasts_a_folder_that_cannot_be_written);

  return test_run ();
}
