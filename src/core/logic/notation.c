#include "core/logic/notation.h"

#define WORD_PATTERN "^([0-9]{1,2})(?:-([0-9]{1,2})([:zs])([0-9])|([=x])([0-9]{1,2}))$"

/* In the order of BcClueKind. */
static const char board_letters[] = ":zs";

static guint
to_number (const char *digits)
{
  return (guint) g_ascii_strtoull (digits, NULL, 10);
}

static gboolean
parse_word (GRegex *regex, const char *word, BcClue *clue)
{
  g_autoptr (GMatchInfo) info = NULL;
  g_auto (GStrv) parts = NULL;

  if (!g_regex_match (regex, word, 0, &info))
    return FALSE;

  parts = g_match_info_fetch_all (info);
  clue->first = to_number (parts[1]) - 1;
  if (*parts[2] != '\0')
    {
      clue->kind = (BcClueKind) (strchr (board_letters, *parts[3]) - board_letters);
      clue->last = to_number (parts[2]) - 1;
      clue->value = to_number (parts[4]);
    }
  else
    {
      clue->last = to_number (parts[6]) - 1;
      clue->kind = clue->last == clue->first + 1 ? BC_CLUE_JOINT : BC_CLUE_ROPE;
      clue->value = *parts[5] == 'x';
    }

  return clue->first < clue->last && clue->last - clue->first < BC_MAX_CLUE_STEPS;
}

gboolean
bc_notation_parse (const char *text, guint length, BcClues *clues)
{
  g_autoptr (GRegex) regex = g_regex_new (WORD_PATTERN, 0, 0, NULL);
  g_auto (GStrv) words = g_strsplit (text, " ", -1);
  BcClue clue;

  *clues = (BcClues){ .length = length };
  for (GStrv word = words; *word != NULL; word++)
    if (!parse_word (regex, *word, &clue) || clue.last >= length || !bc_clues_add (clues, clue))
      return FALSE;

  return TRUE;
}

char *
bc_notation_print (const BcClues *clues)
{
  GString *text = g_string_new (NULL);

  for (const BcClue *clue = clues->clue; clue < clues->clue + clues->n_clues; clue++)
    {
      g_string_append_printf (text, "%s%u", text->len > 0 ? " " : "", clue->first + 1);
      if (bc_clue_is_board (clue))
        g_string_append_printf (text, "-%u%c%u", clue->last + 1, board_letters[clue->kind],
                                clue->value);
      else
        g_string_append_printf (text, "%c%u", clue->value == 0 ? '=' : 'x', clue->last + 1);
    }

  return g_string_free (text, FALSE);
}
