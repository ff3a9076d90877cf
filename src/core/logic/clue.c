#include "config.h"

#include "core/logic/clue.h"

#include "core/blank.h"
#include "core/phrases.h"

#include <glib/gi18n.h>

G_STATIC_ASSERT (BC_MAX_CLUES < 8 * sizeof (BcClueSet));

static guint
count_uppers (guint32 uppers, guint n_steps)
{
  return bc_count_bits (uppers);
}

static guint
count_switches (guint32 uppers, guint n_steps)
{
  return bc_count_bits ((uppers ^ uppers >> 1) & BC_FIRST_STEPS (n_steps - 1));
}

static guint
measure_longest_straight (guint32 uppers, guint n_steps)
{
  guint32 stays = ~(uppers ^ uppers >> 1) & BC_FIRST_STEPS (n_steps - 1);
  guint longest = 1;

  /* Each turn shortens every run of bits by one. */
  for (; stays != 0; stays &= stays >> 1)
    longest++;

  return longest;
}

static guint
compare_ends (guint32 uppers, guint n_steps)
{
  return (uppers ^ uppers >> (n_steps - 1)) & 1;
}

static const BcClueKindInfo kinds[BC_N_CLUE_KINDS] = {
  [BC_CLUE_SIGN] = {
    .key = "sign",
    .is_board = TRUE,
    .measure = count_uppers,
    /* Translators: a signboard over some steps, with a number on it. */
    .title = N_ ("Sign"),
    .lesson = N_ ("A sign says how many upper panes hold in the steps under it."),
    /* Translators: keep each word in braces as it is. A number takes its place. */
    .statement = N_ ("Steps {first} to {last}, upper panes that hold: {value}"),
  },
  [BC_CLUE_ZIGZAG] = {
    .key = "zigzag",
    .is_board = TRUE,
    .measure = count_switches,
    /* Translators: a board that counts how often the path switches sides. */
    .title = N_ ("Zigzag"),
    .lesson = N_ ("A zigzag says how often the path switches sides in the steps under it. ▲▼▼▼▲ has 2."),
    .statement = N_ ("Steps {first} to {last}, switches: {value}"),
  },
  [BC_CLUE_STRAIGHT] = {
    .key = "straight",
    .is_board = TRUE,
    .measure = measure_longest_straight,
    /* Translators: a noun, as on a race track. The board that gives the most steps in a row on one side. */
    .title = N_ ("Straight"),
    .lesson = N_ ("A straight says the most steps in a row on one side, up or down, under it. ▲▼▼▼▲ has 3."),
    .statement = N_ ("Steps {first} to {last}, longest straight: {value}"),
  },
  [BC_CLUE_JOINT] = {
    .key = "joint",
    .measure = compare_ends,
    /* Translators: what ties two neighbouring steps together. */
    .title = N_ ("Joint"),
    .lesson = N_ ("A joint says that two neighbours are on the same side (=) or on opposite sides (≠)."),
  },
  [BC_CLUE_ROPE] = {
    .key = "rope",
    .measure = compare_ends,
    /* Translators: what ties two steps that are further apart. */
    .title = N_ ("Rope"),
    .lesson = N_ ("A rope says that the steps at its two ends are on the same side (=) or on opposite sides (≠)."),
  },
};

const BcClueKindInfo *
bc_clue_kind_get_info (BcClueKind kind)
{
  g_assert (kind < BC_N_CLUE_KINDS);

  return &kinds[kind];
}

BcClue
bc_clue_make (BcClueKind kind, guint first, guint last, guint32 uppers)
{
  guint n_steps = last - first + 1;

  return (BcClue){ kind, first, last,
                   kinds[kind].measure (uppers >> first & BC_FIRST_STEPS (n_steps), n_steps) };
}

gboolean
bc_clue_equal (const BcClue *a, const BcClue *b)
{
  return a->kind == b->kind && a->first == b->first && a->last == b->last && a->value == b->value;
}

gboolean
bc_clue_is_board (const BcClue *clue)
{
  return kinds[clue->kind].is_board;
}

guint32
bc_clue_get_steps (const BcClue *clue)
{
  return bc_clue_is_board (clue) ? (2U << clue->last) - (1U << clue->first)
                                 : 1U << clue->first | 1U << clue->last;
}

gboolean
bc_clue_allows (const BcClue *clue, guint32 uppers)
{
  return bc_clue_make (clue->kind, clue->first, clue->last, uppers).value == clue->value;
}

guint32
bc_clue_get_places (const BcClue *clue)
{
  return (1U << clue->last) - (1U << clue->first);
}

