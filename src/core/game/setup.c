#include "core/game/setup.h"

#include "core/logic/generator.h"

BcSetup
bc_setup_for_bridge (BcBridge bridge, BcOrigin origin)
{
  return (BcSetup){ .bridge = bridge, .way = BC_WAY_CLASSIC, .origin = origin, .players = 1 };
}

BcSetup
bc_setup_for_puzzle (BcBridge bridge, BcOrigin origin, BcGrade grade)
{
  return (BcSetup){ bridge, BC_WAY_LOGIC, grade, origin, .players = 1 };
}

BcSetup
bc_setup_for_length (guint length, const char *numbers)
{
  BcSetup setup = bc_setup_for_bridge ((BcBridge){ 0 }, BC_ORIGIN_RANDOM);

  bc_setup_draw_bridge (&setup, length, numbers);
  return setup;
}

gboolean
bc_setup_has_keen_puzzle (const BcSetup *setup)
{
  BcClues puzzle = bc_clues_generate (setup->bridge, setup->grade);

  return bc_grade_accepts (setup->grade, &puzzle);
}

void
bc_setup_draw_bridge (BcSetup *setup, guint length, const char *numbers)
{
  gboolean is_choosy =
      numbers == NULL && length >= BC_DEEP_LENGTH && bc_way_get_info (setup->way)->has_clues;

  setup->origin = numbers != NULL ? BC_ORIGIN_NUMBERS : BC_ORIGIN_RANDOM;
  do
    setup->bridge = bc_bridge_make (length, bc_numbers_next, &numbers);
  while (is_choosy && !bc_setup_has_keen_puzzle (setup));
}

void
bc_setup_set_way (BcSetup *setup, BcWay way, BcGrade grade)
{
  setup->way = way;
  setup->grade = bc_way_get_info (way)->has_clues ? grade : BC_GRADE_NORMAL;
}

gboolean
bc_setup_has_same_rules (const BcSetup *a, const BcSetup *b)
{
  return a->way == b->way && a->grade == b->grade;
}

gboolean
bc_setup_has_shelf (const BcSetup *setup)
{
  return setup->origin == BC_ORIGIN_PUZZLE || setup->origin == BC_ORIGIN_LEVEL;
}

gboolean
bc_setup_has_same_shelf (const BcSetup *a, const BcSetup *b)
{
  return bc_setup_has_shelf (a) && a->origin == b->origin && a->daily == b->daily
         && a->level == b->level;
}
