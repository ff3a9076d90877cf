#include "core/error.h"

/* clang-format off */
G_DEFINE_QUARK (bc-error-quark, bc_error)
/* clang-format on */

gboolean
bc_fail (GError **error, BcError code, const char *format, ...)
{
  g_autofree char *message = NULL;
  g_autofree char *valid = NULL;
  va_list args;

  va_start (args, format);
  message = g_strdup_vprintf (format, args);
  va_end (args);

  /* Messages quote arguments and file names, which can hold any bytes. */
  valid = g_utf8_make_valid (message, -1);
  g_set_error (error, BC_ERROR, code, "[ERROR] %s", valid);
  return FALSE;
}
