#include "core/line.h"

BcLineStatus
bc_line_read (FILE *stream, gsize limit, GString *line)
{
  BcLineStatus status = BC_LINE_READ;
  int c;

  g_string_truncate (line, 0);

  /* getline() has no limit, and fgets() cannot tell a NUL from the end of the line. */
  while ((c = getc_unlocked (stream)) != '\n' && c != EOF)
    {
      if (line->len < limit)
        g_string_append_c (line, (char) c);
      else
        status = BC_LINE_TOO_LONG;
    }

  return c == EOF && line->len == 0 ? BC_LINE_END : status;
}
