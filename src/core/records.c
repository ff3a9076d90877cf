#include "core/records.h"

typedef enum
{
  DAILY_PLAYED = 1 << 0,
  DAILY_CROSSED = 1 << 1,
  DAILY_CROSSED_ON_THE_DAY = 1 << 2,
} DailyFlags;

BcRecords *
bc_records_new (void)
{
  BcRecords *records = g_new0 (BcRecords, 1);

  records->dailies = g_hash_table_new (NULL, NULL);
  return records;
}

BcRecords *
bc_records_copy (const BcRecords *records)
{
  BcRecords *copy = g_memdup2 (records, sizeof *records);
  GHashTableIter iter;
  gpointer day;
  gpointer flags;

  copy->dailies = g_hash_table_new (NULL, NULL);
  g_hash_table_iter_init (&iter, records->dailies);
  while (g_hash_table_iter_next (&iter, &day, &flags))
    g_hash_table_insert (copy->dailies, day, flags);

  return copy;
}

void
bc_records_free (BcRecords *records)
{
  g_hash_table_unref (records->dailies);
  g_free (records);
}

static DailyFlags
get_daily (const BcRecords *records, BcDay day)
{
  return GPOINTER_TO_UINT (g_hash_table_lookup (records->dailies, GUINT_TO_POINTER (day)));
}

static void
add_daily (BcRecords *records, const BcSetup *setup, gboolean crossed)
{
  DailyFlags flags = get_daily (records, setup->daily) | DAILY_PLAYED;

  if (crossed)
    flags |= DAILY_CROSSED;
  if (crossed && setup->begun == setup->daily)
    flags |= DAILY_CROSSED_ON_THE_DAY;

  g_hash_table_insert (records->dailies, GUINT_TO_POINTER (setup->daily), GUINT_TO_POINTER (flags));
}

/* A day's bridge can be met under its code on any other day, or spelled out with --numbers. */
static void
add_named (BcRecords *records, BcBridge bridge)
{
  if (bridge.length == BC_DAILY_LENGTH)
    records->named[bridge.uppers / 8] |= 1U << bridge.uppers % 8;
}

static gboolean
is_unseen_daily (const BcRecords *records, const BcSetup *setup)
{
  BcBridge bridge = setup->bridge;

  if (bridge.length == BC_DAILY_LENGTH
      && records->named[bridge.uppers / 8] & 1U << bridge.uppers % 8)
    return FALSE;

  return setup->daily <= setup->begun && get_daily (records, setup->daily) == 0;
}

/* A record needs one player, unaided, on a bridge that they cannot have seen before. */
static gboolean
can_set_record (const BcRecords *records, const BcGame *game)
{
  const BcSetup *setup = &game->setup;

  if (game->phase != BC_PHASE_WON || game->aided
      || bc_way_get_info (setup->way)->bests_title == NULL)
    return FALSE;

  return setup->origin == BC_ORIGIN_RANDOM
         || (setup->origin == BC_ORIGIN_DAILY && is_unseen_daily (records, setup));
}

static gboolean
beats (const BcScore *score, const BcScore *best)
{
  if (!best->crossed)
    return TRUE;

  return score->faults != best->faults ? score->faults < best->faults
                                       : score->time_ms < best->time_ms;
}

void
bc_records_add (BcRecords *records, const BcGame *game)
{
  const BcSetup *setup = &game->setup;
  BcScore *best = &records->best[setup->way][setup->bridge.length];
  const BcScore score = {
    .id = setup->id,
    .crossed = game->phase == BC_PHASE_WON,
    .guesses = game->guesses,
    .slips = game->slips,
    .faults = game->slips + (bc_game_has_clues (game) ? game->guesses : 0),
    .time_ms = game->time_ms,
  };

  records->played++;
  if (score.crossed)
    records->crossed++;

  if (can_set_record (records, game) && beats (&score, best))
    {
      gboolean had_best = best->crossed;

      *best = score;
      best->beat_another = had_best;
    }

  if (setup->origin == BC_ORIGIN_DAILY)
    add_daily (records, setup, score.crossed);
  else if (setup->origin != BC_ORIGIN_RANDOM)
    add_named (records, setup->bridge);

  if (records->n_recent == BC_N_RECENT)
    memmove (records->recent, records->recent + 1, --records->n_recent * sizeof score);
  records->recent[records->n_recent++] = score;
}

gboolean
bc_records_is_new_record (const BcRecords *records, const BcGame *game)
{
  const BcScore *best = &records->best[game->setup.way][game->setup.bridge.length];

  return best->beat_another && best->id == game->setup.id;
}

gboolean
bc_records_has_crossed_daily (const BcRecords *records, BcDay day)
{
  return (get_daily (records, day) & DAILY_CROSSED) != 0;
}

guint
bc_records_get_streak (const BcRecords *records, BcDay today)
{
  guint streak = get_daily (records, today) & DAILY_CROSSED_ON_THE_DAY ? 1 : 0;

  for (BcDay day = today - 1; get_daily (records, day) & DAILY_CROSSED_ON_THE_DAY; day--)
    streak++;

  return streak;
}
