/* The tricks that read one sign. */

#include "config.h"

#include "core/logic/finders.h"

#include <glib/gi18n.h>

/* What a sign has yet to place. */
typedef struct
{
  guint32 open;           /* its steps that have no side */
  guint room[BC_N_PANES]; /* how many of those are down, and up */
} Tally;

static Tally
count_sides (const BcReading *reading)
{
  BcSides known = reading->position.facts.sides;
  guint32 steps = bc_clue_get_steps (reading->board);
  Tally tally = { steps & ~known.steps };

  tally.room[BC_PANE_UPPER] = reading->board->value - bc_count_bits (steps & known.uppers);
  tally.room[BC_PANE_LOWER] = bc_count_bits (tally.open) - tally.room[BC_PANE_UPPER];
  return tally;
}

/* Takes out each two opposite steps of @among, with the one pane of each side that they hold. */
static Tally
count_pairs (const BcReading *reading, Tally tally, guint32 among)
{
  for (guint32 left = tally.open & among; left != 0; left &= (left - 1) & tally.open)
    {
      guint32 partners = bc_position_get_opposite (&reading->position, bc_lowest_bit (left)) & left;

      if (partners == 0)
        continue;

      tally.open &= ~((left & -left) | (partners & -partners));
      tally.room[BC_PANE_LOWER]--;
      tally.room[BC_PANE_UPPER]--;
    }

  return tally;
}

static BcFacts
all_down (guint32 steps)
{
  return (BcFacts){ { steps, 0 } };
}

static BcFacts
all_up (guint32 steps)
{
  return (BcFacts){ { steps, steps } };
}

void
bc_find_count (BcReading *reading)
{
  const BcClue *sign = reading->board;
  Tally tally = count_sides (reading);

  if (tally.room[BC_PANE_UPPER] == 0)
    bc_reading_offer (reading, all_down (tally.open),
                      sign->value == 0
                          ? N_ ("Count: this sign allows no upper pane, so all its steps are down.")
                          : N_ ("Count: this sign has all its upper panes, so the rest are down."));
  if (tally.room[BC_PANE_LOWER] == 0)
    bc_reading_offer (
        reading, all_up (tally.open),
        sign->value > sign->last - sign->first
            ? N_ ("Count: this sign needs every one of its steps to be up.")
            : N_ ("Count: to reach its number, this sign needs all the rest to be up."));
}

void
bc_find_pair (BcReading *reading)
{
  Tally plain = count_sides (reading);
  Tally rest = count_pairs (reading, plain, ~0U);
  gboolean has_pairs = rest.open != plain.open;

  if (has_pairs && rest.room[BC_PANE_UPPER] == 0)
    bc_reading_offer (reading, all_down (rest.open),
                      N_ ("Pair: two opposite steps hold exactly one upper pane. Counting that, "
                          "this sign has all it needs, so the rest are down."));
  if (has_pairs && rest.room[BC_PANE_LOWER] == 0)
    bc_reading_offer (reading, all_up (rest.open),
                      N_ ("Pair: two opposite steps hold exactly one upper pane. To reach its "
                          "number, this sign needs all the rest to be up."));
  if (rest.room[BC_PANE_UPPER] == 1 && rest.room[BC_PANE_LOWER] == 1)
    bc_reading_offer (reading,
                      bc_position_relate (&reading->position, bc_lowest_bit (rest.open),
                                          g_bit_storage (rest.open) - 1, TRUE),
                      has_pairs
                          ? N_ ("Pair: two opposite steps hold exactly one upper pane. This "
                                "sign then has one left for two steps, so those are opposite too.")
                          : N_ ("Pair: this sign has one upper pane left for two steps, so "
                                "they are opposite."));
}

static void
find_crowds (BcReading *reading, gboolean with_pairs, const char *too_many, const char *too_few)
{
  Tally plain = count_sides (reading);

  for (guint32 left = plain.open; left != 0; left &= left - 1)
    {
      guint step = bc_lowest_bit (left);
      guint32 alike = bc_position_get_alike (&reading->position, step) & plain.open;
      Tally rest =
          count_pairs (reading, plain, with_pairs ? ~reading->position.chains.chain[step] : 0);

      if (bc_count_bits (alike) > MAX (rest.room[BC_PANE_UPPER], 1))
        bc_reading_offer (reading, all_down (alike), too_many);
      if (bc_count_bits (alike) > MAX (rest.room[BC_PANE_LOWER], 1))
        bc_reading_offer (reading, all_up (alike), too_few);
    }
}

void
bc_find_no_room (BcReading *reading)
{
  find_crowds (
      reading, FALSE,
      N_ ("No Room: the steps that are alike move together. This sign has no room for them all, so they are down."),
      N_ ("No Room: the steps that are alike move together. This sign cannot reach its number without them, so they are up."));
  find_crowds (
      reading, TRUE,
      N_ ("No Room: two opposite steps hold exactly one upper pane. The steps that are "
          "alike would then give this sign too many, so they are down."),
      N_ ("No Room: two opposite steps hold exactly one upper pane. Without the steps that "
          "are alike this sign would have too few, so they are up."));
}