BcVerdict
bc_clue_judge (const BcClue *clue, BcFacts facts)
{
  guint32 places = bc_clue_get_places (clue);
  guint32 joints = places & facts.joints.places;
  guint32 open = (places | places << 1) & ~facts.sides.steps;
  gboolean has_shape = (joints | (places & bc_joints_between (facts.sides).places)) == places
                       || (bc_clue_get_steps (clue) & open) == 0;
  guint n_paths[2] = { 0 }; /* that it forbids, and that it allows */
  guint32 more = 0;

  /* This counts through every choice of the open steps, and back to none. */
  do
    {
      guint32 uppers = facts.sides.uppers | more;

      if (((uppers ^ uppers >> 1 ^ facts.joints.opposite) & joints) == 0)
        n_paths[bc_clue_allows (clue, uppers)]++;
      more = (more - open) & open;
    }
  while (more != 0);

  if (n_paths[TRUE] == 0)
    return BC_VERDICT_BROKEN;
  return has_shape && n_paths[FALSE] == 0 ? BC_VERDICT_SATISFIED : BC_VERDICT_OPEN;
}

static char *
fill_in (const char *form, const BcClue *clue)
{
  GString *text = g_string_new (form);

  bc_blank_fill (text, "{first}", clue->first + 1);
  bc_blank_fill (text, "{last}", clue->last + 1);
  bc_blank_fill (text, "{value}", clue->value);
  return g_string_free (text, FALSE);
}

char *
bc_clue_to_string (const BcClue *clue)
{
  if (bc_clue_is_board (clue))
    return fill_in (_ (kinds[clue->kind].statement), clue);

  return g_strdup_printf (clue->value == 0 ? _ ("Steps %u and %u: same side")
                                           : _ ("Steps %u and %u: opposite sides"),
                          clue->first + 1, clue->last + 1);
}

gboolean
bc_clues_add (BcClues *clues, BcClue clue)
{
  if (clues->n_clues == BC_MAX_CLUES)
    return FALSE;

  clues->clue[clues->n_clues++] = clue;
  return TRUE;
}

BcClueSet
bc_clues_get_all (const BcClues *clues)
{
  return BC_CLUE_BIT (clues->n_clues) - 1;
}

BcClueSet
bc_clues_get_links (const BcClues *clues)
{
  BcClueSet links = 0;

  for (guint i = 0; i < clues->n_clues; i++)
    if (!bc_clue_is_board (&clues->clue[i]))
      links |= BC_CLUE_BIT (i);

  return links;
}

BcClueSet
bc_clues_get_touching (const BcClues *clues, guint32 steps)
{
  BcClueSet touching = 0;

  for (guint i = 0; i < clues->n_clues; i++)
    if (bc_clue_get_steps (&clues->clue[i]) & steps)
      touching |= BC_CLUE_BIT (i);

  return touching;
}

BcJoints
bc_clues_get_joints (const BcClues *clues)
{
  BcJoints joints = { 0 };

  for (const BcClue *clue = clues->clue; clue < clues->clue + clues->n_clues; clue++)
    if (clue->kind == BC_CLUE_JOINT)
      {
        joints.places |= 1U << clue->first;
        joints.opposite |= clue->value << clue->first;
      }

  return joints;
}

char *
bc_clues_to_string (const BcClues *clues, BcClueSet set)
{
  GString *list = g_string_new (NULL);

  for (; set != 0; set &= set - 1)
    {
      g_autofree char *name = bc_clue_to_string (&clues->clue[bc_lowest_bit (set)]);

      bc_phrases_add (list, BC_BETWEEN_CLUES, name);
    }

  return g_string_free (list, FALSE);
}

guint32
bc_clues_get_steps (const BcClues *clues, BcClueSet set)
{
  guint32 steps = 0;

  for (guint i = 0; i < clues->n_clues; i++)
    if (set & BC_CLUE_BIT (i))
      steps |= bc_clue_get_steps (&clues->clue[i]);

  return steps;
}

guint
bc_clues_get_horizon (const BcClues *clues, guint n_known)
{
  return clues->sight > 0 ? MIN (n_known + clues->sight, clues->length) : clues->length;
}

BcClueSet
bc_clues_get_in_sight (const BcClues *clues, guint n_known)
{
  guint32 fog = ~BC_FIRST_STEPS (bc_clues_get_horizon (clues, n_known));

  return bc_clues_get_all (clues) & ~bc_clues_get_touching (clues, fog);
}
