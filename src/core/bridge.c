#include "core/bridge.h"

BcBridge
bc_bridge_make (guint length, BcNumberFunc next_number, gpointer user_data)
{
  BcBridge bridge = { .length = length };

  g_assert (length >= BC_MIN_LENGTH && length <= BC_MAX_LENGTH);

  for (guint step = 0; step < length; step++)
    if (next_number (user_data) == BC_PANE_UPPER)
      bridge.uppers |= 1U << step;

  return bridge;
}

guint
bc_numbers_next (gpointer cursor)
{
  const char **digits = cursor;

  if (*digits == NULL || **digits == '\0')
    return (guint) g_random_int_range (0, 2);

  return *(*digits)++ == '1';
}

BcPane
bc_bridge_get_safe_pane (BcBridge bridge, guint step)
{
  g_assert (step < bridge.length);

  return (bridge.uppers >> step) & 1 ? BC_PANE_UPPER : BC_PANE_LOWER;
}

gboolean
bc_bridge_equal (BcBridge a, BcBridge b)
{
  return a.length == b.length && a.uppers == b.uppers;
}

guint32
bc_bridge_to_number (BcBridge bridge)
{
  return 1U << bridge.length | bridge.uppers;
}

char *
bc_bridge_to_string (BcBridge bridge)
{
  char *path = g_strnfill (bridge.length, 'D');

  for (guint step = 0; step < bridge.length; step++)
    if (bc_bridge_get_safe_pane (bridge, step) == BC_PANE_UPPER)
      path[step] = 'U';

  return path;
}

static guint
next_letter (gpointer cursor)
{
  const char **letters = cursor;

  return *(*letters)++ == 'U';
}

gboolean
bc_bridge_from_string (const char *path, BcBridge *bridge)
{
  gsize length = strspn (path, "UD");

  if (path[length] != '\0' || length < BC_MIN_LENGTH || length > BC_MAX_LENGTH)
    return FALSE;

  *bridge = bc_bridge_make ((guint) length, next_letter, &path);
  return TRUE;
}
