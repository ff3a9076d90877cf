/* Text is UTF-8 everywhere, except on a terminal whose locale names another encoding. */

#pragma once

#include "core/error.h"

#include <stdio.h>

/* Writes @text and a newline. A failure shows at the next flush. */
void bc_terminal_print (FILE *stream, const char *text);
gboolean bc_terminal_flush (FILE *stream, GError **error);

/* Makes UTF-8 of a @line that was read from @stream. Bytes that do not convert are left alone. */
void bc_terminal_decode (FILE *stream, GString *line);
