#include "core/store/save-line.h"

/* Any line can start with one, because files get joined. A NUL is what the line ending before it
 * leaves in little-endian UTF-16. */
static void
drop_byte_order_mark (GString *line)
{
  static const char *const marks[] = { BC_UTF8_MARK, "\xFF\xFE", "\xFE\xFF" };

  if (line->len > 0 && line->str[0] == '\0')
    g_string_erase (line, 0, 1);

  for (gsize i = 0; i < G_N_ELEMENTS (marks); i++)
    if (g_str_has_prefix (line->str, marks[i]))
      g_string_erase (line, 0, (gssize) strlen (marks[i]));
}

/* The format is all ASCII, so in UTF-16 of either order it is the same bytes with a NUL between
 * each two. Deciding by the line reads a UTF-16 file that was joined to a UTF-8 one. */
static void
narrow (GString *line)
{
  gsize first = line->len > 0 && line->str[0] == '\0' ? 1 : 0;
  gsize length = 0;

  for (gsize i = first + 1; i < line->len; i += 2)
    if (line->str[i] != '\0')
      return;

  for (gsize i = first; i < line->len; i += 2)
    line->str[length++] = line->str[i];
  g_string_truncate (line, length);
}

static void
trim (GString *line)
{
  gsize start = 0;
  gsize end = line->len;

  /* After a power cut, some file systems give NULs for the bytes that never reached the disk. */
  while (end > start && (g_ascii_isspace (line->str[end - 1]) || line->str[end - 1] == '\0'))
    end--;
  while (start < end && g_ascii_isspace (line->str[start]))
    start++;

  g_string_erase (g_string_truncate (line, end), 0, (gssize) start);
}

BcLineStatus
bc_save_read_line (FILE *stream, GString *line)
{
  BcLineReader reader = { stream };
  BcLineStatus status;

  do
    {
      status = bc_line_read (&reader, BC_SAVE_LINE_LIMIT, line);
      drop_byte_order_mark (line);
      narrow (line);
      trim (line);
    }
  while (status == BC_LINE_READ && line->len == 0);

  /* A line that cannot be whole is made one that nothing parses. */
  if (status == BC_LINE_TOO_LONG || strlen (line->str) != line->len)
    g_string_assign (line, "?");

  return status;
}
