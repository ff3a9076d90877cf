#include "core/game/pencilling.h"

#include "core/logic/position.h"

static BcEvent
change_to (const BcGame *game, BcMarks marks)
{
  return (BcEvent){ bc_pencil_looks_like (&game->pencil, &marks) ? BC_EVENT_CLOCK : BC_EVENT_MARK,
                    .marks = marks };
}

static void
write_and_carry_on (const BcGame *game, BcMarks *marks, BcFacts mark)
{
  BcClues clues = bc_game_get_clues (game);
  BcFacts printed = { .joints = bc_clues_get_joints (&clues) };
  BcFacts shown = bc_marks_get_shown (marks);
  BcFacts known = { mark.sides, bc_facts_without (shown, printed).joints };
  BcSides tied = bc_position_make (&clues, bc_clues_get_all (&clues), known).facts.sides;
  guint32 blank = ~shown.sides.steps & ~mark.sides.steps & ~game->pencil.closed;

  bc_marks_write (marks, mark);
  if (tied.steps & known.joints.places)
    bc_marks_write (marks, (BcFacts){ bc_sides_cut (tied, blank) });
}

BcEvent
bc_pencil_pane (const BcGame *game, guint step, BcPane pane)
{
  BcMarks marks = game->pencil.marks;
  BcFacts mark = { 0 };

  if (step >= game->reached && step < game->setup.bridge.length)
    bc_sides_set (&mark.sides, step, pane);
  write_and_carry_on (game, &marks, mark);
  return change_to (game, marks);
}

BcEvent
bc_pencil_rub_out (const BcGame *game, guint step)
{
  BcMarks marks = game->pencil.marks;

  bc_marks_rub_out (&marks, (BcFacts){ .sides.steps = 1U << step });
  return change_to (game, marks);
}

BcEvent
bc_pencil_joint (const BcGame *game, guint place)
{
  BcClues clues = bc_game_get_clues (game);
  BcJoints shown = bc_game_get_joints (game);
  BcMarks marks = game->pencil.marks;
  guint32 bit = 1U << place & ~bc_clues_get_joints (&clues).places
                & BC_FIRST_STEPS (game->setup.bridge.length - 1);

  if (shown.opposite & bit)
    bc_marks_rub_out (&marks, (BcFacts){ .joints = { bit } });
  else
    bc_marks_write (&marks, (BcFacts){ .joints = { bit, shown.places & bit } });
  return change_to (game, marks);
}

BcEvent
bc_pencil_opposite (const BcGame *game)
{
  BcMarks marks = { game->pencil.marks.firm };

  write_and_carry_on (game, &marks, bc_facts_reverse (game->pencil.marks.supposed));
  return change_to (game, marks);
}

BcEvent
bc_pencil_answer (const BcGame *game, const BcHint *hint)
{
  BcMarks marks = game->pencil.marks;

  bc_marks_correct (&marks, hint->mark, hint->deduction.found);
  return change_to (game, marks);
}
