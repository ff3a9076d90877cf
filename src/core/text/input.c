#include "config.h"

#include "core/text/input.h"

#include <glib/gi18n.h>

#define BYTE_ORDER_MARK 0xFEFF
#define FULL_WIDTH_FIRST 0xFF01 /* ！ */
#define FULL_WIDTH_LAST 0xFF5E  /* ～ */

static gboolean
is_padding (gunichar c)
{
  return g_unichar_isspace (c) || c == '\v' || c == BYTE_ORDER_MARK;
}

char *
bc_input_clean (const char *text, gssize size, GError **error)
{
  g_autofree char *valid = g_utf8_make_valid (text, size);
  g_autoptr (GString) clean = g_string_new (NULL);
  gsize end = 0;

  for (const char *p = valid; *p != '\0'; p = g_utf8_next_char (p))
    {
      gunichar c = g_utf8_get_char (p);

      /* Not Unicode normalization, which would also read ⑤ and ⁵ as 5. */
      if (c >= FULL_WIDTH_FIRST && c <= FULL_WIDTH_LAST)
        c = c - FULL_WIDTH_FIRST + '!';

      if (!is_padding (c))
        end = g_string_append_unichar (clean, c)->len;
      else if (end > 0)
        g_string_append_unichar (clean, c);
    }

  if (end == 0)
    {
      bc_fail (error, BC_ERROR_EMPTY, _ ("The value is empty. Please try again."));
      return NULL;
    }

  return g_strndup (clean->str, end);
}

gboolean
bc_input_parse_length (const char *text, gssize size, guint *length, GError **error)
{
  g_autofree char *clean = bc_input_clean (text, size, error);
  const char *digits;
  gint64 number;

  if (clean == NULL)
    return FALSE;

  digits = clean[0] == '+' || clean[0] == '-' ? clean + 1 : clean;
  if (digits[0] == '\0' || digits[strspn (digits, "0123456789")] != '\0')
    return bc_fail (error, BC_ERROR_NOT_A_NUMBER,
                    _ ("That is not a whole number. Enter a number from 3 to 20."));

  number = g_ascii_strtoll (clean, NULL, 10); /* saturates, so a huge number cannot wrap */
  if (number < BC_MIN_LENGTH || number > BC_MAX_LENGTH)
    return bc_fail (error, BC_ERROR_OUT_OF_RANGE,
                    _ ("The bridge length must be a number from 3 to 20."));

  *length = (guint) number;
  return TRUE;
}

gboolean
bc_input_parse_command (const char *text, gssize size, BcPhase phase, BcEventKind *command,
                        GError **error)
{
  g_autofree char *clean = bc_input_clean (text, size, error);
  const char *letters = phase == BC_PHASE_FALLEN ? "RQ" : "UD";

  if (clean == NULL)
    return FALSE;

  if (clean[1] != '\0' || strchr (letters, clean[0]) == NULL)
    return bc_fail (error, BC_ERROR_UNKNOWN, _ ("Unknown value. Please try again. (No lowercase)"));

  *command = (BcEventKind) clean[0];
  return TRUE;
}

void
bc_input_refuse_key (BcPhase phase, GError **error)
{
  if (phase == BC_PHASE_FALLEN)
    bc_fail (error, BC_ERROR_UNKNOWN, _ ("Unknown value. Please try again. (Retry: R, Quit: Q)"));
  else
    bc_fail (error, BC_ERROR_UNKNOWN, _ ("Unknown value. Please try again. (Up: U, Down: D)"));
}
