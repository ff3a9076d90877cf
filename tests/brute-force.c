#include "brute-force.h"

typedef struct
{
  guint32 uppers;
  BcClueSet fits;
} Path;

static gboolean
is_link (const BcClue *clue)
{
  return clue->kind == BC_CLUE_JOINT || clue->kind == BC_CLUE_ROPE;
}

gboolean
brute_allows (const BcClue *clue, guint32 path)
{
  guint counts[] = { [BC_CLUE_SIGN] = 0, [BC_CLUE_ZIGZAG] = 0, [BC_CLUE_STRAIGHT] = 0 };
  guint run = 0;

  if (is_link (clue))
    return ((path >> clue->first & 1) != (path >> clue->last & 1)) == (clue->value == 1);

  for (guint step = clue->first; step <= clue->last; step++)
    {
      gboolean switched = step > clue->first && (path >> step & 1) != (path >> (step - 1) & 1);

      run = switched ? 1 : run + 1;
      counts[BC_CLUE_SIGN] += path >> step & 1;
      counts[BC_CLUE_ZIGZAG] += (guint) switched;
      counts[BC_CLUE_STRAIGHT] = MAX (counts[BC_CLUE_STRAIGHT], run);
    }

  return counts[clue->kind] == clue->value;
}

/* Those that fit the links in @set, each with the boards that it fits too. */
static GArray *
list_paths (const BcClues *clues, BcClueSet set)
{
  GArray *paths = g_array_new (FALSE, FALSE, sizeof (Path));

  for (guint32 uppers = 0; uppers < 1U << clues->length; uppers++)
    {
      Path path = { uppers };
      gboolean is_tied = TRUE;

      for (guint i = 0; i < clues->n_clues && is_tied; i++)
        is_tied = (set >> i & 1) == 0 || !is_link (&clues->clue[i])
                  || brute_allows (&clues->clue[i], uppers);
      for (guint i = 0; i < clues->n_clues && is_tied; i++)
        path.fits |= (BcClueSet) brute_allows (&clues->clue[i], uppers) << i;
      if (is_tied)
        g_array_append_val (paths, path);
    }

  return paths;
}

/* Adds to @known what all paths agree on that fit it and @boards. Returns FALSE if there is none.
 */
static gboolean
fix (const GArray *paths, BcClueSet boards, BcSides *known)
{
  guint32 ups = 0;
  guint32 downs = 0;

  for (const Path *path = (Path *) paths->data; path < (Path *) paths->data + paths->len; path++)
    if ((path->uppers & known->steps) == known->uppers && (path->fits & boards) == boards)
      {
        ups |= path->uppers;
        downs |= ~path->uppers;
      }

  /* The steps past the end of the bridge come out as down. */
  *known = (BcSides){ ups ^ downs, ups & ~downs };
  return (ups | downs) != 0;
}

static gboolean
has_board (const BcClues *clues, BcClueSet set, guint i)
{
  return (set >> i & 1) != 0 && !is_link (&clues->clue[i]);
}

static gboolean
repeat (const GArray *paths, const BcClues *clues, BcClueSet set, gboolean with_pairs,
        BcSides *known)
{
  guint32 before;

  do
    {
      before = known->steps;
      for (guint i = 0; i < clues->n_clues; i++)
        for (guint j = i; j < (with_pairs ? clues->n_clues : i + 1); j++)
          if (has_board (clues, set, i) && has_board (clues, set, j)
              && !fix (paths, BC_CLUE_BIT (i) | BC_CLUE_BIT (j), known))
            return FALSE;
    }
  while (known->steps != before);

  return TRUE;
}

static BcSides
solve (BcBridge bridge, const BcClues *clues, BcClueSet set, BcMethod method, BcSides known)
{
  g_autoptr (GArray) paths = list_paths (clues, set);

  fix (paths, 0, &known);
  repeat (paths, clues, set, method != BC_METHOD_ONE, &known);

  /* Only the wrong side can break a clue. */
  for (guint step = 0; step < bridge.length && method == BC_METHOD_SUPPOSE; step++)
    {
      guint32 bit = 1U << step;
      BcSides supposed = { known.steps | bit, known.uppers | (~bridge.uppers & bit) };

      if ((known.steps & bit) == 0 && !repeat (paths, clues, set, FALSE, &supposed))
        return solve (bridge, clues, set, method,
                      (BcSides){ known.steps | bit, known.uppers | (bridge.uppers & bit) });
    }

  return known;
}

