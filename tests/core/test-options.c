#include "core/text/options.h"
#include "support.h"

static BcOptions *
parse (BcProgram program, const char *arguments, GError **error)
{
  g_autofree char *line = g_strconcat ("program ", arguments, NULL);
  g_auto (GStrv) argv = g_strsplit (line, " ", -1);

  return bc_options_parse (program, argv, error);
}

static void
test_values (void)
{
  g_autoptr (BcOptions) code = parse (BC_PROGRAM_TERMINAL, "--code=smbda1cz --share", NULL);
  g_autoptr (BcOptions) today = parse (BC_PROGRAM_WINDOW, "--daily --numbers=100", NULL);
  g_autoptr (BcOptions) dated = parse (BC_PROGRAM_WINDOW, "--daily=2020-02-29", NULL);

  g_assert_true (code->has_setup && code->share);
  assert_takes_string (bc_bridge_to_string (code->setup.bridge), "UDD");
  g_assert_cmpuint (today->setup.daily, >=, bc_day_today () - 1);
  g_assert_cmpstr (today->numbers, ==, "100");
  assert_takes_string (bc_day_to_string (dated->setup.daily), "2020-02-29");
}

static void
test_help_lists_what_each_program_takes (void)
{
  g_autoptr (BcOptions) terminal = parse (BC_PROGRAM_TERMINAL, "--help", NULL);
  g_autoptr (BcOptions) window = parse (BC_PROGRAM_WINDOW, "--help", NULL);

  g_assert_nonnull (strstr (terminal->reply, "--share"));
  g_assert_nonnull (strstr (window->reply, "--daily"));
  g_assert_null (strstr (window->reply, "--share"));
}

static void
test_refusals (void)
{
  const char *lines[] = {
    "--numbers",
    "--numbers=",
    "--numbers=102",
    "--numbers=000000000000000000000",
    "--numbers=\xFF",
    "--code",
    "--code=",
    "--code=SMBD-A1CY",
    "--daily=2026-02-30",
    "--daily=tomorrow",
    "--daily --code=SMBD-A1CZ",
    "--grade",
    "--grade=",
    "--grade=easy",
    "--level",
    "--level=0",
    "--level=49",
    "--level=3x",
    "--level=-1",
    "--level=3 --daily",
    "--level=3 --grade=hard",
    "--puzzle=2026-02-30",
    "--puzzle --level=3",
    "--grade=normal --puzzle",
    "--puzzle --code=SMBD-A1CZ",
    "--share",
    "--what",
    "-x",
    "extra",
    "--\xFF",
    "-- --help",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (lines); i++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (BcOptions) options = parse (BC_PROGRAM_WINDOW, lines[i], &error);

      g_test_message ("case %zu", i);
      g_assert_null (options);
      g_assert_true (g_str_has_prefix (error->message, "[ERROR] "));
      g_assert_null (strstr (error->message + 1, "[ERROR]"));
      g_assert_true (g_utf8_validate (error->message, -1, NULL));
    }
}

static void
test_a_grade_means_logic (void)
{
  g_autoptr (BcOptions) before = parse (BC_PROGRAM_TERMINAL, "--grade=fog --daily", NULL);
  g_autoptr (BcOptions) after = parse (BC_PROGRAM_WINDOW, "--logic --grade expert", NULL);

  g_assert_true (before->setup.way == BC_WAY_LOGIC && before->setup.grade == BC_GRADE_FOG);
  g_assert_true (after->setup.way == BC_WAY_LOGIC && after->setup.grade == BC_GRADE_EXPERT);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  test_add ("/options/values", test_values);
  test_add ("/options/help-lists-what-each-program-takes", test_help_lists_what_each_program_takes);
  test_add ("/options/refusals", test_refusals);
  test_add ("/options/a-grade-means-logic", test_a_grade_means_logic);

  return test_run ();
}
