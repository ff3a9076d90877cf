#include "core/game/puzzle.h"

BcClues
bc_game_get_clues (const BcGame *game)
{
  const BcClues *all = &game->setup.clues;
  BcClueSet in_sight = bc_clues_get_in_sight (all, game->reached);
  BcClues clues = { .length = all->length, .sight = all->sight };

  for (guint i = 0; in_sight & BC_CLUE_BIT (i); i++)
    bc_clues_add (&clues, all->clue[i]);

  return clues;
}

BcSides
bc_game_get_tried (const BcGame *game)
{
  return bc_sides_cut ((BcSides){ ~0U, game->setup.bridge.uppers }, BC_FIRST_STEPS (game->reached));
}

BcSides
bc_game_get_sides (const BcGame *game)
{
  BcSides sides =
      bc_sides_overlay (bc_pencil_get_shown (&game->pencil).sides, bc_game_get_tried (game));

  for (guint step = 0; step < game->steps; step++)
    bc_sides_set (&sides, step, bc_game_get_trodden_pane (game, step));

  return sides;
}

static BcFacts
get_printed (const BcGame *game)
{
  BcClues clues = bc_game_get_clues (game);

  return (BcFacts){ .joints = bc_clues_get_joints (&clues) };
}

BcJoints
bc_game_get_joints (const BcGame *game)
{
  return bc_facts_without (bc_pencil_get_shown (&game->pencil), get_printed (game)).joints;
}

/* The pencilled joints and the printed ones. */
static BcJoints
get_all_joints (const BcGame *game)
{
  return bc_facts_overlay (bc_pencil_get_shown (&game->pencil), get_printed (game)).joints;
}

/* Between each side and the next, the joints must switch an odd or an even number of times. */
static guint32
get_misfits (BcSides sides, BcJoints joints)
{
  guint32 misfits = 0;

  for (guint32 left = sides.steps; (left & (left - 1)) != 0; left &= left - 1)
    {
      guint from = bc_lowest_bit (left);
      guint to = bc_lowest_bit (left & (left - 1));
      guint32 places = (1U << to) - (1U << from);
      guint n_switches = bc_count_bits (joints.opposite & places);

      if ((places & ~joints.places) == 0
          && n_switches % 2 != ((sides.uppers >> from ^ sides.uppers >> to) & 1))
        misfits |= places;
    }

  return misfits;
}

guint32
bc_game_get_broken_joints (const BcGame *game)
{
  return get_misfits (bc_game_get_sides (game), get_all_joints (game))
         & bc_game_get_joints (game).places;
}

/* A printed joint counts only beside a pencilled one. Otherwise the clues would solve each other.
 */
BcVerdict
bc_game_judge_clue (const BcGame *game, const BcClue *clue)
{
  BcFacts facts = { bc_game_get_sides (game) };

  if (bc_game_get_joints (game).places & bc_clue_get_places (clue))
    facts.joints = get_all_joints (game);

  return bc_clue_judge (
      clue,
      bc_facts_without (facts, (BcFacts){ .joints = { get_misfits (facts.sides, facts.joints) } }));
}

gboolean
bc_game_breaks_anything (const BcGame *game)
{
  BcClues clues = bc_game_get_clues (game);

  for (guint i = 0; i < clues.n_clues; i++)
    if (bc_game_judge_clue (game, &clues.clue[i]) == BC_VERDICT_BROKEN)
      return TRUE;

  return bc_game_get_broken_joints (game) != 0;
}

gboolean
bc_game_trial_fails (const BcGame *game)
{
  BcGame before = *game;

  before.pencil.marks.trial = (BcFacts){ 0 };
  return !bc_facts_are_none (game->pencil.marks.supposed) && bc_game_breaks_anything (game)
         && !bc_game_breaks_anything (&before);
}

static BcFacts
get_firm_marks (const BcGame *game)
{
  return bc_facts_without (game->pencil.marks.firm, get_printed (game));
}

BcHint
bc_game_find_hint (const BcGame *game)
{
  BcClues clues = bc_game_get_clues (game);

  return bc_hint_find (&clues, bc_game_get_tried (game), get_firm_marks (game));
}

gboolean
bc_game_has_spent_hint (const BcGame *game, const BcHint *hint)
{
  return bc_hint_is_spent (hint, bc_game_get_tried (game), get_firm_marks (game));
}

BcClueSet
bc_game_find_cause_of_fall (const BcGame *game)
{
  BcClues clues = bc_game_get_clues (game);
  guint step = game->steps - 1;

  if (!game->fell)
    return 0;

  return bc_hint_find_cause_of_fall (
      &clues, step, bc_sides_cut (bc_game_get_tried (game), BC_FIRST_STEPS (step)));
}

gboolean
bc_game_is_solved (const BcGame *game)
{
  BcSides sides = bc_game_get_sides (game);
  BcClues clues = bc_game_get_clues (game);
  guint length = game->setup.bridge.length;

  for (guint i = 0; i < clues.n_clues; i++)
    if (!bc_clue_allows (&clues.clue[i], sides.uppers))
      return FALSE;

  /* In fog, it must not tell of the clues that are still to come. */
  return clues.n_clues > 0 && bc_clues_get_horizon (&clues, game->reached) == length
         && sides.steps == BC_FIRST_STEPS (length)
         && bc_pencil_get_trial (&game->pencil).sides.steps == 0;
}

BcEventKind
bc_game_get_planned_step (const BcGame *game)
{
  BcSides plan = bc_sides_overlay (game->pencil.marks.firm.sides, bc_game_get_tried (game));

  if (game->phase != BC_PHASE_CROSSING || !bc_sides_has (plan, game->steps)
      || bc_sides_has (bc_pencil_get_trial (&game->pencil).sides, game->steps))
    return BC_EVENT_CLOCK;

  return bc_sides_is (plan, game->steps, BC_PANE_UPPER) ? BC_EVENT_UP : BC_EVENT_DOWN;
}
