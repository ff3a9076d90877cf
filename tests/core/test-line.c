#include "core/system/line.h"
#include "support.h"

static void
test_lines_limit_and_end (void)
{
  char bytes[] = "abcd\n\nabcde\na\0b\nend";
  g_autoptr (FILE) stream = fmemopen (bytes, sizeof bytes - 1, "r");
  g_autoptr (GString) line = g_string_new (NULL);
  BcLineReader reader = { stream };

  g_assert_cmpint (bc_line_read (&reader, 4, line), ==, BC_LINE_READ);
  g_assert_cmpstr (line->str, ==, "abcd");
  g_assert_cmpint (bc_line_read (&reader, 4, line), ==, BC_LINE_READ);
  g_assert_cmpstr (line->str, ==, "");
  g_assert_cmpint (bc_line_read (&reader, 4, line), ==, BC_LINE_TOO_LONG);
  g_assert_cmpint (bc_line_read (&reader, 4, line), ==, BC_LINE_READ);
  g_assert_cmpmem (line->str, line->len, "a\0b", 3);
  g_assert_cmpint (bc_line_read (&reader, 4, line), ==, BC_LINE_READ);
  g_assert_cmpstr (line->str, ==, "end");
  g_assert_cmpint (bc_line_read (&reader, 4, line), ==, BC_LINE_END);
}

static void
test_each_line_ending_is_one (void)
{
  char bytes[] = "a\rb\r\nc\n\rd\r\r\n\ne\r\n";
  const char *lines[] = { "a", "b", "c", "", "d", "", "", "e" };
  g_autoptr (FILE) stream = fmemopen (bytes, sizeof bytes - 1, "r");
  g_autoptr (GString) line = g_string_new (NULL);
  BcLineReader reader = { stream };

  for (gsize i = 0; i < G_N_ELEMENTS (lines); i++)
    {
      g_assert_cmpint (bc_line_read (&reader, 4, line), ==, BC_LINE_READ);
      g_assert_cmpstr (line->str, ==, lines[i]);
    }
  g_assert_cmpint (bc_line_read (&reader, 4, line), ==, BC_LINE_END);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  test_add ("/line/lines-limit-and-end", test_lines_limit_and_end);
  test_add ("/line/each-line-ending-is-one", test_each_line_ending_is_one);

  return test_run ();
}
