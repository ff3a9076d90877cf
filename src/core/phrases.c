#include "config.h"

#include "core/phrases.h"

#include <glib/gi18n.h>

/* Each is a format, because a language may want nothing at all between the two. */
static char *
join_two (BcBetween between, const char *list, const char *phrase)
{
  switch (between)
    {
    case BC_BETWEEN_ITEMS:
      /* Translators: two items of a list, such as "Up, Down". */
      return g_strdup_printf (C_ ("between items", "%s, %s"), list, phrase);
    case BC_BETWEEN_CLUES:
      /* Translators: two clues of a list. Each may hold a comma. */
      return g_strdup_printf (C_ ("between clues", "%s; %s"), list, phrase);
    case BC_BETWEEN_FACTS:
      /* Translators: two short facts on one line, such as "Hard · 14 steps". */
      return g_strdup_printf (C_ ("between facts", "%s · %s"), list, phrase);
    case BC_BETWEEN_SENTENCES:
      /* Translators: two sentences, each with its own full stop. */
      return g_strdup_printf (C_ ("between sentences", "%s %s"), list, phrase);
    default:
      /* Translators: two things that a screen reader says. The full stop makes it pause. */
      return g_strdup_printf (C_ ("between spoken phrases", "%s. %s"), list, phrase);
    }
}

void
bc_phrases_add (GString *list, BcBetween between, const char *phrase)
{
  g_autofree char *joined = NULL;

  if (phrase == NULL || *phrase == '\0')
    return;

  joined = list->len > 0 ? join_two (between, list->str, phrase) : g_strdup (phrase);
  g_string_assign (list, joined);
}

char *
bc_phrases_join (const char *first, ...)
{
  GString *line = g_string_new (NULL);
  va_list facts;

  va_start (facts, first);
  for (const char *fact = first; fact != NULL; fact = va_arg (facts, const char *))
    bc_phrases_add (line, BC_BETWEEN_FACTS, fact);
  va_end (facts);
  return g_string_free (line, FALSE);
}

char *
bc_phrases_list (const char *const *items)
{
  GString *list = g_string_new (NULL);

  for (; *items != NULL; items++)
    bc_phrases_add (list, BC_BETWEEN_ITEMS, *items);

  return g_string_free (list, FALSE);
}
