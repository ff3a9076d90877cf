/* The tricks that work on the shape of the path: they read joints, one zigzag or one straight. */

#include "config.h"

#include "core/logic/finders.h"

#include <glib/gi18n.h>

static BcFacts
make_joints (guint32 places, gboolean are_opposite)
{
  return (BcFacts){ .joints = { places, are_opposite ? places : 0 } };
}

/* The places at which the path is known to stay on its side. */
static guint32
get_stays (const BcPosition *position)
{
  return position->facts.joints.places & ~position->facts.joints.opposite;
}

void
bc_find_follow (BcReading *reading)
{
  BcFacts news = bc_facts_at (reading->position.facts, reading->wanted);

  bc_reading_offer (reading, (BcFacts){ news.sides },
                    N_ ("Follow: = keeps a side and ≠ switches it, so the known side carries on "
                        "along what is lit."));
  bc_reading_offer (reading, news,
                    N_ ("Follow: what is lit already shows whether these neighbours are alike."));
}

/* Whether the path must switch (or stay) between two steps: it does not fit them to do the other
 * thing all the way. */
static gboolean
must_spend (const BcPosition *position, guint a, guint b, gboolean on_switches)
{
  gboolean would_be_alike = on_switches || (b - a) % 2 == 0;
  guint32 misfits =
      would_be_alike ? bc_position_get_opposite (position, a) : bc_position_get_alike (position, a);

  return (misfits >> b & 1) != 0;
}

/* Counts stretches, no longer than @longest, that must each use a switch (or a stay), and takes
 * them out of @places. Taking each that ends first finds the most. */
static guint
count_spent (const BcReading *reading, gboolean on_switches, guint longest, guint32 *places)
{
  guint n_spent = 0;

  for (guint b = reading->board->first + 1; b <= reading->board->last; b++)
    for (guint a = b; a-- > 0 && b - a <= longest && (*places >> a & 1) != 0;)
      if (must_spend (&reading->position, a, b, on_switches))
        {
          *places &= ~((1U << b) - (1U << a));
          n_spent++;
          break;
        }

  return n_spent;
}

static void
spend (BcReading *reading, gboolean on_switches, const char *const reasons[3])
{
  const BcClue *zigzag = reading->board;
  guint budget = on_switches ? zigzag->value : zigzag->last - zigzag->first - zigzag->value;
  guint32 places = bc_clue_get_places (zigzag);
  guint n_spent = count_spent (reading, on_switches, 1, &places);

  if (n_spent == budget)
    bc_reading_offer (reading, make_joints (places, !on_switches), reasons[budget > 0]);

  /* Each place in turn is kept out of the stretches, to see whether they use up the rest. */
  for (guint32 left = places; left != 0 && n_spent < budget; left &= left - 1)
    {
      guint32 spared = left & -left;
      guint32 rest = places & ~spared;

      if (n_spent + count_spent (reading, on_switches, BC_MAX_CLUE_STEPS, &rest) == budget)
        bc_reading_offer (reading, make_joints (rest | spared, !on_switches), reasons[2]);
    }
}

void
bc_find_budget (BcReading *reading)
{
  /* With none to spend, with all spent between neighbours, and with some spent further apart. */
  static const char *const switches[] = {
    N_ ("Budget: this zigzag allows no switch, so all its steps are alike."),
    N_ ("Budget: what is lit uses up this zigzag’s switches, so at its other joints the path stays "
        "on its side."),
    N_ ("Budget: two opposite steps use a switch somewhere between them. Counting that, this "
        "zigzag has none left for its other joints."),
  };
  static const char *const stays[] = {
    N_ ("Budget: to reach its number, this zigzag needs a switch at every joint."),
    N_ ("Budget: neighbours that are alike make no switch. To reach its number, this zigzag needs "
        "one at each of its other joints."),
    N_ ("Budget: what is lit leaves a stretch where the path cannot switch at every joint. To reach its number, this zigzag needs a switch at each open joint elsewhere."),
  };

  spend (reading, TRUE, switches);
  spend (reading, FALSE, stays);
}

void
bc_find_odd_or_even (BcReading *reading)
{
  const BcClue *zigzag = reading->board;
  gboolean is_odd = zigzag->value % 2 == 1;

  bc_reading_offer (
      reading, bc_position_relate (&reading->position, zigzag->first, zigzag->last, is_odd),
      is_odd
          ? N_ (
              "Odd or Even: an odd number of switches makes this zigzag’s first and last steps opposite. Follow that along what is lit.")
          : N_ (
              "Odd or Even: an even number of switches makes this zigzag’s first and last steps alike. Follow that along what is lit."));
}

/* The places inside a run as long as @straight allows, which starts at step @first. */
static guint32
get_run (const BcClue *straight, guint first)
{
  return BC_FIRST_STEPS (straight->value - 1) << first;
}

/* Whether the path can stay on its side at all of @places, with no run known to be too long. */
static gboolean
can_stay (const BcReading *reading, guint32 places)
{
  BcPosition position = bc_position_with (&reading->position, make_joints (places, FALSE));
  guint32 stays = get_stays (&position) & bc_clue_get_places (reading->board);
  guint32 runs = stays;

  /* Each turn shortens every run of bits by one. */
  for (guint i = 1; i < reading->board->value; i++)
    runs &= runs >> 1;

  return (places & ~stays) == 0 && runs == 0;
}

void
bc_find_must_turn (BcReading *reading)
{
  const BcClue *straight = reading->board;
  guint32 places = bc_clue_get_places (straight);

  if (straight->value == 1)
    bc_reading_offer (reading, make_joints (places, TRUE),
                      N_ ("Must Turn: this straight allows no two in a row on one side, so the "
                          "path switches at every joint."));

  for (guint first = straight->first; first + straight->value <= straight->last + 1; first++)
    {
      guint32 run = get_run (straight, first);

      if ((run & ~get_stays (&reading->position)) == 0)
        bc_reading_offer (reading, make_joints ((run << 1 | run >> 1) & ~run & places, TRUE),
                          N_ ("Must Turn: the lit run is as long as this straight allows, so the "
                              "path must switch where it ends."));
    }

  for (guint32 left = places & ~reading->position.facts.joints.places; left != 0; left &= left - 1)
    if (!can_stay (reading, left & -left))
      bc_reading_offer (reading, make_joints (left & -left, TRUE),
                        N_ ("Must Turn: joining up what is lit would make a longer run than this "
                            "straight allows, so the path must switch in between."));
}

void
bc_find_must_run (BcReading *reading)
{
  const BcClue *straight = reading->board;
  guint32 covered = bc_clue_get_places (straight);
  guint n_fitting = 0;

  for (guint first = straight->first; first + straight->value <= straight->last + 1; first++)
    if (can_stay (reading, get_run (straight, first)))
      {
        covered &= get_run (straight, first);
        n_fitting++;
      }

  bc_reading_offer (
      reading, make_joints (covered, FALSE),
      n_fitting == 1
          ? N_ (
              "Must Run: this straight needs a run of exactly its number. That fits in only one place, so the steps there are alike.")
          : N_ (
              "Must Run: this straight needs a run of exactly its number. Some steps are in that run wherever it fits, so those are alike."));
}
