#include "config.h"

#include "core/game/way.h"

#include <glib/gi18n.h>

static const BcWayInfo ways[BC_N_WAYS] = {
  [BC_WAY_CLASSIC] = {
    .key = "classic",
    .emblem = "🌉",
    .name = NC_ ("way to play", "Classic"),
    .motto = N_ ("Guess each step, and remember what held."),
    .bests_title = N_ ("Best Crossings"),
    .min_players = 1,
    .max_players = 1,
  },
  [BC_WAY_LOGIC] = {
    .key = "logic",
    .emblem = "🧩",
    .name = NC_ ("way to play", "Logic"),
    .motto = N_ ("Work out the path from clues, with no guess."),
    .summary = N_ ("Clues give the whole path, in four grades. Records go to the fewest falls, and a game with a hint sets none."),
    .bests_title = N_ ("Best by Logic"),
    .min_players = 1,
    .max_players = 1,
    .faults = BC_FAULTS_FALLS,
    .has_clues = TRUE,
  },
  [BC_WAY_MEMORY] = {
    .key = "memory",
    .emblem = "🧠",
    .name = NC_ ("way to play", "Memory"),
    .motto = N_ ("See the path once, then cross from memory."),
    .summary = N_ ("Stars show the path until your first step, and every fall is a slip. Look Again shows it once more, but that game sets no record."),
    .bests_title = N_ ("Best from Memory"),
    .min_players = 1,
    .max_players = 1,
    .shows_path = TRUE,
  },
  [BC_WAY_PASS_AND_PLAY] = {
    .key = "party",
    .emblem = "👥",
    .name = NC_ ("way to play", "Pass and Play"),
    .motto = N_ ("Take turns with friends. A fall passes the turn."),
    .summary = N_ ("Two to eight players share one bridge. Each fall passes the turn, and whoever crosses wins."),
    .min_players = 2,
    .max_players = BC_MAX_PLAYERS,
  },
};

const BcWayInfo *
bc_way_get_info (BcWay way)
{
  g_assert (way < BC_N_WAYS);

  return &ways[way];
}

gboolean
bc_way_from_key (const char *key, BcWay *way)
{
  for (*way = 0; *way < BC_N_WAYS; (*way)++)
    if (g_str_equal (key, ways[*way].key))
      return TRUE;

  return FALSE;
}

gboolean
bc_way_takes_players (BcWay way, guint players)
{
  const BcWayInfo *info = bc_way_get_info (way);

  return players >= info->min_players && players <= info->max_players;
}

gboolean
bc_way_has_score (BcWay way)
{
  return bc_way_get_info (way)->bests_title != NULL;
}

gboolean
bc_way_gives_path (BcWay way)
{
  return bc_way_get_info (way)->has_clues || bc_way_get_info (way)->shows_path;
}

const char *
bc_way_get_name (BcWay way)
{
  return g_dpgettext2 (NULL, "way to play", bc_way_get_info (way)->name);
}
