/* The terminal program, as a process. */

#include "core/game/daily.h"
#include "support.h"

#include <gio/gio.h>

typedef struct
{
  char *out;
  char *err;
  int status;
} Run;

static void
run_clear (Run *run)
{
  g_free (run->out);
  g_free (run->err);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Run, run_clear)

/* Runs a shell command, in which $CLI is the program. */
static Run G_GNUC_PRINTF (1, 2) shell (const char *format, ...)
{
  g_autoptr (GSubprocess) process = NULL;
  g_autofree char *script = NULL;
  va_list args;
  Run run = { 0 };

  va_start (args, format);
  script = g_strdup_vprintf (format, args);
  va_end (args);

  process = g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_PIPE, NULL,
                              "bash", "-c", script, NULL);
  g_assert_true (g_subprocess_communicate_utf8 (process, NULL, NULL, &run.out, &run.err, NULL));
  run.status = g_subprocess_get_exit_status (process);
  return run;
}

#define KOREAN "LOCPATH=$TEST_LOCALES LC_ALL=ko_KR.UTF-8 "

static char *
replace (const char *pattern, const char *text, const char *replacement)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_MULTILINE, 0, NULL);

  return g_regex_replace (regex, text, -1, 0, replacement, 0, NULL);
}

static void
test_korean_screens (void)
{
  const char *names[] = { "screen-win.ko.txt", "screen-quit.ko.txt" };

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autofree char *screen = test_read_data (names[i]);
      g_autofree char *typed = replace ("^(?![3UDRQ]$).*\n", screen, "");
      g_auto (Run) run = shell ("printf '%s' | " KOREAN "\"$CLI\" --numbers=100", typed);

      assert_takes_string (replace ("^[3UDRQ]\n", screen, ""), run.out);
      g_assert_cmpstr (run.err, ==, "");
      g_assert_cmpint (run.status, ==, 0);
    }
}

static void
test_logic_only_adds_its_clues (void)
{
  const char *bridges[][2] = { { "3\\n", "--numbers=100" }, { "", "--code=SMBD-A1CZ" } };

  for (gsize i = 0; i < G_N_ELEMENTS (bridges); i++)
    {
      g_auto (Run) plain =
          shell ("printf '%sU\\nD\\nD' | \"$CLI\" %s", bridges[i][0], bridges[i][1]);
      g_auto (Run) logic =
          shell ("printf '%sU\\nD\\nD' | \"$CLI\" --logic %s", bridges[i][0], bridges[i][1]);
      g_autoptr (GString) expected = g_string_new (plain.out);

      g_string_replace (
          expected, "Choose",
          "Steps 1 to 3, upper panes that hold: 1\nSteps 2 and 3: same side\n\nChoose", 1);
      g_assert_cmpstr (logic.out, ==, expected->str);
      g_assert_cmpint (logic.status, ==, 0);
    }
}

static void
play_recorded_game (GStrv field)
{
  g_autofree char *typed = replace ("\"([^\"]*)\",?", field[2], "\\1\n");
  g_autofree char *ending = g_strdup_printf (
      "\n최종 게임 결과\n%s\n%s\n\n게임 성공 여부: %s\n총 시도한 횟수: %s\n", field[3], field[4],
      g_str_equal (field[5], "true") ? "성공" : "실패", field[6]);
  g_auto (Run) run = shell ("printf '%s' | " KOREAN "\"$CLI\" --numbers=%s", typed,
                            g_strdelimit (g_strdelimit (field[1], "U", '1'), "D", '0'));

  g_assert_true (g_str_has_suffix (run.out, ending));
  g_assert_cmpint (run.status, ==, 0);
}

static void
test_recorded_games (void)
{
  g_autofree char *text = test_read_data ("games.jsonl");
  g_auto (GStrv) lines = g_strsplit (g_strchomp (text), "\n", -1);

  g_assert_cmpuint (g_strv_length (lines), ==, 20);
  for (GStrv line = lines; *line != NULL; line++)
    {
      g_auto (GStrv) fields = g_regex_split_simple (
          "\"bridge\":\"(.*)\",\"input\":\\[(.*)\\],\"upper\":\"(.*)\",\"lower\":\"(.*)\","
          "\"success\":(.*),\"attempts\":(\\d+)",
          *line, 0, 0);

      g_assert_cmpuint (g_strv_length (fields), ==, 8);
      play_recorded_game (fields);
    }
}

