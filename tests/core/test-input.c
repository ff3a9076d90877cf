#include "core/text/input.h"
#include "support.h"

static void
assert_length_refused (const char *text, gssize size, BcError code)
{
  g_autoptr (GError) error = NULL;
  guint length = 99;

  g_assert_false (bc_input_parse_length (text, size, &length, &error));
  g_assert_error (error, BC_ERROR, (int) code);
  g_assert_cmpstr (g_quark_to_string (error->domain), ==, "bc-error-quark");
  g_assert_true (g_str_has_prefix (error->message, "[ERROR] "));
  g_assert_cmpuint (length, ==, 99);
}

static void
assert_command_refused (const char *text, BcPhase phase, BcError code)
{
  g_autoptr (GError) error = NULL;
  BcEventKind command;

  g_assert_false (bc_input_parse_command (text, -1, phase, &command, &error));
  g_assert_error (error, BC_ERROR, (int) code);
}

static void
test_lengths (void)
{
  const char *fives[] = { "5",      " 5 ",           "05",      "+5",         "５", "5\r",
                          "＋０５", "\u30005\u3000", "\uFEFF5", "\t5\v\u00A0" };
  guint length;

  for (gsize i = 0; i < G_N_ELEMENTS (fives); i++)
    {
      g_assert_true (bc_input_parse_length (fives[i], -1, &length, NULL));
      g_assert_cmpuint (length, ==, 5);
    }

  g_assert_true (bc_input_parse_length ("3", -1, &length, NULL) && length == 3);
  g_assert_true (bc_input_parse_length ("20", -1, &length, NULL) && length == 20);
}

static void
test_out_of_range (void)
{
  const char *texts[] = {
    "2", "21", "0", "-5", "4294967299", "18446744073709551619", "-18446744073709551611"
  };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    assert_length_refused (texts[i], -1, BC_ERROR_OUT_OF_RANGE);
}

static void
test_not_a_number (void)
{
  const char *texts[] = { "a",    "5abc", "3.5",   "1e1", "0x10", "1 3", "1안녕2",
                          "<b>&", "\xFF", "5\xC3", "+",   "+-5",  "⑤" };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    assert_length_refused (texts[i], -1, BC_ERROR_NOT_A_NUMBER);

  assert_length_refused ("1\0002", 3, BC_ERROR_NOT_A_NUMBER);
  assert_length_refused ("5\0", 2, BC_ERROR_NOT_A_NUMBER);
}

static void
test_typed_commands (void)
{
  static const struct
  {
    const char *text;
    BcPhase phase;
    BcEventKind command;
  } cases[] = {
    { "U", BC_PHASE_CROSSING, BC_EVENT_UP },  { "D", BC_PHASE_CROSSING, BC_EVENT_DOWN },
    { "U ", BC_PHASE_CROSSING, BC_EVENT_UP }, { "Ｄ\r", BC_PHASE_CROSSING, BC_EVENT_DOWN },
    { "R", BC_PHASE_FALLEN, BC_EVENT_RETRY }, { "Q", BC_PHASE_FALLEN, BC_EVENT_QUIT },
    { " Q", BC_PHASE_FALLEN, BC_EVENT_QUIT },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      BcEventKind command;

      g_assert_true (bc_input_parse_command (cases[i].text, -1, cases[i].phase, &command, NULL));
      g_assert_cmpint (command, ==, cases[i].command);
    }
}

static void
test_unknown_commands (void)
{
  const char *moves[] = { "u", "UU", "R", "1", "ㅕ", "위", "G" };
  const char *answers[] = { "r", "QUIT", "U", "G" };

  for (gsize i = 0; i < G_N_ELEMENTS (moves); i++)
    assert_command_refused (moves[i], BC_PHASE_CROSSING, BC_ERROR_UNKNOWN);
  for (gsize i = 0; i < G_N_ELEMENTS (answers); i++)
    assert_command_refused (answers[i], BC_PHASE_FALLEN, BC_ERROR_UNKNOWN);
}

static void
test_empty (void)
{
  const char *texts[] = { "", " ", "\r", "\t\u3000", "\uFEFF" };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      assert_length_refused (texts[i], -1, BC_ERROR_EMPTY);
      assert_command_refused (texts[i], BC_PHASE_CROSSING, BC_ERROR_EMPTY);
      assert_command_refused (texts[i], BC_PHASE_FALLEN, BC_ERROR_EMPTY);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  test_add ("/input/lengths", test_lengths);
  test_add ("/input/out-of-range", test_out_of_range);
  test_add ("/input/not-a-number", test_not_a_number);
  test_add ("/input/commands", test_typed_commands);
  test_add ("/input/unknown-commands", test_unknown_commands);
  test_add ("/input/empty", test_empty);

  return test_run ();
}
