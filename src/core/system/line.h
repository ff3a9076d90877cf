/* Reading lines of any length in bounded memory. */

#pragma once

#include <glib.h>
#include <stdio.h>

typedef enum
{
  BC_LINE_READ,
  BC_LINE_TOO_LONG, /* the whole line was consumed, and only its start kept */
  BC_LINE_END,      /* of the stream; ferror() tells whether it failed */
} BcLineStatus;

/* Start one as { stream }. */
typedef struct
{
  FILE *stream;
  gboolean after_cr;
} BcLineReader;

/* Replaces @line with the next one, less its LF, CRLF or CR. A last line without one counts. */
BcLineStatus bc_line_read (BcLineReader *reader, gsize limit, GString *line);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FILE, fclose)
