#include "config.h"

#include "gui/words/sequel.h"

#include "core/game/request.h"
#include "gui/words/descriptions.h"

#include <glib/gi18n.h>

static gboolean
is_done_level (const BcGame *game)
{
  return game->phase == BC_PHASE_WON && game->setup.level > 0;
}

gboolean
bc_sequel_is_arrival (const BcGame *game, const BcRecords *records)
{
  return is_done_level (game)
         && (game->setup.level % BC_CHAPTER_LEVELS == 0
             || bc_records_completes_chapter (records, game));
}

char *
bc_sequel_describe_arrival (const BcGame *game, const BcRecords *records)
{
  guint level = game->setup.level;

  if (!bc_sequel_is_arrival (game, records) || game->setup.is_challenge || level == BC_N_MAIN_LEVELS
      || level == BC_N_LEVELS)
    return NULL;

  return g_strdup_printf (bc_records_completes_chapter (records, game)
                              ? _ ("Chapter %u is complete!")
                              : _ ("The end of chapter %u!"),
                          bc_level_get_chapter (level) + 1);
}

static char *
describe_road_ahead (const BcGame *game, const BcRecords *records)
{
  guint chapter = bc_level_get_chapter (game->setup.level);
  guint next = bc_records_get_next_level (records, game->setup.level);
  guint n_behind = 0;

  for (guint level = 1; level < game->setup.level; level++)
    n_behind += (records->levels_done >> level & 1) == 0 ? 1 : 0;

  if (bc_count_bits (records->levels_done) == BC_N_LEVELS)
    return g_strdup (_ ("Every level is done. A new puzzle waits every day."));
  if (next == 0)
    return g_strdup (_ ("Every five stars open one more level of the last chapter."));
  if (!bc_sequel_is_arrival (game, records))
    return (records->levels_clean >> game->setup.level & 1) == 0
                   && bc_game_get_merit (game) != BC_MERIT_FLAWLESS
               ? g_strdup (_ ("Cross with no fall and no hint to earn the star"))
               : NULL;
  if (bc_level_get_chapter (next) > chapter)
    /* Translators: %s is the name of a chapter. */
    return g_strdup_printf (_ ("Ahead: %s"), bc_chapter_get_name (bc_level_get_chapter (next)));

  return n_behind == 0
             ? NULL
             : g_strdup_printf (ngettext ("%u earlier level is left to cross.",
                                          "%u earlier levels are left to cross.", n_behind),
                                n_behind);
}

static char *
describe_days_ahead (const BcGame *game, const BcRecords *records, BcDay today)
{
  g_autofree char *streak = bc_describe_streak (bc_records_get_streak (records, today));
  g_autofree char *difficulty = bc_describe_difficulty (today + 1);
  /* Translators: %s is such as "Hard · 14 steps". */
  g_autofree char *tomorrow = g_strdup_printf (_ ("Tomorrow: %s"), difficulty);

  if (MAX (game->begun, game->ended.day) < game->setup.daily)
    return g_strdup (_ ("Played before its day.\nCross it on the day to keep the streak."));

  return g_strjoin ("\n", streak, tomorrow, NULL);
}

char *
bc_sequel_describe (const BcGame *game, const BcRecords *records, BcDay today)
{
  guint length = bc_request_get_next_length (game);

  if (is_done_level (game))
    return describe_road_ahead (game, records);
  if (game->setup.origin == BC_ORIGIN_PUZZLE)
    return describe_days_ahead (game, records, today);
  if (game->setup.players > 1)
    return g_strdup_printf (_ ("Player %u starts the rematch"),
                            bc_request_same_bridge (game).setup.skipped + 1);
  if (length > game->setup.bridge.length)
    return g_strdup_printf (ngettext ("Next: %u step", "Next: %u steps", length), length);

  return NULL;
}
