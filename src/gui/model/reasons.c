#include "config.h"

#include "gui/model/reasons.h"

#include <glib/gi18n.h>

char *
bc_reason_describe_hint (const BcHint *hint)
{
  guint first = hint->clue[0].first + 1;
  guint last = hint->clue[0].last + 1;
  guint step = hint->step + 1;

  switch (hint->reason)
    {
    case BC_REASON_JOINT:
      return g_strdup_printf (_ ("Step %u is known, so the joint beside it decides step %u."),
                              step == first ? last : first, step);
    case BC_REASON_SIGN_FULL:
      return g_strdup_printf (
          _ ("The sign over steps %u to %u can take no more upper panes. That decides step %u."),
          first, last, step);
    case BC_REASON_SIGN_SHORT:
      return g_strdup_printf (
          _ ("The sign over steps %u to %u needs every step that is left. That decides step %u."),
          first, last, step);
    case BC_REASON_SIGN_AND_JOINTS:
      return g_strdup_printf (
          _ ("Pencil step %u each way, and follow the joints. Only one way fits the "
             "sign over steps %u to %u."),
          step, first, last);
    case BC_REASON_TWO_SIGNS:
      return g_strdup_printf (
          _ ("Pencil step %u each way. Only one way fits both signs, over steps %u to "
             "%u and %u to %u."),
          step, first, last, hint->clue[1].first + 1, hint->clue[1].last + 1);
    default:
      return g_strdup (_ ("Nothing is left to work out. Follow your marks."));
    }
}

char *
bc_reason_describe_answer (const BcHint *hint)
{
  return g_strdup_printf (hint->pane == BC_PANE_UPPER
                              ? _ ("The upper pane holds at step %u. It is pencilled in.")
                              : _ ("The lower pane holds at step %u. It is pencilled in."),
                          hint->step + 1);
}

char *
bc_reason_list_clues (const BcClues *clues, BcClueSet set)
{
  GString *list = g_string_new (NULL);

  for (guint i = 0; i < clues->n_clues; i++)
    if (set & BC_CLUE_BIT (i))
      {
        g_autofree char *name = bc_clue_to_string (&clues->clue[i]);

        g_string_append_printf (list, "%s%s", list->len > 0 ? "; " : "", name);
      }

  return g_string_free (list, FALSE);
}

char *
bc_reason_describe_fall (const BcGame *game)
{
  const BcClues *clues = bc_game_get_clues (game);
  BcClueSet reasons = bc_advice_explain_fall (game, clues);
  g_autofree char *name = NULL;
  guint first = BC_MAX_LENGTH;
  guint last = 0;

  if (reasons == 0)
    return NULL;

  if (__builtin_popcountll (reasons) == 1)
    {
      name = bc_reason_list_clues (clues, reasons);
      /* Translators: %s is a clue, such as "Steps 1 and 2: same side". */
      return g_strdup_printf (_ ("That went against the lit clue. %s."), name);
    }

  for (guint i = 0; i < clues->n_clues; i++)
    if (reasons & BC_CLUE_BIT (i))
      {
        first = MIN (first, clues->clue[i].first);
        last = MAX (last, clues->clue[i].last);
      }

  return g_strdup_printf (_ ("The lit clues, on steps %u to %u, lead to the other pane."),
                          first + 1, last + 1);
}