static void
test_errors_ask_again (void)
{
  g_auto (Run) run =
      shell ("printf '\\na\\n21\\n3\\nu\\nD\\nQ' | " KOREAN "\"$CLI\" --numbers=100");

  g_assert_true (g_str_has_prefix (run.out,
                                   "다리 건너기 게임을 시작합니다.\n\n"
                                   "다리의 길이를 입력해주세요.\n"
                                   "[ERROR] 값이 비어있습니다. 다시 입력해주세요.\n"
                                   "다리의 길이를 입력해주세요.\n"
                                   "[ERROR] 숫자가 아닙니다. 3부터 20 사이의 숫자를 입력해주세요.\n"
                                   "다리의 길이를 입력해주세요.\n"
                                   "[ERROR] 다리 길이는 3부터 20 사이의 숫자여야 합니다.\n"
                                   "다리의 길이를 입력해주세요.\n\n"
                                   "이동할 칸을 선택해주세요. (위: U, 아래: D)\n"
                                   "[ERROR] 알 수 없는 값입니다. 다시 입력해주세요. (소문자 불가)\n"
                                   "이동할 칸을 선택해주세요. (위: U, 아래: D)\n[   ]\n[ X ]\n"));
  g_assert_cmpint (run.status, ==, 0);
}

static void
test_failures_have_a_message_and_a_status (void)
{
  static const struct
  {
    const char *script;
    int status;
  } cases[] = {
    { "\"$CLI\" </dev/null", 1 },
    { "printf '3\\nU\\n' | \"$CLI\" --numbers=100", 1 },
    { "printf '3\\nD\\nQ\\n' | \"$CLI\" --numbers=100 >/dev/full", 1 },
    { "\"$CLI\" --version >/dev/full", 1 },
    { "yes 2>/dev/null | \"$CLI\" | true; exit ${PIPESTATUS[1]}", 1 },
    { "\"$CLI\" --numbers=2", 2 },
    { "\"$CLI\" --code=SMBD-A1CY", 2 },
    { "\"$WINDOW\" --daily=soon", 2 },
    { "env -u DISPLAY GDK_BACKEND=x11 DBUS_SESSION_BUS_ADDRESS=disabled: \"$WINDOW\"", 1 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_auto (Run) run = shell ("%s", cases[i].script);

      g_test_message ("%s: %s", cases[i].script, run.err);
      g_assert_true (g_str_has_prefix (run.err, "[ERROR] "));
      g_assert_cmpint (run.status, ==, cases[i].status);
    }
}

static void
test_version (void)
{
  g_auto (Run) run = shell ("\"$CLI\" --version && \"$WINDOW\" --version");

  g_assert_true (g_regex_match_simple ("^bridge-crossing-cli ([0-9.]+)\nbridge-crossing \\1\n$",
                                       run.out, 0, 0));
}

static void
test_questions_are_flushed (void)
{
  const char *endings[] = { "\\n", "\\r\\n", "\\r" };

  for (gsize i = 0; i < G_N_ELEMENTS (endings); i++)
    {
      g_auto (Run) run =
          shell ("coproc \"$CLI\" --numbers=100; exec <&${COPROC[0]} >&${COPROC[1]}; end=$'%s'; "
                 "while read -r -t 20 line; do case $line in "
                 "Enter*) echo -n \"3$end\" ;; Choose*) echo -n \"U$end\" ;; "
                 "Do*) echo -n \"Q$end\" ;; *ERROR*) exit 1 ;; Final*) exit 7 ;; esac; done",
                 endings[i]);

      g_assert_cmpint (run.status, ==, 7);
    }
}

/* Runs $COMMAND on a terminal of its own, in EUC-KR, and gives the screen back as UTF-8. */
#define ON_EUC_KR_TERMINAL                                                                         \
  "iconv -f UTF-8 -t EUC-KR | COMMAND=\"env LOCPATH=$TEST_LOCALES LC_ALL=ko_KR.EUC-KR $COMMAND\" " \
  "bash -c 'script -qE never -c \"$COMMAND\" /dev/null' | iconv -f EUC-KR -t UTF-8"

static void
test_terminal_gets_its_own_encoding (void)
{
  g_auto (Run) game =
      shell ("COMMAND='\"$CLI\" --numbers=100'; printf '３\\nＵ\\nU\\nQ\\n' | " ON_EUC_KR_TERMINAL);
  g_auto (Run) help = shell ("COMMAND='\"$CLI\" --help'; true | " ON_EUC_KR_TERMINAL);
  g_auto (Run) error = shell ("COMMAND='\"$WINDOW\" extra'; true | " ON_EUC_KR_TERMINAL);
  g_auto (Run) piped = shell ("LOCPATH=$TEST_LOCALES LC_ALL=ko_KR.EUC-KR \"$CLI\" </dev/null");

  g_assert_true (g_str_has_suffix (game.out, "게임 성공 여부: 실패\r\n총 시도한 횟수: 1\r\n"));
  g_assert_null (strstr (game.out, "[ERROR]"));
  g_assert_nonnull (strstr (help.out, "버전을 표시합니다"));
  g_assert_nonnull (strstr (error.out, "[ERROR] 알 수 없는 인자입니다: “extra”"));
  g_assert_true (g_str_has_prefix (piped.out, "다리 건너기 게임을 시작합니다."));
  g_assert_cmpstr (piped.err, ==, "[ERROR] 게임이 끝나기 전에 입력이 끝났습니다.\n");
}

static void
test_shared_bridges (void)
{
  g_auto (Run) code = shell ("printf 'U\\nD\\nD' | " KOREAN "\"$CLI\" --code='smbd a1cz' --share");
  g_auto (Run) daily = shell ("echo UUDDUUDUUDUU | fold -w1 | \"$CLI\" --daily=2026-12-25");

  g_assert_true (g_str_has_prefix (code.out, "다리 건너기 게임을 시작합니다.\n\n이동할 칸을"));
  g_assert_nonnull (strstr (code.out, "총 시도한 횟수: 1\n\n다리 건너기\n"));
  g_assert_true (g_str_has_suffix (code.out, "\nCode: SMBD-A1CZ\n"));
  g_assert_true (g_str_has_suffix (daily.out, "Outcome: success\nTotal attempts: 1\n"));
}

static void
test_line_limit (void)
{
  g_auto (Run) run = shell (
      "printf '%%4097s\\n%%4096s\\nD\\nQ\\n' 3 3 | \"$CLI\" --numbers=100 | grep -e ERR -e Out");

  g_assert_cmpstr (run.out, ==,
                   "[ERROR] That line is too long. Please try again.\nOutcome: failure\n");
}

static void
test_floods_fit_in_100_mb (void)
{
  static const char *const floods[][2] = {
    { "yes x | head -n 1000000; echo 3", "1000000 Total attempts: 1\n" },
    { "echo 3; yes $'D\\nR' | head -n 400000", "0 Total attempts: 200001\n" },
    { "head -c 500000000 /dev/zero; echo; echo 3", "1 Total attempts: 1\n" },
  };

#ifdef __SANITIZE_ADDRESS__
  g_test_skip ("AddressSanitizer reserves more address space than the limit");
  return;
#endif

  for (gsize i = 0; i < G_N_ELEMENTS (floods); i++)
    {
      g_auto (Run) run =
          shell ("{ %s; echo D; echo Q; } | (ulimit -v 97656; \"$CLI\" --numbers=100)"
                 "| awk '/ERROR/ { n++ } END { print n + 0, $0 }'",
                 floods[i][0]);

      g_assert_cmpstr (run.out, ==, floods[i][1]);
    }
}

static void
test_needs_only_glib_and_writes_nothing (void)
{
  g_auto (Run) libraries = shell ("ldd \"$CLI\"");
  g_auto (Run) files = shell ("export HOME=$(mktemp -d); unset ${!XDG_*}; cd; printf '3\\nD\\nQ' | "
                              "\"$CLI\" --numbers=100 >/dev/null && rmdir ~");

  g_assert_nonnull (strstr (libraries.out, "libc.so"));
  g_assert_false (g_regex_match_simple ("libgobject|libgio|libgtk", libraries.out, 0, 0));
  g_assert_cmpint (files.status, ==, 0);
}

/* A fall makes a step known too, so clues can come before the retry question. */
static void
test_fog_lists_each_clue_as_it_comes_into_sight (void)
{
  g_autoptr (BcGame) game = test_open_puzzle ("UUDDUUDUUDUU", BC_GRADE_FOG, NULL);
  g_auto (Run) run = shell (
      "printf '%%s\\n' U U U R U U D D U U D U U D U U | \"$CLI\" --grade=fog --daily=2026-12-25");
  const guint questions_before[] = { 0, 1, 2, 3, 8, 9, 10 }; /* by the steps known */

  g_assert_cmpint (run.status, ==, 0);
  for (guint i = 0; i < game->setup.clues.n_clues; i++)
    {
      g_autofree char *clue = bc_clue_to_string (&game->setup.clues.clue[i]);
      g_auto (GStrv) around = g_strsplit (run.out, clue, -1);
      g_auto (GStrv) asked = g_strsplit (around[0], ")\n", -1);

      g_assert_cmpuint (g_strv_length (around), ==, 2);
      g_assert_cmpuint (g_strv_length (asked) - 1, ==,
                        questions_before[MAX (game->setup.clues.clue[i].last, 5) - 5]);
    }
}

static void
test_levels_and_puzzles_bring_their_own_clues (void)
{
  g_autofree char *path =
      bc_bridge_to_string (bc_setup_for_daily_puzzle (bc_day_from_string ("2026-12-30")).bridge);
  g_auto (Run) level = shell ("printf '%%s\\n' U U D D | \"$CLI\" --logic --level=1");
  g_auto (Run) puzzle = shell ("echo %s | fold -w 1 | \"$CLI\" --puzzle=2026-12-30", path);

  g_assert_true (g_str_has_prefix (
      level.out, "The bridge crossing game begins.\n\nSteps 1 to 2, upper panes that hold: 2\n"
                 "Steps 3 to 4, upper panes that hold: 0\n\nChoose"));
  g_assert_true (g_str_has_suffix (level.out, "success\nTotal attempts: 1\n"));
  g_assert_true (g_str_has_prefix (puzzle.out, "The bridge crossing game begins.\n\nSteps "));
  g_assert_true (g_str_has_suffix (puzzle.out, "success\nTotal attempts: 1\n"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  test_add ("/cli/korean-screens", test_korean_screens);
  test_add ("/cli/logic-only-adds-its-clues", test_logic_only_adds_its_clues);
  test_add ("/cli/recorded-games", test_recorded_games);
  test_add ("/cli/errors-ask-again", test_errors_ask_again);
  test_add ("/cli/failures-have-a-message-and-a-status", test_failures_have_a_message_and_a_status);
  test_add ("/cli/version", test_version);
  test_add ("/cli/questions-are-flushed", test_questions_are_flushed);
  test_add ("/cli/terminal-gets-its-own-encoding", test_terminal_gets_its_own_encoding);
  test_add ("/cli/shared-bridges", test_shared_bridges);
  test_add ("/cli/line-limit", test_line_limit);
  test_add ("/cli/floods-fit-in-100-mb", test_floods_fit_in_100_mb);
  test_add ("/cli/needs-only-glib-and-writes-nothing", test_needs_only_glib_and_writes_nothing);
  test_add ("/cli/fog-lists-each-clue-as-it-comes-into-sight",
            test_fog_lists_each_clue_as_it_comes_into_sight);
  test_add ("/cli/levels-and-puzzles-bring-their-own-clues",
            test_levels_and_puzzles_bring_their_own_clues);

  return test_run ();
}
