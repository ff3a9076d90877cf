/* What a hint says. Each piece is one or more whole sentences. */

#include "config.h"

#include "core/logic/hint.h"

#include "core/phrases.h"

#include <glib/gi18n.h>

static void say (GString *text, const char *format, ...) G_GNUC_PRINTF (2, 3);

static void
say (GString *text, const char *format, ...)
{
  g_autofree char *sentence = NULL;
  va_list arguments;

  va_start (arguments, format);
  sentence = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  bc_phrases_add (text, BC_BETWEEN_SENTENCES, sentence);
}

/* That of the mark's step, or of the step before its joint, counting from 1. */
static guint
get_number (BcFacts mark)
{
  return bc_lowest_bit (mark.sides.steps | mark.joints.places) + 1;
}

char *
bc_hint_describe_place (const BcHint *hint)
{
  GString *text = g_string_new (NULL);

  if (hint->kind == BC_HINT_RUN)
    say (text, "%s",
         hint->is_in_fog ? _ ("Run along your marks to see further into the fog.")
                         : _ ("Nothing is left to work out here. Run along your marks."));
  else if (hint->kind == BC_HINT_UNPROVED_MARK)
    say (text, _ ("Your mark at step %u is only a guess so far."), get_number (hint->mark));
  else if (hint->mark.sides.steps != 0)
    say (text, _ ("Your mark at step %u is wrong."), get_number (hint->mark));
  else if (hint->mark.joints.places != 0)
    say (text, _ ("Your joint between steps %u and %u is wrong."), get_number (hint->mark),
         get_number (hint->mark) + 1);
  else
    say (text, "%s", _ ("Look at what is lit."));

  if (hint->kind != BC_HINT_RUN)
    say (text, "%s", _ ("Press Hint again for the reason."));
  return g_string_free (text, FALSE);
}

char *
bc_hint_explain (const BcHint *hint)
{
  g_autofree char *reason = NULL;
  GString *text;

  if (hint->kind == BC_HINT_RUN)
    return bc_hint_describe_place (hint);
  if (hint->kind == BC_HINT_UNPROVED_MARK)
    return g_strdup (_ ("The clues in sight allow either side there, so Run could fall. Without "
                        "that mark, Run stops in time."));
  if (hint->deduction.reason == NULL)
    return g_strdup (_ ("No path fits both that mark and all that is lit."));

  reason = bc_deduction_explain (&hint->deduction);
  text = g_string_new (reason);
  if (hint->is_on_the_way)
    say (text, "%s", _ ("That is the first of the deductions that rule your mark out."));
  return g_string_free (text, FALSE);
}

char *
bc_hint_describe_change (BcFacts before, BcFacts after)
{
  BcFacts gone = bc_facts_without (before, after);
  BcFacts found = bc_facts_without (after, bc_facts_shared (before, after));
  GString *text = g_string_new (NULL);

  if (bc_count_bits (gone.sides.steps) + bc_count_bits (gone.joints.places) > 1)
    say (text, "%s", _ ("Several marks are rubbed out."));
  else if (gone.sides.steps != 0)
    say (text, _ ("The mark at step %u is rubbed out."), get_number (gone));
  else if (gone.joints.places != 0)
    say (text, _ ("The joint between steps %u and %u is rubbed out."), get_number (gone),
         get_number (gone) + 1);

  for (guint step = 0; step < BC_MAX_LENGTH; step++)
    {
      if (bc_sides_has (found.sides, step))
        say (text,
             bc_sides_is (found.sides, step, BC_PANE_UPPER) ? _ ("Step %u is up.")
                                                            : _ ("Step %u is down."),
             step + 1);
      if (found.joints.places >> step & 1)
        say (text,
             found.joints.opposite >> step & 1 ? _ ("Steps %u and %u are opposite.")
                                               : _ ("Steps %u and %u are alike."),
             step + 1, step + 2);
    }

  return g_string_free (text, FALSE);
}
