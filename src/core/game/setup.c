#include "core/game/setup.h"

#include "core/game/journey.h"
#include "core/logic/generator.h"
#include "core/logic/judge.h"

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

void
bc_setup_make_clues (BcSetup *setup)
{
  if (bc_way_get_info (setup->way)->has_clues && setup->clues.n_clues == 0)
    setup->clues = setup->level > 0 ? bc_level_get_clues (setup->level)
                                    : bc_clues_generate (setup->bridge, setup->grade);
}

static void
draw_any (BcSetup *setup, guint length, const char *numbers)
{
  setup->bridge = bc_bridge_make (length, bc_numbers_next, &numbers);
  setup->clues.n_clues = 0;
  bc_setup_make_clues (setup);
}

static void
draw_best (BcSetup *setup, guint length)
{
  const BcGradeInfo *grade = bc_grade_get_info (setup->grade);
  BcSetup drawn = *setup;
  int most_merit = G_MININT;

  for (guint i = 0; i < grade->n_draws; i++)
    {
      BcRating rating;

      do
        draw_any (&drawn, length, NULL);
      while (!bc_judge_is_whole (&drawn.clues) || !bc_grade_accepts (drawn.grade, &drawn.clues));

      rating = bc_judge_rate (&drawn.clues);
      rating.merit += grade->work_merit * (int) rating.work;
      if (rating.merit > most_merit)
        {
          *setup = drawn;
          most_merit = rating.merit;
        }
    }
}

void
bc_setup_draw_bridge (BcSetup *setup, guint length, const char *numbers)
{
  setup->origin = numbers != NULL ? BC_ORIGIN_NUMBERS : BC_ORIGIN_RANDOM;
  if (numbers == NULL && length >= BC_DEEP_LENGTH && bc_way_get_info (setup->way)->has_clues)
    draw_best (setup, length);
  else
    draw_any (setup, length, numbers);
}

void
bc_setup_set_way (BcSetup *setup, BcWay way, BcGrade grade)
{
  if (way != setup->way || grade != setup->grade)
    setup->clues = (BcClues){ 0 };

  setup->way = way;
  setup->grade = bc_way_get_info (way)->has_clues ? grade : BC_GRADE_NORMAL;
}

gboolean
bc_setup_has_same_rules (const BcSetup *a, const BcSetup *b)
{
  return a->way == b->way && a->grade == b->grade;
}

gboolean
bc_setup_is_named (const BcSetup *setup)
{
  return setup->origin == BC_ORIGIN_PUZZLE || setup->origin == BC_ORIGIN_LEVEL;
}

gboolean
bc_setup_has_same_name (const BcSetup *a, const BcSetup *b)
{
  return bc_setup_is_named (a) && a->origin == b->origin && a->daily == b->daily
         && a->level == b->level;
}

gboolean
bc_setup_has_default_way (const BcSetup *setup)
{
  return setup->way == BC_WAY_CLASSIC;
}
