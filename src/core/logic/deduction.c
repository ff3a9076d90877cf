#include "config.h"

#include "core/logic/deduction.h"

#include "core/blank.h"
#include "core/logic/finders.h"

#include <glib/gi18n.h>

typedef struct
{
  const BcClues *clues;
  BcFacts known;
  BcPosition position;
  BcFacts wanted;
  gboolean tells_only_wanted;
  BcReading easiest;
} Search;

gboolean
bc_reading_wants (const BcReading *self, BcFacts told)
{
  return !bc_facts_are_none (told)
         && !bc_facts_are_none (
             bc_facts_at (bc_position_with (&self->position, told).facts, self->wanted));
}

void
bc_reading_offer (BcReading *self, BcFacts told, const char *reason)
{
  if (self->result.reason == NULL && bc_reading_wants (self, told))
    {
      self->result.reason = reason;
      self->result.told = told;
    }
}

/* Takes a clue or a mark away from @reading, if its trick tells as much, for the same reason. */
static void
do_without (BcReading *reading, BcClueSet clue, BcFacts mark)
{
  const BcDeduction *old = &reading->result;
  BcReading next = { reading->clues, old->used & ~clue, reading->board, reading->other };
  BcFacts proved;

  next.wanted = old->told;
  next.result = (BcDeduction){ old->trick, .used = next.usable };
  next.result.given = bc_facts_without (old->given, mark);
  next.position = bc_position_make (next.clues, next.usable, next.result.given);
  bc_trick_get_info (old->trick)->find (&next);

  proved = bc_position_with (&next.position, next.result.told).facts;
  if (g_strcmp0 (next.result.reason, old->reason) == 0 && next.effort <= reading->effort
      && bc_facts_are_none (bc_facts_without (old->told, proved)))
    {
      next.result.told = old->told;
      *reading = next;
    }
}

/* Links go first and sides last, as a side that is marked is the easiest thing to point at. */
static void
keep_needed (BcReading *reading)
{
  BcFacts given = reading->result.given;

  for (BcClueSet left = bc_clues_get_links (reading->clues); left != 0; left &= left - 1)
    do_without (reading, left & -left, (BcFacts){ 0 });
  for (guint32 left = given.joints.places; left != 0; left &= left - 1)
    do_without (reading, 0, (BcFacts){ .joints.places = left & -left });
  for (guint32 left = given.sides.steps; left != 0; left &= left - 1)
    do_without (reading, 0, (BcFacts){ .sides.steps = left & -left });
}

/* The less there is to draw the better, and then the less to light. */
static guint
estimate_cost (const BcReading *reading)
{
  const BcDeduction *result = &reading->result;

  return 1000 * reading->effort + 2 * bc_count_bits (result->used)
         + bc_count_bits (result->given.sides.steps) + bc_count_bits (result->given.joints.places);
}

static void
consider (Search *search, BcTrick trick, const BcClue *board, const BcClue *other)
{
  const BcClues *clues = search->clues;
  BcReading reading = { clues, bc_clues_get_all (clues), board, other, search->position };
  BcDeduction *result = &reading.result;
  gboolean has_rival = search->easiest.result.reason != NULL;

  reading.wanted = search->wanted;
  *result = (BcDeduction){ trick, .used = bc_clues_get_links (clues), .given = search->known };
  if (board != NULL)
    result->used |= BC_CLUE_BIT (board - clues->clue) | BC_CLUE_BIT (other - clues->clue);

  bc_trick_get_info (trick)->find (&reading);
  if (result->reason == NULL || (has_rival && reading.effort > search->easiest.effort))
    return;

  if (search->tells_only_wanted)
    result->told = bc_position_with (&search->position, result->told).facts;
  result->told = bc_facts_at (result->told, search->wanted);
  keep_needed (&reading);

  if (!has_rival || estimate_cost (&reading) < estimate_cost (&search->easiest))
    search->easiest = reading;
}

static void
consider_all (Search *search, BcTrick trick)
{
  const BcTrickInfo *info = bc_trick_get_info (trick);
  const BcClue *end = search->clues->clue + search->clues->n_clues;

  if (info->max_boards == 0)
    consider (search, trick, NULL, NULL);

  for (const BcClue *board = search->clues->clue; board < end; board++)
    for (const BcClue *other = board; other < end; other++)
      if (info->kinds >> board->kind & info->kinds >> other->kind & 1
          && (board == other ? info->min_boards == 1 : info->max_boards == 2))
        consider (search, trick, board, other);
}

static BcDeduction
find (Search *search, BcTrick hardest)
{
  BcDeduction *result = &search->easiest.result;
  BcFacts after;

  for (BcTrick trick = 0; trick <= hardest && result->reason == NULL; trick++)
    consider_all (search, trick);

  after = bc_position_with (&search->position, result->told).facts;
  result->found = result->told;
  result->found.sides =
      bc_sides_overlay (bc_facts_without (after, search->position.facts).sides, result->told.sides);
  result->found =
      bc_facts_without (result->found, (BcFacts){ .joints = bc_joints_between (after.sides) });
  result->follows = bc_sides_cut (result->follows, ~search->known.sides.steps);
  return *result;
}

BcDeduction
bc_deduction_find (const BcClues *clues, BcFacts known)
{
  return bc_deduction_find_up_to (clues, known, BC_TRICK_SUPPOSE);
}

BcDeduction
bc_deduction_find_up_to (const BcClues *clues, BcFacts known, BcTrick hardest)
{
  Search search = { clues, known, bc_position_make (clues, bc_clues_get_all (clues), known) };

  /* A side that chains give is still worth marking, but a joint that they give is not. */
  search.wanted.sides.steps = ~known.sides.steps;
  search.wanted.joints.places = ~search.position.facts.joints.places;
  return find (&search, hardest);
}

BcDeduction
bc_deduction_find_for (const BcClues *clues, BcFacts known, BcTrick hardest, BcFacts wanted)
{
  BcPosition position = bc_position_make (clues, bc_clues_get_all (clues), known);

  return find (&(Search){ clues, known, position, wanted, .tells_only_wanted = TRUE }, hardest);
}

char *
bc_deduction_explain (const BcDeduction *self)
{
  GString *text;

  g_return_val_if_fail (self->reason != NULL, NULL);

  text = g_string_new (_ (self->reason));
  if (self->trick == BC_TRICK_SUPPOSE)
    bc_blank_fill (text, "{step}", bc_lowest_bit (self->supposed.steps) + 1);
  return g_string_free (text, FALSE);
}
