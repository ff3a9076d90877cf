#include "config.h"

#include "gui/words/phrases.h"

#include <glib/gi18n.h>

/* The last two have a word between them, and the others a comma. */
static char *
join (GPtrArray *items, gboolean are_choices)
{
  g_autofree char *last = g_ptr_array_steal_index (items, items->len - 1);
  g_autofree char *others = NULL;

  if (items->len == 0)
    return g_steal_pointer (&last);

  g_ptr_array_add (items, NULL);
  others = g_strjoinv (", ", (GStrv) items->pdata);

  /* Translators: these two end a list, such as "1, 2 and 5" or "▲▼▼, ▼▲▼ or ▼▼▲". */
  return g_strdup_printf (are_choices ? _ ("%s or %s") : _ ("%s and %s"), others, last);
}

static char *
list_numbers (guint32 steps)
{
  g_autoptr (GPtrArray) numbers = g_ptr_array_new_with_free_func (g_free);

  for (; steps != 0; steps &= steps - 1)
    g_ptr_array_add (numbers, g_strdup_printf ("%u", bc_lowest_bit (steps) + 1));

  return join (numbers, FALSE);
}

char *
bc_phrase_steps (guint32 steps)
{
  g_autofree char *numbers = list_numbers (steps);

  /* Translators: here and below, %s is a number or a list of them. */
  return g_strdup_printf (ngettext ("step %s", "steps %s", bc_count_bits (steps)), numbers);
}

static char *
describe_side (guint32 steps, gboolean upper)
{
  g_autofree char *numbers = list_numbers (steps);
  guint n_steps = bc_count_bits (steps);

  return g_strdup_printf (upper ? ngettext ("step %s is up", "steps %s are up", n_steps)
                                : ngettext ("step %s is down", "steps %s are down", n_steps),
                          numbers);
}

/* The side of the first step comes first. */
char *
bc_phrase_sides (BcSides sides)
{
  gboolean upper = bc_sides_is (sides, bc_lowest_bit (sides.steps), BC_PANE_UPPER);
  guint32 alike = upper ? sides.uppers : sides.steps ^ sides.uppers;
  g_autofree char *first = describe_side (alike, upper);
  g_autofree char *second = NULL;

  if (alike == sides.steps)
    return g_steal_pointer (&first);

  second = describe_side (sides.steps ^ alike, !upper);
  /* Translators: as in "step 6 is up, and steps 7 and 8 are down". */
  return g_strdup_printf (_ ("%s, and %s"), first, second);
}

static int
compare_texts (gconstpointer a, gconstpointer b)
{
  return strcmp (*(const char *const *) a, *(const char *const *) b);
}

char *
bc_phrase_paths (const BcPaths *paths, const BcClue *board)
{
  g_autoptr (GPtrArray) choices = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < paths->n_paths; i++)
    {
      GString *arrows = g_string_new (NULL);

      for (guint step = board->first; step <= board->last; step++)
        g_string_append (arrows, paths->uppers[i] >> step & 1 ? "▲" : "▼");
      g_ptr_array_add (choices, g_string_free (arrows, FALSE));
    }

  g_ptr_array_sort (choices, compare_texts);
  return join (choices, TRUE);
}

char *
bc_phrase_clues (const BcClues *clues, BcClueSet set)
{
  GString *list = g_string_new (NULL);

  for (; set != 0; set &= set - 1)
    {
      g_autofree char *name = bc_clue_to_string (&clues->clue[bc_lowest_bit (set)]);

      g_string_append_printf (list, "%s%s", list->len > 0 ? "; " : "", name);
    }

  return g_string_free (list, FALSE);
}
