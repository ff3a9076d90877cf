#include "config.h"

#include "core/game/journey.h"

#include "core/levels.h"
#include "core/logic/notation.h"

#include <glib/gi18n.h>

G_STATIC_ASSERT (BC_N_LEVELS == BC_N_CHAPTERS * BC_CHAPTER_LEVELS);

/* A chapter's grade says what its levels hide, and how far their hints may have to go. */
static const struct
{
  const char *name;
  BcGrade grade;
} chapters[BC_N_CHAPTERS] = {
  { N_ ("The Green Gorge"), BC_GRADE_NORMAL },   { N_ ("The Red Desert"), BC_GRADE_NORMAL },
  { N_ ("The Misty Pillars"), BC_GRADE_FOG },    { N_ ("The Frozen Pass"), BC_GRADE_HARD },
  { N_ ("The Fire Mountain"), BC_GRADE_EXPERT }, { N_ ("The Starlit Summit"), BC_GRADE_EXPERT },
};

/* Each trick is named at the first level whose walkthrough uses it. */
static const char *const tips[BC_N_LEVELS + 1] = {
  [1] = N_ (
      "Count: one pane holds at each step. Click the ones that fit the signs, and then press Run."),
  [2] = N_ ("Start with the sign that leaves no choice. Then count what the next one still needs."),
  [3] = N_ ("A clue dims when your marks satisfy it, and turns red when they break it."),
  [4] = N_ (
      /* Translators: where a tip starts with a trick’s name, use the same name as the hints do. */
      "No Room: two steps that are alike bring two upper panes, or none. Which does their sign have room for?"),
  [5] = N_ ("Pair: two steps that are opposite always bring exactly one upper pane."),
  [6] = N_ (
      "You can start anywhere. If you are stuck, Hint explains the next move, but costs the level’s star."),
  [7] =
      N_ ("Overlap: no sign is enough alone here. Compare the two: what does the longer one add?"),
  [12] = N_ (
      "Budget: a zigzag has just so many switches to spend. With none left, the path stays on its side."),
  [13] = N_ (
      "To pencil a joint, click the dot between two steps: once for alike, twice for opposite. A mark on a pane then runs along it."),
  [15] = N_ (
      "Odd or Even: after an even number of switches, the path is back on the side where it began."),
  [16] = N_ (
      "Find the shape first, and pencil it in joints. One sign can then settle all their sides."),
  [17] = N_ ("Work out what you can, and Run. More clues come out of the fog as you go."),
  [25] = N_ (
      "Must Turn: no run may be longer than a straight’s number. Must Run: one run must be just that long."),
  [26] =
      N_ ("To test a mark, press Try. New marks are then on trial, until you keep or drop them."),
  [29] = N_ (
      "If no trick works, list the few ways to fit one board, and see which of them another allows."),
  [33] = N_ (
      "No clue gives a side at once here. Pencil the joints that you can prove, and the sides will follow."),
  [34] = N_ (
      "Each joint that you pencil tells the next clue something. Build the chain until it reaches a sign."),
  [41] = N_ ("These last levels take every trick that you know, and never a guess."),
};

guint
bc_level_get_chapter (guint level)
{
  g_assert (level >= 1 && level <= BC_N_LEVELS);

  return (level - 1) / BC_CHAPTER_LEVELS;
}

guint
bc_level_get_price (guint level)
{
  return (MAX (level, BC_N_MAIN_LEVELS) - BC_N_MAIN_LEVELS) * BC_STARS_PER_LEVEL;
}

/* The path and the clues, from the line that starts with its number. */
static GStrv
read_level (guint level)
{
  g_autofree char *start = g_strdup_printf ("\n%u ", level);
  const char *text = strstr (LEVELS, start) + strlen (start);
  g_autofree char *line = g_strndup (text, strcspn (text, "\n"));

  return g_strsplit (line, " ", 2);
}

BcSetup
bc_setup_for_level (guint level)
{
  guint chapter = bc_level_get_chapter (level);
  g_auto (GStrv) parts = read_level (level);
  BcSetup setup = bc_setup_for_puzzle ((BcBridge){ 0 }, BC_ORIGIN_LEVEL, chapters[chapter].grade);

  g_warn_if_fail (bc_bridge_from_string (parts[0], &setup.bridge));
  setup.level = level;
  setup.scenery = chapter;
  return setup;
}

BcClues
bc_level_get_clues (guint level)
{
  BcGrade grade = chapters[bc_level_get_chapter (level)].grade;
  g_auto (GStrv) parts = read_level (level);
  BcClues clues;

  g_warn_if_fail (bc_notation_parse (parts[1], (guint) strlen (parts[0]), &clues));
  clues.sight = bc_grade_get_info (grade)->sight;
  return clues;
}

const char *
bc_level_get_tip (guint level)
{
  return tips[level] != NULL ? _ (tips[level]) : NULL;
}

const char *
bc_chapter_get_name (guint chapter)
{
  return _ (chapters[chapter].name);
}
