/* Every error that a player can meet. Its message is translated and starts with "[ERROR]". */

#pragma once

#include <glib.h>

#define BC_ERROR (bc_error_quark ())

typedef enum
{
  /* What was typed */
  BC_ERROR_EMPTY,
  BC_ERROR_NOT_A_NUMBER,
  BC_ERROR_OUT_OF_RANGE,
  BC_ERROR_UNKNOWN,
  BC_ERROR_TOO_LONG,
  BC_ERROR_BAD_CODE,
  BC_ERROR_BAD_OPTION,

  /* What was stored, or could not be */
  BC_ERROR_DAMAGED,
  BC_ERROR_NEWER,
  BC_ERROR_TOO_LARGE,
  BC_ERROR_READ,
  BC_ERROR_WRITE,
} BcError;

GQuark bc_error_quark (void);

/* Sets @error to "[ERROR] " and the message, made valid UTF-8. Always returns FALSE. */
gboolean bc_fail (GError **error, BcError code, const char *format, ...) G_GNUC_PRINTF (3, 4);
