#include "core/system/line.h"

BcLineStatus
bc_line_read (BcLineReader *reader, gsize limit, GString *line)
{
  BcLineStatus status = BC_LINE_READ;
  int c = getc_unlocked (reader->stream);

  /* The LF of a CRLF is dropped here, because waiting for it after a CR could block for ever. */
  if (c == '\n' && reader->after_cr)
    c = getc_unlocked (reader->stream);

  g_string_truncate (line, 0);

  /* getline() has no limit, and fgets() cannot tell a NUL from the end of the line. */
  for (; c != '\n' && c != '\r' && c != EOF; c = getc_unlocked (reader->stream))
    {
      if (line->len < limit)
        g_string_append_c (line, (char) c);
      else
        status = BC_LINE_TOO_LONG;
    }

  reader->after_cr = c == '\r';
  return c == EOF && line->len == 0 ? BC_LINE_END : status;
}
