/* Typed text: whatever comes in is accepted within the rules, or refused with a message. */

#include "core/text/input.h"
#include "core/text/share-text.h"

int LLVMFuzzerTestOneInput (const guint8 *data, size_t size);

static void
check_refusal (GError **error)
{
  g_assert_true (g_str_has_prefix ((*error)->message, "[ERROR] "));
  g_assert_true (g_utf8_validate ((*error)->message, -1, NULL));
  g_clear_error (error);
}

int
LLVMFuzzerTestOneInput (const guint8 *data, size_t size)
{
  g_autoptr (GString) text = g_string_new_len ((const char *) data, (gssize) size);
  GError *error = NULL;
  BcEventKind command;
  BcSetup setup;
  guint length;

  if (bc_input_parse_length (text->str, (gssize) size, &length, &error))
    g_assert_true (length >= BC_MIN_LENGTH && length <= BC_MAX_LENGTH);
  else
    check_refusal (&error);

  if (bc_input_parse_command (text->str, (gssize) size, BC_PHASE_FALLEN, &command, &error))
    g_assert_true (command == BC_EVENT_RETRY || command == BC_EVENT_QUIT);
  else
    check_refusal (&error);

  if (bc_share_text_read (text->str, BC_WAY_CLASSIC, BC_GRADE_NORMAL, &setup, &error))
    g_assert_true (setup.bridge.length >= BC_MIN_LENGTH && setup.bridge.length <= BC_MAX_LENGTH);
  else
    check_refusal (&error);

  return 0;
}
