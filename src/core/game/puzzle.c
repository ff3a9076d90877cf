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
bc_game_get_firm_sides (const BcGame *game)
{
  return bc_sides_overlay (game->pencil.marks.firm.sides, bc_game_get_tried (game));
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
  BcSides plan = bc_game_get_firm_sides (game);

  if (game->phase != BC_PHASE_CROSSING || !bc_sides_has (plan, game->steps)
      || bc_sides_has (bc_pencil_get_trial (&game->pencil).sides, game->steps))
    return BC_EVENT_CLOCK;

  return bc_sides_is (plan, game->steps, BC_PANE_UPPER) ? BC_EVENT_UP : BC_EVENT_DOWN;
}

static BcEvent
change_to (const BcGame *game, BcMarks marks)
{
  return (BcEvent){ bc_pencil_looks_like (&game->pencil, &marks) ? BC_EVENT_CLOCK : BC_EVENT_MARK,
                    .marks = marks };
}

BcEvent
bc_game_mark_pane (const BcGame *game, guint step, BcPane pane)
{
  BcMarks marks = game->pencil.marks;
  BcFacts mark = { 0 };

  if (step >= game->reached && step < game->setup.bridge.length)
    bc_sides_set (&mark.sides, step, pane);
  bc_marks_write (&marks, mark);
  return change_to (game, marks);
}

BcEvent
bc_game_rub_out (const BcGame *game, guint step)
{
  BcMarks marks = game->pencil.marks;

  bc_marks_rub_out (&marks, (BcFacts){ .sides.steps = 1U << step });
  return change_to (game, marks);
}

BcEvent
bc_game_correct (const BcGame *game, BcFacts places, BcFacts facts)
{
  BcMarks marks = game->pencil.marks;

  bc_marks_correct (&marks, places, facts);
  return change_to (game, marks);
}