gboolean
brute_finishes (BcBridge bridge, const BcClues *clues, BcClueSet set, BcMethod method)
{
  if (clues->sight == 0)
    return solve (bridge, clues, set, method, (BcSides){ 0 }).steps == ~0U;

  /* Wherever the player stands, the clues in sight fix the next step. */
  for (guint n_known = 0; n_known < bridge.length; n_known++)
    {
      guint32 walked = (1U << n_known) - 1;
      BcClues seen = *clues;
      BcClueSet in_sight = 0;

      seen.length = MIN (bridge.length, n_known + 6);
      for (guint i = 0; i < clues->n_clues; i++)
        in_sight |= (BcClueSet) (clues->clue[i].last < seen.length) << i;
      if ((solve (bridge, &seen, set & in_sight, method,
                  (BcSides){ walked, bridge.uppers & walked })
                   .steps
               >> n_known
           & 1)
          == 0)
        return FALSE;
    }

  return TRUE;
}

gboolean
brute_needs_two_twice (BcBridge bridge, const BcClues *clues)
{
  g_autoptr (GArray) paths = list_paths (clues, ~(BcClueSet) 0);
  BcSides stuck = solve (bridge, clues, ~(BcClueSet) 0, BC_METHOD_ONE, (BcSides){ 0 });

  for (guint i = 0; i < clues->n_clues; i++)
    for (guint j = i; j < clues->n_clues; j++)
      {
        BcSides known = stuck;

        fix (paths, BC_CLUE_BIT (i) | BC_CLUE_BIT (j), &known);
        repeat (paths, clues, ~(BcClueSet) 0, FALSE, &known);
        if (known.steps == ~0U)
          return FALSE;
      }

  return TRUE;
}

guint32
brute_decide (const BcClues *clues, BcClueSet set, BcSides known)
{
  g_autoptr (GArray) paths = list_paths (clues, set);

  g_assert_true (fix (paths, set, &known));
  return known.steps & ((1U << clues->length) - 1);
}

/* The other steps are free, so there is no need to go through their sides. */
static guint32
get_bound_steps (const BcClues *clues, BcClueSet set, BcFacts known)
{
  return bc_clues_get_steps (clues, set) | known.sides.steps | known.joints.places
         | known.joints.places << 1;
}

GArray *
brute_list (const BcClues *clues, BcClueSet set, BcFacts known, guint32 steps)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  GArray *ways = g_array_new (FALSE, FALSE, sizeof (guint32));
  guint32 open = (get_bound_steps (clues, set, known) | steps) & ~known.sides.steps;
  guint32 more = 0;

  do
    {
      guint32 path = known.sides.uppers | more;
      guint32 way = path & steps;
      gboolean fits = ((path ^ path >> 1) & known.joints.places) == known.joints.opposite;

      for (guint i = 0; i < clues->n_clues && fits; i++)
        fits = (set >> i & 1) == 0 || brute_allows (&clues->clue[i], path);
      if (fits && g_hash_table_add (seen, GUINT_TO_POINTER (way)))
        g_array_append_val (ways, way);
      more = (more - open) & open;
    }
  while (more != 0);

  return ways;
}

BcFacts
brute_prove (const BcClues *clues, BcClueSet set, BcFacts known)
{
  guint32 steps = get_bound_steps (clues, set, known);
  g_autoptr (GArray) paths = brute_list (clues, set, known, steps);
  guint32 places = steps & steps >> 1;
  guint32 first;

  g_assert_cmpuint (paths->len, >, 0);
  first = g_array_index (paths, guint32, 0);
  for (guint i = 1; i < paths->len; i++)
    {
      guint32 changes = first ^ g_array_index (paths, guint32, i);

      steps &= ~changes;
      places &= ~(changes ^ changes >> 1);
    }

  return (BcFacts){ { steps, first & steps }, { places, (first ^ first >> 1) & places } };
}
