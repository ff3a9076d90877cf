/* The lines of a stored file, as editors, joins and power cuts leave them. */

#pragma once

#include "core/system/line.h"

#define BC_UTF8_MARK "\xEF\xBB\xBF"

/* The longest stored line. It holds all the commands of the largest save. */
#define BC_SAVE_LINE_LIMIT ((gsize) 2 * 1024 * 1024)

/* Reads the next line that is not blank, less its byte order mark and the space round it. */
BcLineStatus bc_save_read_line (FILE *stream, GString *line);
