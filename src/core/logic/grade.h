/* The grades of the Logic way. All that differs between them is in one table. */

#pragma once

#include "core/logic/solver.h"

/* From this length, a puzzle should need what its grade is about. */
#define BC_DEEP_LENGTH 12

/* The values seed the generator, so they never change. */
typedef enum
{
  BC_GRADE_NORMAL, /* and that of every game with no clues */
  BC_GRADE_FOG,
  BC_GRADE_HARD,
  BC_GRADE_EXPERT,
  BC_N_GRADES,
} BcGrade;

typedef struct
{
  const char *key;    /* in saved games, options and action targets, so it never changes */
  const char *emblem; /* an emoji that names it in share texts, or NULL; it never changes either */
  const char *name;
  const char *motto; /* one short line; pass it through gettext */

  gboolean has_all_kinds; /* of clue, and not only signs and joints */
  guint sight;            /* as in BcClues */
  BcMethod method;
  guint method_from;    /* the length; One solves a shorter bridge */
  gboolean needs_twice; /* a deep puzzle needs that method more than once */

  /* A new deep puzzle is the best of so many, where each trick that it takes adds this merit. */
  guint n_draws;
  int work_merit;
} BcGradeInfo;

const BcGradeInfo *bc_grade_get_info (BcGrade grade);
gboolean bc_grade_from_key (const char *key, BcGrade *grade);

/* Its name, translated. */
const char *bc_grade_get_name (BcGrade grade);

/* The method that solves its puzzles of @length. */
BcMethod bc_grade_get_method (BcGrade grade, guint length);

/* Whether the simpler methods get stuck on @puzzle. */
gboolean bc_grade_needs_its_method (BcGrade grade, const BcClues *puzzle);

/* Whether it is that, and has no sign that is empty or full. */
gboolean bc_grade_accepts (BcGrade grade, const BcClues *puzzle);
