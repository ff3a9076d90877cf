#include "config.h"

#include "gui/words/reasons.h"

#include "gui/words/phrases.h"

#include <glib/gi18n.h>

/* More paths than this are no help to read. */
#define MAX_PATHS 6

typedef struct
{
  GString *text;
  const BcDeduction *deduction;
  const BcClues *clues;
} Reason;

static void say (GString *text, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Adds a sentence. */
static void
say (GString *text, const char *format, ...)
{
  va_list arguments;

  g_string_append (text, text->len > 0 ? " " : "");
  va_start (arguments, format);
  g_string_append_vprintf (text, format, arguments);
  va_end (arguments);
}

static const BcClue *
get_board (const Reason *reason, guint n)
{
  return &reason->clues->clue[reason->deduction->board[n]];
}

static BcClueSet
get_links (const Reason *reason)
{
  return reason->deduction->used & bc_clues_get_links (reason->clues);
}

static void
state_links (const Reason *reason)
{
  for (BcClueSet left = get_links (reason); left != 0; left &= left - 1)
    {
      const BcClue *link = &reason->clues->clue[bc_lowest_bit (left)];

      say (reason->text,
           link->value == 0 ? _ ("Steps %u and %u are alike.")
                            : _ ("Steps %u and %u are opposite."),
           link->first + 1, link->last + 1);
    }
}

static void
state_known (const Reason *reason, guint32 steps)
{
  g_autofree char *sides = bc_phrase_sides (bc_sides_cut (reason->deduction->known, steps));

  /* Translators: here and below, %s is such as "step 6 is up, and steps 7 and 8 are down". */
  say (reason->text, _ ("You know that %s."), sides);
}

static void
explain_links (const Reason *reason)
{
  state_known (reason, bc_clues_get_steps (reason->clues, reason->deduction->used));
  state_links (reason);
}

static guint32
get_open_steps (const Reason *reason, const BcClue *board)
{
  return bc_clue_get_steps (board) & ~reason->deduction->known.steps;
}

/* How many of its upper panes are still to find. */
static guint
count_missing (const Reason *reason, const BcClue *sign)
{
  return sign->value - bc_count_bits (bc_clue_get_steps (sign) & reason->deduction->known.uppers);
}

static void
state_sign (const Reason *reason, const BcClue *sign)
{
  g_autofree char *steps = bc_phrase_steps (get_open_steps (reason, sign));
  guint missing = count_missing (reason, sign);

  if (missing == 0)
    /* Translators: here and below, %s is such as "steps 6, 7 and 8". */
    say (reason->text, _ ("This sign leaves no upper pane for %s."), steps);
  else
    say (reason->text,
         ngettext ("This sign leaves %u upper pane for %s.",
                   "This sign leaves %u upper panes for %s.", missing),
         missing, steps);
}

/* An even number of switches ends where it began, whatever lies between. */
static gboolean
explain_zigzag_ends (const Reason *reason, const BcClue *zigzag)
{
  guint32 ends = 1U << zigzag->first | 1U << zigzag->last;
  guint32 found = reason->deduction->found.steps;

  if (zigzag->kind != BC_CLUE_ZIGZAG || get_links (reason) != 0 || (found & ~ends) != 0
      || (ends & reason->deduction->known.steps) == 0)
    return FALSE;

  state_known (reason, ends);
  say (reason->text,
       zigzag->value % 2 == 0
           ? _ ("This zigzag says %u, an even number, so its two ends are alike.")
           : _ ("This zigzag says %u, an odd number, so its two ends are opposite."),
       zigzag->value);
  return TRUE;
}

static void
explain_one (const Reason *reason)
{
  const BcClue *board = get_board (reason, 0);
  BcPaths paths = bc_deduction_list_paths (reason->deduction, reason->clues);
  g_autofree char *choices = bc_phrase_paths (&paths, board);
  g_autofree char *name = bc_clue_mention (board);

  if (explain_zigzag_ends (reason, board))
    return;

  state_links (reason);
  if (board->kind == BC_CLUE_SIGN)
    state_sign (reason, board);
  if (board->kind != BC_CLUE_SIGN || bc_count_bits (get_links (reason)) > 1)
    /* Translators: as in "Only ▲▼▼ or ▼▼▲ fits the zigzag over steps 1 to 3." */
    say (reason->text, _ ("Only %s fits %s."), choices, name);
}

/* What two signs share counts for both, so the rest makes up the difference. */
static gboolean
explain_two_signs (const Reason *reason)
{
  gboolean is_fuller = count_missing (reason, get_board (reason, 0))
                       >= count_missing (reason, get_board (reason, 1));
  const BcClue *more = get_board (reason, is_fuller ? 0 : 1);
  const BcClue *fewer = get_board (reason, is_fuller ? 1 : 0);
  guint32 shared = get_open_steps (reason, more) & get_open_steps (reason, fewer);
  g_autofree char *shared_steps = NULL;
  g_autofree char *more_name = bc_clue_mention (more);
  g_autofree char *fewer_name = bc_clue_mention (fewer);

  if (more->kind != BC_CLUE_SIGN || fewer->kind != BC_CLUE_SIGN || get_links (reason) != 0)
    return FALSE;

  shared_steps = bc_phrase_steps (shared);
  say (reason->text,
       /* Translators: the first two %s are such as "the sign over steps 1 to 5", and the third
        * such as "steps 4 and 5". */
       _ ("Upper panes still to find: %u for %s, and %u for %s. Both count %s, so their other "
          "steps must make up the difference."),
       count_missing (reason, more), more_name, count_missing (reason, fewer), fewer_name,
       shared_steps);
  return TRUE;
}

static void
explain_two (const Reason *reason)
{
  BcPaths allowed = bc_deduction_list_paths (reason->deduction, reason->clues);
  BcPaths fitting = bc_deduction_list_fitting_paths (reason->deduction, reason->clues);
  g_autofree char *choices = bc_phrase_paths (&allowed, get_board (reason, 0));
  g_autofree char *kept = bc_phrase_paths (&fitting, get_board (reason, 0));
  g_autofree char *name = bc_clue_mention (get_board (reason, 0));
  g_autofree char *other = bc_clue_mention (get_board (reason, 1));

  if (explain_two_signs (reason))
    return;

  state_links (reason);
  if (allowed.n_paths <= MAX_PATHS)
    say (reason->text, _ ("Only %s fits %s."), choices, name);
  else
    /* Translators: %s is such as "the sign over steps 1 to 5", and %u is over 6. */
    say (reason->text, _ ("There are %u ways to fit %s."), allowed.n_paths, name);

  /* Translators: as in "Of those, the sign over steps 2 to 5 rules out all but ▲▼▼ or ▼▼▲." */
  say (reason->text, _ ("Of those, %s rules out all but %s."), other, kept);
}

static void
explain_supposing (const Reason *reason)
{
  const BcDeduction *deduction = reason->deduction;
  BcSides before = bc_sides_overlay (deduction->known, deduction->supposed);
  g_autofree char *supposed = bc_phrase_sides (deduction->supposed);
  g_autofree char *broken = bc_clue_mention (get_board (reason, deduction->n_boards - 1));

  state_links (reason);
  say (reason->text, _ ("Suppose that %s."), supposed);

  for (guint n = 0; n < deduction->n_boards; n++)
    {
      BcSides after = bc_deduction_follow (deduction, reason->clues, n);
      g_autofree char *name = n > 0 ? bc_clue_mention (get_board (reason, n - 1)) : NULL;
      g_autofree char *sides = NULL;

      if (after.steps == before.steps)
        continue;

      sides = bc_phrase_sides (bc_sides_cut (after, ~before.steps));
      if (name != NULL)
        /* Translators: as in "By the sign over steps 1 to 5, step 4 is up." */
        say (reason->text, _ ("By %s, %s."), name, sides);
      else
        say (reason->text, _ ("Then %s."), sides);
      before = after;
    }

  /* Translators: %s is such as "the sign over steps 1 to 5". */
  say (reason->text, _ ("But that breaks %s."), broken);
}

char *
bc_reason_describe_place (const BcHint *hint)
{
  guint n_wrong = bc_count_bits (hint->wrong);
  GString *text = g_string_new (NULL);

  if (hint->steps == 0)
    say (text, "%s", _ ("Nothing is left to work out here. Run along your marks."));
  else if (n_wrong > 1)
    say (text, _ ("%u of your marks are wrong. One is at step %u."), n_wrong,
         bc_lowest_bit (hint->steps) + 1);
  else if (n_wrong == 1)
    say (text, _ ("Your mark at step %u is wrong."), bc_lowest_bit (hint->steps) + 1);
  else
    say (text, "%s",
         ngettext ("The lit clue tells something new.", "The lit clues tell something new.",
                   bc_count_bits (hint->deduction.used)));

  if (hint->steps != 0)
    say (text, "%s", _ ("Press Hint again for the reason."));
  return g_string_free (text, FALSE);
}

char *
bc_reason_describe_hint (const BcHint *hint, const BcClues *clues)
{
  static void (*const explain[]) (const Reason *) = {
    [BC_REASON_LINKS] = explain_links,
    [BC_REASON_ONE] = explain_one,
    [BC_REASON_TWO] = explain_two,
    [BC_REASON_SUPPOSE] = explain_supposing,
  };
  const BcDeduction *deduction = &hint->deduction;
  g_autofree char *found = NULL;
  GString *text;

  if (deduction->reason == BC_REASON_NONE)
    return g_strdup_printf (_ ("Step %u cannot be worked out until other steps are. The next press "
                               "rubs its mark out."),
                            bc_lowest_bit (hint->steps) + 1);

  text = g_string_new (NULL);
  explain[deduction->reason](&(Reason){ text, deduction, clues });
  found = bc_phrase_sides (deduction->found);
  say (text, _ ("So %s."), found);
  return g_string_free (text, FALSE);
}

char *
bc_reason_describe_answer (const BcHint *hint)
{
  g_autofree char *found = NULL;

  if (hint->deduction.reason == BC_REASON_NONE)
    return g_strdup_printf (_ ("The mark at step %u is rubbed out."),
                            bc_lowest_bit (hint->steps) + 1);

  found = bc_phrase_sides (hint->deduction.found);
  return g_strdup_printf (_ ("Pencilled in: %s."), found);
}

char *
bc_reason_describe_fall (const BcGame *game)
{
  BcClues clues = bc_game_get_clues (game);
  BcClueSet reasons = bc_advice_explain_fall (game);
  guint32 steps = bc_clues_get_steps (&clues, reasons);
  g_autofree char *name = bc_phrase_clues (&clues, reasons);

  if (reasons == 0)
    return NULL;
  if (bc_count_bits (reasons) == 1)
    /* Translators: %s is a clue, such as "Steps 1 and 2: same side". */
    return g_strdup_printf (_ ("That went against the lit clue. %s."), name);

  return g_strdup_printf (_ ("The lit clues, on steps %u to %u, lead to the other pane."),
                          bc_lowest_bit (steps) + 1, g_bit_storage (steps));
}
