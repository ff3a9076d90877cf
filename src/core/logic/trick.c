#include "config.h"

#include "core/logic/trick.h"

#include "core/logic/finders.h"
#include "core/logic/notation.h"

#include <glib/gi18n.h>

#define SIGNS (1U << BC_CLUE_SIGN)
#define ZIGZAGS (1U << BC_CLUE_ZIGZAG)
#define STRAIGHTS (1U << BC_CLUE_STRAIGHT)

static const BcTrickInfo tricks[BC_N_TRICKS] = {
  [BC_TRICK_FOLLOW] = {
    /* Translators: each reason that a hint gives starts with one of these names. */
    .name = NC_ ("trick", "Follow"),
    .lesson = N_ ("Joints and ropes carry a known side on to the steps that they tie to it."),
    .example = { "UUD", "1=2 2x3", 0x1 },
    .find = bc_find_follow,
  },
  [BC_TRICK_COUNT] = {
    .name = NC_ ("trick", "Count"),
    .lesson = N_ ("Once a sign has all its upper panes, the rest are down. If it needs all that are left, they are up."),
    .example = { "UDUD", "1-4:2", 0x5 },
    .kinds = SIGNS, .min_boards = 1, .max_boards = 1,
    .find = bc_find_count,
  },
  [BC_TRICK_PAIR] = {
    .name = NC_ ("trick", "Pair"),
    .lesson = N_ ("Two opposite steps hold exactly one upper pane, whichever it is. And one upper pane left for two steps makes them opposite."),
    .example = { "UDD", "1-3:1 1x2" },
    .kinds = SIGNS, .min_boards = 1, .max_boards = 1,
    .find = bc_find_pair,
  },
  [BC_TRICK_NO_ROOM] = {
    .name = NC_ ("trick", "No Room"),
    .lesson = N_ ("Steps that are alike move together, so they cannot take a side where a sign lacks room for them all."),
    .example = { "DDU", "1-3:1 1=2" },
    .kinds = SIGNS, .min_boards = 1, .max_boards = 1,
    .find = bc_find_no_room,
  },
  [BC_TRICK_BUDGET] = {
    .name = NC_ ("trick", "Budget"),
    .lesson = N_ ("Once a zigzag’s switches are used up, the path stays on its side. If it needs a switch at every joint that is left, it gets them."),
    .example = { "UDDD", "1-4z1 1x2" },
    .kinds = ZIGZAGS, .min_boards = 1, .max_boards = 1,
    .find = bc_find_budget,
  },
  [BC_TRICK_ODD_OR_EVEN] = {
    .name = NC_ ("trick", "Odd or Even"),
    .lesson = N_ ("An even number of switches ends on the side where it began, and an odd number on the other."),
    .example = { "UDDUU", "1-5z2", 0x1 },
    .kinds = ZIGZAGS, .min_boards = 1, .max_boards = 1,
    .find = bc_find_odd_or_even,
  },
  [BC_TRICK_MUST_TURN] = {
    .name = NC_ ("trick", "Must Turn"),
    .lesson = N_ ("A run may not grow past a straight’s number, nor join another run to pass it."),
    .example = { "UUDU", "1-4s2", 0x3 },
    .kinds = STRAIGHTS, .min_boards = 1, .max_boards = 1,
    .find = bc_find_must_turn,
  },
  [BC_TRICK_MUST_RUN] = {
    .name = NC_ ("trick", "Must Run"),
    .lesson = N_ ("A straight’s run must lie somewhere. The steps that it covers wherever it lies are alike."),
    .example = { "UUUUD", "1-5s4" },
    .kinds = STRAIGHTS, .min_boards = 1, .max_boards = 1,
    .find = bc_find_must_run,
  },
  [BC_TRICK_OVERLAP] = {
    .name = NC_ ("trick", "Overlap"),
    .lesson = N_ ("What two signs share counts for both, so they differ only by what they do not share. The same goes for two zigzags."),
    .example = { "UUDD", "1-3:2 2-4:1" },
    .kinds = SIGNS | ZIGZAGS, .min_boards = 2, .max_boards = 2,
    .find = bc_find_overlap,
  },
  [BC_TRICK_CASES] = {
    .name = NC_ ("trick", "Cases"),
    .lesson = N_ ("When no trick works, list the few paths that fit a clue or two. What they all agree on is true."),
    .example = { "UDDD", "1-4:1 1-4z1" },
    .kinds = SIGNS | ZIGZAGS | STRAIGHTS, .min_boards = 1, .max_boards = 2,
    .find = bc_find_cases,
  },
  [BC_TRICK_SUPPOSE] = {
    .name = NC_ ("trick", "Suppose"),
    .lesson = N_ ("When nothing else works, try a side and follow it. If a clue breaks, the step has the other side."),
    .example = { "UUDDU", "1-3:2 1-5z2 3-5z1" },
    .find = bc_find_suppose,
  },
};

const BcTrickInfo *
bc_trick_get_info (BcTrick trick)
{
  g_assert (trick < BC_N_TRICKS);

  return &tricks[trick];
}

const char *
bc_trick_get_name (BcTrick trick)
{
  return g_dpgettext2 (NULL, "trick", bc_trick_get_info (trick)->name);
}

BcTrickExample
bc_trick_get_example (BcTrick trick)
{
  const BcTrickInfo *info = bc_trick_get_info (trick);
  BcTrickExample example = { 0 };

  if (!bc_bridge_from_string (info->example.path, &example.bridge)
      || !bc_notation_parse (info->example.clues, example.bridge.length, &example.clues))
    g_assert_not_reached ();

  example.known.sides = bc_sides_cut ((BcSides){ ~0U, example.bridge.uppers }, info->example.known);
  return example;
}
