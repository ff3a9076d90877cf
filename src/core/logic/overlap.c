/* The trick that reads two signs, or two zigzags, by the difference between their numbers. */

#include "config.h"

#include "core/logic/finders.h"

#include <glib/gi18n.h>

/* The steps or places that only the one board has, and those that only the other has. */
typedef struct
{
  guint32 plus, minus;
  int difference;
} Balance;

static int
weigh (Balance balance, guint32 counted)
{
  return (int) bc_count_bits (counted & balance.plus)
         - (int) bc_count_bits (counted & balance.minus);
}

static const char *
get_reason_of_signs (Balance balance)
{
  if (balance.plus == 0 || balance.minus == 0)
    return N_ ("Overlap: one of these signs lies within the other. So the longer one’s extra steps "
               "hold just the difference between their numbers.");
  if (balance.difference == 0)
    return N_ (
        "Overlap: these signs say the same, and what they share counts for both. So the steps that each has to itself hold equally many upper panes.");
  return N_ ("Overlap: what these signs share counts for both. So the steps that they do not share "
             "must make up the difference between their numbers.");
}

static const char *
get_reason_of_zigzags (Balance balance)
{
  if (balance.plus == 0 || balance.minus == 0)
    return N_ (
        "Overlap: one of these zigzags lies within the other. So the longer one’s extra joints have just as many switches as their numbers differ by.");
  if (balance.difference == 0)
    return N_ (
        "Overlap: these zigzags say the same, and what they share counts for both. So the joints that each has to itself have equally many switches.");
  return N_ (
      "Overlap: what these zigzags share counts for both. So the joints that they do not share must make up the difference between their numbers.");
}

/* Each chain is laid the way that adds most to the difference. If that is too much, by the slack,
 * some must be turned over, but none that would lose more than the slack. */
static void
compare_signs (BcReading *reading, Balance balance)
{
  const BcPosition *position = &reading->position;
  guint32 open = (balance.plus | balance.minus) & ~position->facts.sides.steps;
  int slack = weigh (balance, position->facts.sides.uppers) - balance.difference;
  int loss[BC_MAX_LENGTH] = { 0 };
  guint32 heads = 0; /* one step of each chain whose way matters */
  guint32 uppers = 0;
  guint32 settled = 0;

  for (guint32 left = open; left != 0; left &= ~position->chains.chain[bc_lowest_bit (left)])
    {
      guint step = bc_lowest_bit (left);
      guint32 alike = bc_position_get_alike (position, step);
      guint32 opposite = bc_position_get_opposite (position, step);
      int gain = weigh (balance, alike) - weigh (balance, opposite);

      uppers |= gain > 0 ? alike : opposite;
      loss[step] = ABS (gain);
      heads |= (guint32) (gain != 0) << step;
    }

  slack += weigh (balance, uppers);
  for (guint32 left = heads; left != 0; left &= left - 1)
    if (loss[bc_lowest_bit (left)] > slack)
      settled |= position->chains.chain[bc_lowest_bit (left)] & open;
  bc_reading_offer (reading, (BcFacts){ { settled, uppers & settled } },
                    get_reason_of_signs (balance));

  if (bc_count_bits (heads) == 2)
    {
      guint a = bc_lowest_bit (heads);
      guint b = g_bit_storage (heads) - 1;

      /* Exactly one of the two is turned over. */
      if (loss[a] == slack && loss[b] == slack)
        bc_reading_offer (
            reading, bc_position_relate (position, a, b, ((uppers >> a ^ uppers >> b) & 1) == 0),
            get_reason_of_signs (balance));
    }
}

/* The difference may need every open joint: a switch at those of the one, and none at the other's.
 */
static void
compare_zigzags (BcReading *reading, Balance balance)
{
  BcJoints known = reading->position.facts.joints;
  guint32 switches = balance.plus & ~known.places;
  BcJoints told = { (balance.plus | balance.minus) & ~known.places, switches };

  if (weigh (balance, known.opposite | switches) == balance.difference)
    bc_reading_offer (reading, (BcFacts){ .joints = told }, get_reason_of_zigzags (balance));
}

void
bc_find_overlap (BcReading *reading)
{
  gboolean are_signs = reading->board->kind == BC_CLUE_SIGN;
  guint32 (*get_counted) (const BcClue *) = are_signs ? bc_clue_get_steps : bc_clue_get_places;
  void (*compare) (BcReading *, Balance) = are_signs ? compare_signs : compare_zigzags;
  guint32 one = get_counted (reading->board);
  guint32 other = get_counted (reading->other);
  int difference = (int) reading->board->value - (int) reading->other->value;

  if (reading->board->kind != reading->other->kind || (one & other) == 0)
    return;

  compare (reading, (Balance){ one & ~other, other & ~one, difference });
  compare (reading, (Balance){ other & ~one, one & ~other, -difference });
}
