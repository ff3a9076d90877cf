#include "config.h"

#include "core/logic/grade.h"

#include <glib/gi18n.h>

static const BcGradeInfo grades[BC_N_GRADES] = {
  [BC_GRADE_NORMAL] = {
    .key = "normal",
    .name = NC_ ("grade", "Normal"),
    .motto = N_ ("Signs and joints give the path, with no guess."),
    .method = BC_METHOD_TWO,
    .method_from = 10,
    .n_draws = 5,
  },
  [BC_GRADE_FOG] = {
    .key = "fog",
    .emblem = "🌫",
    .name = NC_ ("grade", "Fog"),
    .motto = N_ ("Clues come out of the fog as you walk."),
    .has_all_kinds = TRUE,
    .sight = 6,
    .method = BC_METHOD_TWO,
    .n_draws = 5,
  },
  [BC_GRADE_HARD] = {
    .key = "hard",
    .emblem = "🔥",
    .name = NC_ ("grade", "Hard"),
    .motto = N_ ("Every kind of clue, and one unlocks another."),
    .has_all_kinds = TRUE,
    .method = BC_METHOD_TWO,
    .needs_twice = TRUE,
    .n_draws = 5,
    .work_merit = -12,
  },
  [BC_GRADE_EXPERT] = {
    .key = "expert",
    .emblem = "💎",
    .name = NC_ ("grade", "Expert"),
    .motto = N_ ("The most tricks: find the shape, then the sides."),
    .has_all_kinds = TRUE,
    .method = BC_METHOD_SUPPOSE,
    .n_draws = 6,
    .work_merit = 30,
  },
};

const BcGradeInfo *
bc_grade_get_info (BcGrade grade)
{
  g_assert (grade < BC_N_GRADES);

  return &grades[grade];
}

gboolean
bc_grade_from_key (const char *key, BcGrade *grade)
{
  for (*grade = 0; *grade < BC_N_GRADES; (*grade)++)
    if (g_str_equal (key, grades[*grade].key))
      return TRUE;

  return FALSE;
}

const char *
bc_grade_get_name (BcGrade grade)
{
  return g_dpgettext2 (NULL, "grade", bc_grade_get_info (grade)->name);
}

BcMethod
bc_grade_get_method (BcGrade grade, guint length)
{
  const BcGradeInfo *info = bc_grade_get_info (grade);

  return length >= info->method_from ? info->method : BC_METHOD_ONE;
}

gboolean
bc_grade_needs_its_method (BcGrade grade, const BcClues *puzzle)
{
  const BcGradeInfo *info = bc_grade_get_info (grade);

  if (info->needs_twice)
    return !bc_solve_finishes_with_one_pair (puzzle);

  return !bc_solve_finishes (puzzle, bc_clues_get_all (puzzle), info->method - 1);
}

gboolean
bc_grade_accepts (BcGrade grade, const BcClues *puzzle)
{
  for (const BcClue *clue = puzzle->clue; clue < puzzle->clue + puzzle->n_clues; clue++)
    if (clue->kind == BC_CLUE_SIGN && (clue->value == 0 || clue->value > clue->last - clue->first))
      return FALSE;

  return bc_grade_needs_its_method (grade, puzzle);
}
